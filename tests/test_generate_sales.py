"""The generator of synthetic sales."""

from collections import Counter
from statistics import mean

import pytest

pytestmark = pytest.mark.slow

TABLE = "also_bought__synthetic_sales"
SIZE = {"rows": 23_456, "users": 500, "items": 300}


def generate_sales(project, **arguments):
    project.operation("generate_sales", SIZE | arguments)
    return project.snapshot(TABLE)[TABLE]


def test_uniform_sales_are_even_and_follow_the_seed(create_project):
    project = create_project()
    sales = generate_sales(project)
    assert len(sales) == SIZE["rows"]
    for column, count in [("user_id", SIZE["users"]), ("item_id", SIZE["items"])]:
        sales_by_id = Counter(row[column] for row in sales)
        assert set(sales_by_id) == set(range(1, count + 1))
        assert max(sales_by_id.values()) < 2 * mean(sales_by_id.values())
    assert generate_sales(project) == sales
    assert generate_sales(project, seed=2) != sales
    assert project.database.relations() == {TABLE}


def test_skewed_sales_have_hits_heavy_users_and_dated_orders(create_project):
    sales = generate_sales(create_project(), shape="skewed", days=30)
    weights = [(rank + 10) ** -0.9 for rank in range(1, SIZE["items"] + 1)]
    bestsellers = dict(Counter(row["item_id"] for row in sales).most_common(30))
    assert abs(sum(bestsellers.values()) / len(sales) - sum(weights[:30]) / sum(weights)) < 0.02
    assert max(bestsellers) > 200
    # With sigma 1, the users above one deviation (15.9%) make half of the purchases.
    heavy_users = Counter(row["user_id"] for row in sales).most_common(round(0.159 * SIZE["users"]))
    assert abs(sum(count for _, count in heavy_users) / len(sales) - 0.5) < 0.02
    orders = {(row["order_id"], row["user_id"], row["occurred_at"]) for row in sales}
    assert len(orders) == len({row["order_id"] for row in sales})
    assert len({row["occurred_at"].date() for row in sales}) == 30


def test_bad_arguments_and_a_table_of_the_shop_are_refused(create_project):
    project = create_project()
    project.database.load(TABLE, [{"note": "mine"}])
    for arguments, message in [("{rows: many}", "rows is 'many'"), ("{rows: 10}", "was not built by also_bought")]:
        assert message in project.dbt("run-operation", "generate_sales", "--args", arguments, succeeds=False).output
    assert project.rows(TABLE) == [{"note": "mine"}]
