"""Scores `user_recommendations` and `item_recommendations` against the temporary tables `train` and `test`."""

from pathlib import Path
from typing import Any

import duckdb


def load_split(connection: duckdb.DuckDBPyConnection, directory: Path) -> None:
    """Ids stay text, since some have leading zeros."""
    for part in ("train", "test"):
        query = f"create temp table {part} as select * from read_csv($path, all_varchar = true)"
        connection.execute(query, {"path": str(directory / f"{part}.csv.gz")})


def compute_recall(connection: duckdb.DuckDBPyConnection, allows_repeats: bool) -> dict[str, Any]:
    """The mean over the users of `test` who are in `train`. A user without a list scores zero."""
    query = """
        with targets as (
            select user_id, item_id from test where user_id in (select user_id from train)
            except
            select user_id, item_id from train where not $allows_repeats
        ),
        user_recalls as (
            select
                count(*) filter (lists.recommendation_rank <= 10) / count(*) as recall_at_10,
                count(*) filter (lists.recommendation_rank <= 20) / count(*) as recall_at_20
            from targets
            left join user_recommendations as lists
                on targets.user_id = lists.user_id::varchar and targets.item_id = lists.recommended_item_id::varchar
            group by targets.user_id
        )
        select avg(recall_at_10), avg(recall_at_20), count(*) from user_recalls"""
    [row] = connection.execute(query, {"allows_repeats": allows_repeats}).fetchall()
    return dict(zip(("recall_at_10", "recall_at_20", "users"), row, strict=True))


def compute_pair_recall(connection: duckdb.DuckDBPyConnection) -> dict[str, Any]:
    """Each ordered pair (i, j) of a user's d test items that occur in `train` weighs 1 / (d - 1).

    It is found if j is in the first 10 rows of i's list. Returns {} if no user has two such items.
    """
    query = """
        with targets as (
            select user_id, item_id, count(*) over (partition by user_id) as item_count
            from (select distinct user_id, item_id from test where item_id in (select item_id from train))
            qualify item_count > 1
        ),
        lists as (
            select item_id::varchar as item_id, recommended_item_id::varchar as recommended_item_id
            from item_recommendations
            where recommendation_rank <= 10
        )
        select
            coalesce(sum(1 / (listed_for.item_count - 1)), 0) / nullif((select count(*) from targets), 0),
            (select count(distinct recommended_item_id) from lists)
        from targets as listed_for
        inner join lists on listed_for.item_id = lists.item_id
        inner join targets as listed
            on listed_for.user_id = listed.user_id and lists.recommended_item_id = listed.item_id"""
    [(pair_recall, item_count)] = connection.sql(query).fetchall()
    return {} if pair_recall is None else {"pair_recall_at_10": pair_recall, "items_in_item_lists": item_count}
