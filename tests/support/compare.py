"""Compares built tables with the reference, missing and extra rows included."""

from decimal import Decimal

import pytest
from reference import compute_expected_tables
from reference.defaults import DERIVED_SETTINGS
from reference.purchases import PurchaseData

# Scores are rounded to nine places, and two sound ways to compute one may round a half differently.
TOLERANCE = {"abs": 5e-9, "rel": 0}
PAIR = ("target_item_id", "counter_item_id")
KEYS = {
    "both_items_purchasers": PAIR,
    "all_purchasers": PAIR,
    "item_similarity_score": PAIR,
    "item_similarity_normalized_score": PAIR,
    "score_distribution": ("score_name", "bucket"),
    "input_audit": ("input_name", "outcome"),
    "item_recommendations": ("item_id", "recommendation_rank"),
    "user_recommendations": ("user_id", "recommendation_rank"),
    "item_neighbors": ("item_id", "recommendation_rank"),
    "popular_items": ("recommendation_rank",),
    "popular_items_by_category": ("category_id", "recommendation_rank"),
    "bought_together": ("item_id", "recommendation_rank"),
    "buy_again": ("user_id", "recommendation_rank"),
    "similar_users": ("user_id", "recommendation_rank"),
    "predicted_ratings": ("user_id", "recommendation_rank"),
}
LISTS = [name for name, key in KEYS.items() if "recommendation_rank" in key]
CAMPAIGN_KEYS = {"trending_items": ("recommendation_rank",), "item_audiences": ("item_id", "recommendation_rank")}
ALL_LISTS = [*LISTS, *CAMPAIGN_KEYS]


def normalize_value(column, value):
    """Ids as text and numbers as Python's own, as the reference has them."""
    if value is not None and column.endswith("_id"):
        return str(value)
    return float(value) if isinstance(value, Decimal) else value


def read_outputs(project, prefix="") -> dict[str, list[dict]]:
    """Every output that exists, in key order."""
    relations = project.database.relations()
    return {
        name: sort_by_key(
            name,
            [{column: normalize_value(column, row[column]) for column in row} for row in project.rows(prefix + name)],
        )
        for name in KEYS | CAMPAIGN_KEYS
        if prefix + name in relations
    }


def snapshot_relations(project) -> dict[str, list[dict]]:
    """The rows of every table and view but the inputs, internal ones included."""
    return project.snapshot(*(name for name in project.database.relations() if not name.startswith("shop_")))


def sort_by_key(name, rows):
    return sorted(rows, key=lambda row: [row.get("store_id"), *map(row.get, (KEYS | CAMPAIGN_KEYS)[name])])


def assert_same_rows(name, actual, expected):
    """The histogram's `bar` is a drawing, which the reference does not make."""
    actual = [{column: row[column] for column in row if column != "bar"} for row in sort_by_key(name, actual)]
    for built, expected_row in zip(actual, sort_by_key(name, expected), strict=False):
        close = {
            column: pytest.approx(value, **TOLERANCE) for column, value in expected_row.items() if type(value) is float
        }
        assert built == expected_row | close, f"{name} has {built}, the reference {expected_row}"
    assert len(actual) == len(expected), f"{name} has {len(actual)} rows, the reference {len(expected)}"


class Build:
    """The outputs of a project's last build, and those that the reference expects."""

    def __init__(self, project, result, prefix=""):
        self.project, self.result = project, result
        self.inputs = dict(project.inputs)
        self.settings = project.built_settings(f"{prefix}build_info")
        self.tables = read_outputs(project, prefix)
        # Only the constant defaults come from the build, so an ignored var or a wrong derived value is detected.
        defaults = {
            name: value for name, value in self.settings.items() if name not in (*DERIVED_SETTINGS, "blend_weights")
        }
        given = {name.removeprefix("also_bought_"): value for name, value in project.vars.items() if value is not None}
        self.data = PurchaseData(self.inputs, defaults | given)
        self.expected = compute_expected_tables(self.inputs, defaults | given)

    def check(self, *names):
        for name in DERIVED_SETTINGS:
            assert self.settings[name] == getattr(self.data.settings, name), name
        assert set(self.tables) == set(self.expected)
        for name in names or self.expected:
            assert_same_rows(name, self.tables[name], self.expected[name])


def filter_rows(rows, **values):
    return [row for row in rows if all(row[column] == value for column, value in values.items())]


def get_item_ids(rows, **values):
    """The items of the matching rows of a list."""
    return [row.get("recommended_item_id") or row["item_id"] for row in filter_rows(rows, **values)]


def run_checked_build(project, **settings):
    project.configure(**settings)
    build = Build(project, project.run(), settings.get("table_prefix", ""))
    build.check()
    return build
