"""The SQL that `dbt compile` and the docs site show gives exactly the rows that a build stored."""

from collections import Counter
from decimal import Decimal

import pytest
from support.compare import KEYS
from support.engines import TARGET
from support.features import FEATURE_SETTINGS, generate_feature_inputs
from support.synthetic import Synthetic, generate_ids, select_columns

OPTIONAL_MODELS = {"similar_users": True, "predicted_ratings": True, "evaluate": True}
EVERY_OPTION = OPTIONAL_MODELS | {
    "category_rule": "different",
    "exclude_purchased": False,
    "guest_ids": ["u1"],
    "ignored_items": ["i2"],
    "ignored_users": ["u2"],
    "list_size": 7,
    "max_items_per_user": 18,
    "min_purchasers": 2,
    "only_categories": ["tea", "Tea", "茶", "7"],
    "rating_center": "user",
    "slice_rows": 1500,
    "table_prefix": "recs_",
    "window_days": 150,
}


def create_dated_inputs():
    inputs = Synthetic(3, generate_ids("u", 200), generate_ids("i", 40)).generate_inputs(orders=1000)
    inputs["items"] += [{"item_id": f"i{index}", "parent_id": "family", "is_available": "yes"} for index in (5, 6)]
    return inputs


def create_undated_inputs():
    inputs = create_dated_inputs()
    return inputs | {"sales": select_columns(inputs["sales"], "user_id", "item_id", "order_id", "quantity")}


def count_rows(rows):
    """A floating-point sum varies with the order of its terms."""
    return Counter(
        tuple(
            (column, float(f"{value:.10g}") if isinstance(value, float | Decimal) else value)
            for column, value in row.items()
            if column != "built_at"
        )
        for row in rows
    )


@pytest.mark.parametrize(
    ("inputs", "settings"),
    [
        pytest.param({}, OPTIONAL_MODELS, marks=pytest.mark.slow),
        pytest.param(create_dated_inputs(), EVERY_OPTION, marks=pytest.mark.slow),
        pytest.param(create_undated_inputs(), OPTIONAL_MODELS, marks=pytest.mark.slow),
        (generate_feature_inputs(1), OPTIONAL_MODELS | FEATURE_SETTINGS | {"by_store": True, "max_per_category": 2}),
    ],
    ids=["demo", "dated", "undated", "shop features"],
)
def test_compiled_sql_gives_the_stored_rows(create_project, inputs, settings):
    project = create_project(**inputs)
    project.configure(**settings, candidates=[{"also_bought_alpha": 0.9}])
    if not inputs and TARGET != "duckdb":
        project.dbt("seed")
    project.run()
    project.dbt("compile", "--select", "resource_type:model")

    models = [node for node in project.manifest()["nodes"].values() if node["resource_type"] == "model"]
    # A model with a `prepare` macro stores that macro's result in place of its own query's.
    prepared = {node["name"] for node in models if node["config"]["meta"].get("prepare")}
    assert prepared == {"also_bought__express", "int_also_bought__candidate_hits"}

    row_counts, different = {}, {}
    for node in models:
        if node["name"] not in prepared and node["config"]["materialized"] != "ephemeral":
            compiled, stored = count_rows(project.query(node["compiled_code"])), count_rows(project.rows(node["alias"]))
            row_counts[node["name"]] = stored.total()
            if compiled != stored:
                different[node["name"]] = {
                    "compiled": list(compiled - stored)[:2],
                    "stored": list(stored - compiled)[:2],
                }
    assert different == {}
    # An empty table would prove nothing.
    assert [name for name in [*KEYS, "evaluation_report", "build_info"] if not row_counts[name]] == []
