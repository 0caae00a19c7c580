"""Each similarity against the reference, paired with other settings so that few builds cover them all."""

import math

import pytest
from support.compare import Build, filter_rows, get_item_ids
from support.synthetic import Synthetic, build_sales, generate_ids, get_date

pytestmark = pytest.mark.slow

USERS = generate_ids("u", 60)
CASES = {
    "cosine": {"category_rule": "same", "tag_weight": 0, "neighbors": 3, "spare_neighbors": 1, "half_life_days": 0},
    "log_iuf": {"aggregation": "mean_log_count", "window_days": 120.5, "history_size": 3, "half_life_days": 7},
    "llr": {"category_rule": "different", "min_purchasers": 6, "min_both_purchasers": 3, "min_both_orders": 1},
    "bm25": {"only_categories": ["tea", "007", "茶"], "exclude_purchased": False, "tag_weight": 0.7},
    "rating_cosine": {"rating_center": "user", "max_items_per_user": 8, "list_size": 7},
    "rating_cosine-fixed": {"rating_center": 3, "min_both_purchasers": 1},
    "rp3beta": {
        "alpha": 0.9,
        "beta": 0.6,
        "gamma": 0.8,
        "shrinkage": 1.5,
        "popularity_weight": 0.9,
        "neighbors": 2,
        "max_items_per_user": 12,
        "half_life_days": 11,
    },
}


@pytest.fixture(scope="module", params=CASES)
def build(request, create_project):
    items = generate_ids("i", 45)
    rows = Synthetic(request.param, USERS, items).generate_inputs(orders=240)
    rows["sales"] += build_sales(
        {user: ["staple"] for user in USERS} | {"collector": [*items, "staple"]}, occurred_at=get_date(199)
    )
    rows["items"].append({"item_id": "staple"})
    rows["categories"].append({"item_id": "staple", "category_id": "tea"})
    project = create_project(**rows)
    project.configure(similarity=request.param.split("-")[0], similar_users=True, predicted_ratings=True)
    project.configure(**CASES[request.param])
    return Build(project, project.run())


def test_every_table_equals_the_reference(build):
    assert filter_rows(build.expected["item_recommendations"], reason="also_bought")
    assert filter_rows(build.expected["user_recommendations"], reason="also_bought")
    build.check()


def test_scores_are_finite_and_positive_with_an_item_that_everyone_bought(build):
    for name in ("item_recommendations", "user_recommendations", "similar_users"):
        assert all(0 < row["score"] < math.inf for row in build.tables[name] if row["score"] is not None)


def test_purchases_are_listed_only_on_request(build):
    is_listed = "staple" in get_item_ids(build.tables["user_recommendations"])
    assert is_listed != build.settings["exclude_purchased"]
