"""Checks that a timed run did the whole job, for sales without returns, guests or shared accounts."""

import time

from benchmarks import LIST_SIZE
from benchmarks.inputs import format_relation
from benchmarks.timing import TimedProject

# Each of the article's four tables, and the column that holds its result.
FOUR_TABLES = {
    "both_items_purchasers": "both_purchasers",
    "all_purchasers": "all_purchasers",
    "item_similarity_score": "similarity_score",
    "item_similarity_normalized_score": "similarity_score",
}


def require(condition: object, message: str) -> None:
    if not condition:
        raise SystemExit(f"Check failed: {message}")


def select_history_sizes(sales: str) -> str:
    return f"select count(distinct item_id) as history_size from {format_relation(sales)} group by user_id"


def read_four_tables(project: TimedProject, sales: str) -> tuple[list[list[int]], float]:
    """Returns each table's row count and rounded sum, and the seconds to read all four, which a view defers."""
    (expected,) = project.query_integers(
        f"select sum(history_size * (history_size - 1)) / 2 from ({select_history_sizes(sales)}) as histories"
    )
    started = time.perf_counter()
    totals = [
        project.query_integers(f"select count(*), round(sum({column})) from {project.table(name)}")
        for name, column in FOUR_TABLES.items()
    ]
    seconds = time.perf_counter() - started
    require(totals[0][1] == expected, f"both_purchasers sums to {totals[0][1]}, not {expected}")
    require(len({row_count for row_count, _ in totals}) == 1, f"the four tables differ in row count: {totals}")
    return totals, seconds


def count_list_rows(project: TimedProject, sales: str, has_fallback: bool = True) -> int:
    """With fallback rows every list is full. Without them, a few keys have no candidate, and so no list."""
    catalog = f"(select count(distinct item_id) as item_count from {format_relation(sales)}) as item_counts"
    expected_queries = {"item": f"select item_count, item_count * least({LIST_SIZE}, item_count - 1) from {catalog}"}
    if project.vars.get("also_bought_user_recommendations", True):
        expected_queries["user"] = f"""
            select count(*), sum(least({LIST_SIZE}, item_count - history_size))
            from ({select_history_sizes(sales)}) as histories cross join {catalog}"""
    row_count = 0
    for key, query in expected_queries.items():
        expected = project.query_integers(query)
        table = project.table(f"{key}_recommendations")
        actual = project.query_integers(f"select count(distinct {key}_id) as list_count, count(*) from {table}")
        is_complete = actual == expected if has_fallback else actual[0] >= 0.95 * expected[0]
        require(is_complete, f"{table} has {actual} as [lists, rows], where full lists have {expected}")
        row_count += actual[1]
    return row_count
