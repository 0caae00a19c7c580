"""Lists without a model, from the temporary table `train`: the baselines of the accuracy benchmark."""

import duckdb

from benchmarks import LIST_SIZE


def rank_bestsellers(connection: duckdb.DuckDBPyConnection, half_life_days: float = 0) -> None:
    """By purchasers. With `half_life_days`, each is decayed by the age of their latest purchase of the item."""
    age = "epoch((select max(occurred_at::timestamp) from train) - max(occurred_at::timestamp)) / 86400"
    weight = f"power(0.5, {age} / {half_life_days})" if half_life_days else "1"
    connection.execute(f"""
        create or replace temp table bestsellers as
        select item_id, row_number() over (order by sum(weight) desc, item_id) as popularity_rank
        from (select item_id, {weight} as weight from train group by user_id, item_id)
        group by item_id""")


def write_user_lists(connection: duckdb.DuckDBPyConnection, own_items: str) -> None:
    """`own_items` is `excluded`, `allowed`, or `first` for the user's most frequent items before the bestsellers."""
    query = f"""
        create or replace table user_recommendations as
        with owned as (
            select user_id, item_id, count(*) as row_count from train group by user_id, item_id
        ),
        candidates as (
            select users.user_id, bestsellers.item_id
            from (select user_id, count(*) as item_count from owned group by user_id) as users
            inner join bestsellers on bestsellers.popularity_rank <= {LIST_SIZE} + users.item_count
            union
            select user_id, item_id from owned
        )
        select
            user_id,
            item_id as recommended_item_id,
            row_number() over (
                partition by user_id
                order by case when $own_items = 'first' then row_count end desc nulls last, popularity_rank
            ) as recommendation_rank
        from candidates
        inner join bestsellers using (item_id)
        left join owned using (user_id, item_id)
        where $own_items <> 'excluded' or row_count is null
        qualify recommendation_rank <= {LIST_SIZE}"""
    connection.execute(query, {"own_items": own_items})


def write_item_lists(connection: duckdb.DuckDBPyConnection) -> None:
    connection.execute(f"""
        create or replace table item_recommendations as
        select
            items.item_id,
            recommended.item_id as recommended_item_id,
            row_number() over (partition by items.item_id order by recommended.popularity_rank) as recommendation_rank
        from bestsellers as items
        inner join bestsellers as recommended on items.item_id <> recommended.item_id
        where recommended.popularity_rank <= {LIST_SIZE + 1}""")
