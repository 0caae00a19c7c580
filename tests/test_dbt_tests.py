"""Each data test is seen to fail, on every table that it covers."""

import re
from decimal import Decimal

import pytest
from support.compare import ALL_LISTS, CAMPAIGN_KEYS, KEYS
from support.synthetic import Synthetic, build_sales, get_date

USER, BOUGHT, MARKED, SOLD_OUT, TRENDING = 1, 101, 102, 103, 104
ITEM_PAIRS = "int_also_bought__item_pairs"
LISTED_COLUMNS = dict.fromkeys(ALL_LISTS, "item_id") | {"similar_users": "similar_user_id", "item_audiences": "user_id"}
LISTED_COLUMNS |= dict.fromkeys(
    ["item_recommendations", "item_neighbors", "user_recommendations", "bought_together"], "recommended_item_id"
)


def update_first_row(**values):
    return lambda rows: [rows[0] | values, *rows[1:]]


def copy_column(column, source):
    return lambda rows: update_first_row(**{column: rows[0][source]})(rows)


def swap_columns(left, right):
    return lambda rows: update_first_row(**{left: rows[0][right], right: rows[0][left]})(rows)


def keep_one_list(*ranks):
    """Copies of the first row, with these ranks."""
    return lambda rows: [rows[0] | {"recommendation_rank": rank} for rank in ranks]


def set_listed_item(table, item_id, **values):
    return table, update_first_row(**{LISTED_COLUMNS[table]: item_id}, **values)


def create_list_corruptions(table):
    column = LISTED_COLUMNS[table]
    key_columns = [name for name in (KEYS | CAMPAIGN_KEYS)[table] if column.endswith(name)]
    return {
        # 1, 1, 4, 4 has the minimum, the maximum and the sum of 1, 2, 3, 4.
        f"also_bought_rank_sequence_{table}_recommendation_rank": [
            (table, keep_one_list(*ranks))
            for ranks in [(1, 1, 4, 4), *([(0, 2), (1, 3)] if table == "popular_items" else [])]
        ],
        f"also_bought_unique_in_list_{table}_{column}": [
            (table, keep_one_list(1, 2)),
            *[(table, copy_column(column, name)) for name in key_columns],
        ],
    }


def create_score_corruptions(table):
    cases = [{"score": 0.0}, {"score": 1e301}, {"score": None, "reason": "also_bought"}]
    return [(table, update_first_row(**values)) for values in cases]


CORRUPTIONS = {
    **{test: cases for table in ALL_LISTS for test, cases in create_list_corruptions(table).items()},
    f"also_bought_unique_pair_{ITEM_PAIRS}_target_key": [
        (ITEM_PAIRS, lambda rows: [*rows, max(rows, key=lambda row: row["target_key"])]),
        (ITEM_PAIRS, update_first_row(target_key=2, counter_key=1)),
    ],
    "pair_is_in_id_order": [("both_items_purchasers", swap_columns("target_item_id", "counter_item_id"))],
    "similarity_score_is_within_bounds": [
        ("item_similarity_score", update_first_row(similarity_score=3.0)),
        ("item_similarity_score", update_first_row(both_purchasers=3, all_purchasers=2)),
        ("item_similarity_score", update_first_row(both_purchasers=0)),
    ],
    "normalized_score_is_within_bounds": [
        ("item_similarity_normalized_score", update_first_row(similarity_score=-0.1))
    ],
    "item_score_is_within_bounds": create_score_corruptions("item_recommendations"),
    "user_score_is_within_bounds": create_score_corruptions("user_recommendations"),
    "neighbor_weight_is_within_bounds": [("item_neighbors", update_first_row(weight=-0.1))],
    "rule_measures_are_within_bounds": [("bought_together", update_first_row(lift=1.0))],
    "user_similarity_is_within_bounds": [("similar_users", update_first_row(score=1.5))],
    "nothing_already_bought_is_recommended": [set_listed_item("user_recommendations", BOUGHT, user_id=USER)],
    "nothing_uninteresting_is_recommended": [
        set_listed_item(table, MARKED, user_id=USER)
        for table in ("user_recommendations", "predicted_ratings", "buy_again")
    ],
    "nothing_unavailable_is_listed": [
        set_listed_item(table, SOLD_OUT) for table in ALL_LISTS if LISTED_COLUMNS[table].endswith("item_id")
    ],
    "the_audit_accounts_for_every_row": [
        ("input_audit", lambda rows: update_first_row(row_count=rows[0]["row_count"] + 1)(rows)),
        ("input_audit", lambda rows: [row for row in rows if row["input_name"] != "tags"]),
    ],
}


@pytest.fixture(scope="module")
def project(create_project):
    # Integer ids throughout, since a table that the harness loads may have a case-insensitive collation.
    source = Synthetic(9, range(30), list(range(25)))
    rows = source.generate_inputs(orders=200) | {"categories": source.generate_labels("category_id", range(4), 40)}
    rows["sales"] += build_sales({USER: [BOUGHT], 2: [MARKED, SOLD_OUT]})
    rows["sales"] += build_sales(dict.fromkeys(range(10), [TRENDING]), occurred_at=get_date(200))
    rows["items"].append({"item_id": TRENDING, "is_available": "yes"})
    rows["uninterested"] += build_sales({USER: [MARKED]})
    rows["items"].append({"item_id": SOLD_OUT, "is_available": "no"})
    project = create_project(**rows)
    project.configure(similar_users=True, predicted_ratings=True, audience_size=3)
    return project


@pytest.fixture(scope="module")
def queries(project):
    """Each test's SQL from a clean build, which is far quicker to run again than dbt is."""
    nodes = project.dbt("build").nodes
    return {node["unique_id"].split(".")[2]: node["compiled_code"] for node in nodes if node["status"] == "pass"}


@pytest.fixture(scope="module")
def stored_rows(project, queries):
    def read(table):
        return [
            {column: float(value) if isinstance(value, Decimal) else value for column, value in row.items()}
            for row in project.rows(table)
        ]

    return {table: read(table) for table in {table for cases in CORRUPTIONS.values() for table, _ in cases}}


def test_every_version_of_dbt_finds_exactly_the_data_tests_that_have_a_corruption(project):
    """dbt 1.7 silently ignores YAML that later versions read."""
    project.dbt("parse")
    nodes = project.manifest()["nodes"].values()
    assert sorted(node["name"] for node in nodes if node["resource_type"] == "test") == sorted(CORRUPTIONS)


@pytest.mark.parametrize(
    ("test", "table", "corrupt"),
    [pytest.param(test, *case, id=f"{test}-{case[0]}") for test, cases in CORRUPTIONS.items() for case in cases],
)
def test_a_corrupt_table_is_caught(project, queries, stored_rows, test, table, corrupt):
    """The test's SQL passed on the stored table. Here it reads a corrupt copy."""
    project.database.load("corrupt_copy", corrupt(stored_rows[table]))
    assert project.query(re.sub(rf'(?<=[."`]){table}\b', "corrupt_copy", queries[test]))


def test_dbt_reports_a_corrupt_table_as_a_failure(project, stored_rows):
    """The last test of this module, since it leaves the tables corrupt."""
    first_cases = {cases[0][0]: (test, cases[0][1]) for test, cases in CORRUPTIONS.items()}
    for table, (_, corrupt) in first_cases.items():
        project.database.replace(table, corrupt(stored_rows[table]))
    statuses = project.dbt("test", succeeds=False).statuses
    assert {statuses[test] for test, _ in first_cases.values()} == {"fail"}
