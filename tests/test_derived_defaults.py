"""The settings that a build derives from the purchases, and their stability under one misdated row."""

import random
from datetime import datetime

import pytest
from reference.defaults import DERIVED_SETTINGS
from reference.purchases import PurchaseData
from support.synthetic import Synthetic, build_sales, generate_ids, get_date

pytestmark = pytest.mark.slow


def build_settings(create_project, sales):
    """The derived settings of a build of `sales`, the reference data and the project."""
    project = create_project(sales=sales)
    project.run()
    settings = project.built_settings()
    derived = {name: settings.pop(name) for name in DERIVED_SETTINGS}
    return derived, PurchaseData({"sales": sales}, settings), project


def generate_dense_sales(user_count, item_count, basket_size):
    """Half of the purchases are 400 days old, so that the mean age is 200 days."""
    generator = random.Random(user_count)
    return [
        {"user_id": user, "item_id": item, "occurred_at": get_date(400 * (user % 2))}
        for user in range(1, user_count + 1)
        for item in generator.sample(range(item_count), basket_size)
    ]


@pytest.mark.parametrize(
    ("shape", "beta", "gamma", "half_life_days", "neighbors"),
    [
        # evidence = basket_size * sqrt(user_count * basket_size / item_count)
        pytest.param((40, 8, 2), 0.1, 0.05, 200, 20, id="evidence 6"),
        pytest.param((32, 40, 20), 0.38, 0.17, 100, 30, id="evidence 80"),
        pytest.param((20, 200, 100), 0.53, 0.3, 67, 40, id="evidence 316"),
    ],
)
def test_derived_settings_follow_the_documented_formulas(create_project, shape, beta, gamma, half_life_days, neighbors):
    derived, data, _ = build_settings(create_project, generate_dense_sales(*shape))
    constants = {"alpha": 0.6, "neighbors": neighbors, "history_size": 100}
    assert derived == constants | {"beta": beta, "gamma": gamma, "half_life_days": half_life_days}
    assert derived == {name: getattr(data.settings, name) for name in derived}


SALES = Synthetic(9, generate_ids("u", 80), generate_ids("i", 40)).generate_orders(300)
PARTLY_DATED = [row | {"occurred_at": None} if row["order_id"].endswith(("1", "2")) else row for row in SALES]


@pytest.fixture(scope="module")
def baseline(create_project):
    return build_settings(create_project, PARTLY_DATED)


@pytest.mark.parametrize("time", [datetime(1970, 1, 1), datetime(2026, 6, 1)], ids=["1970", "two years later"])
def test_one_misdated_row_moves_neither_the_half_life_nor_the_popular_items(create_project, baseline, time):
    derived, data, project = build_settings(
        create_project, PARTLY_DATED + build_sales({"typo": ["rare"]}, occurred_at=time)
    )
    expected, _, baseline_project = baseline
    assert derived["half_life_days"] == pytest.approx(expected["half_life_days"], abs=1)
    assert derived["half_life_days"] == data.settings.half_life_days
    query = "select item_id from {} where recommendation_rank <= 10 order by recommendation_rank"
    assert project.query(query.format(project.table("popular_items"))) == baseline_project.query(
        query.format(baseline_project.table("popular_items"))
    )
