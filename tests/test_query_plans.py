"""MariaDB has no hash join by default, so a join without a key takes time that grows with the square of the rows."""

from itertools import combinations

import pytest
from support.engines import TARGET

INPUTS = {
    "items": "select distinct item_id, least(1, mod(item_id, 10)) as is_available, 9000 + item_id div 2 as parent_id",
    "categories": "select distinct item_id, mod(item_id, 40) as category_id",
    "uninterested": "select user_id, item_id + 1 as item_id",
    "tags": "select distinct mod(item_id * (1 + mod(user_id, 3)), 499) as tag_id, item_id",
    "ratings": "select user_id, item_id, 1 + mod(user_id + item_id, 5) as rating",
    "events": "select user_id, item_id + 2 as item_id, 'view' as event_type, occurred_at",
    "rules": """select distinct elt(1 + mod(item_id, 3), 'pin', 'block', 'boost') as action,
        item_id, item_id + 3 as recommended_item_id, 2 as value""",
}


def is_quadratic(outer, inner):
    """By the rows really read, since a one-row aggregate is estimated at the size of its input."""
    if outer["id"] != inner["id"] or "BNL" not in inner["Extra"]:
        return False
    passed_on = float(outer["r_rows"] or 0) * (outer["r_filtered"] or 0) / 100
    return passed_on > 50 and float(inner["r_rows"] or 0) > 300


@pytest.mark.skipif(TARGET != "mariadb", reason="the other engines hash such joins")
@pytest.mark.parametrize("optional", [{}, INPUTS], ids=["sales alone", "every input"])
def test_no_model_scans_one_large_table_for_each_row_of_another(create_project, optional):
    project = create_project()
    project.operation("generate_sales", {"rows": 6000, "users": 2000, "items": 2000, "shape": "skewed", "days": 365})
    sales = project.table("also_bought__synthetic_sales")
    for name, columns in optional.items():
        project.query(f"create table {project.table('shop_' + name)} as {columns} from {sales}")
    inputs = {name: project.table("shop_" + name) for name in optional}
    if optional:
        project.query(
            f"create table {project.table('shop_sales')} as select *, mod(user_id, 2) as store_id from {sales}"
        )
        sales = project.table("shop_sales")
        project.configure(predicted_ratings=True, by_store=True, max_per_category=2, audience_size=3, list_size=4)
    result = project.run(sales=sales, similar_users=True, **inputs)

    queries = {node["unique_id"]: node["compiled_code"] for node in result.nodes if "express" not in node["unique_id"]}
    assert "model.also_bought.buy_again" in queries
    # The fit crosses a constant grid with a sample of bounded size.
    del queries["model.also_bought.int_also_bought__blend_weights"]
    plans = {name: project.query("analyze " + query) for name, query in queries.items()}
    assert [name for name, plan in plans.items() if any(is_quadratic(*steps) for steps in combinations(plan, 2))] == []
