"""Stores, warnings, audiences, due dates and trending items, on Online Retail's full export and on Ta-Feng."""

from pathlib import Path

import duckdb

from benchmarks.checks import require
from benchmarks.report import Report, compute_medians, create_argument_parser
from benchmarks.timing import TimedProject, open_project

RETAIL_COLUMNS = {
    "user_id": "CustomerID",
    "item_id": "StockCode",
    "order_id": "InvoiceNo",
    "occurred_at": "InvoiceDate",
}
AUDIENCE_SIZE = 50

STORE_QUERY = """
    with sold as (select distinct Country as store_id, trim(StockCode) as item_id from lines where Quantity::int > 0),
    lists as (select store_id, item_id, count(score) as scored_rows from item_recommendations group by all),
    listed as (
        select store_id, recommended_item_id as item_id from item_recommendations
        union select store_id, recommended_item_id from user_recommendations
        union select store_id, recommended_item_id from item_neighbors
        union select store_id, recommended_item_id from bought_together
        union select store_id, item_id from popular_items
        union select store_id, item_id from trending_items
        union select store_id, item_id from buy_again
    )
    select
        (select count(*) from listed anti join sold using (store_id, item_id)) as items_not_offered,
        avg((coalesce(scored_rows, 0) = 0)::int) as france_fallback_only_share
    from sold left join lists using (store_id, item_id)
    where store_id = 'France'"""
AUDIENCE_QUERY = f"""
    with sold as (
        select distinct trim(StockCode) as item_id from lines
        where Quantity::int > 0 and InvoiceDate::date > (select max(InvoiceDate::date) - 30 from lines)
    ),
    audiences as (select item_id, count(*) as user_count from item_audiences group by all)
    select count(*) as items, avg((coalesce(user_count, 0) = {AUDIENCE_SIZE})::int) as full_audience_share
    from sold left join audiences using (item_id)"""
# Every row of buy_again is scored by whether it was reordered in the held-out days, and the reordered ones by the day.
DUE_QUERY = """
    with days as (select distinct user_id, item_id, occurred_at::date as day from train),
    gaps as (select item_id, day - lag(day) over (partition by user_id, item_id order by day) as gap from days),
    item_means as (select item_id, avg(gap) as mean_gap from gaps group by all),
    reorders as (select user_id, item_id, min(occurred_at::date) as day from test group by all),
    estimates as (
        select
            epoch(reorders.day) / 86400 as reorder_day,
            epoch(due_at) / 86400 as due_at,
            epoch(last_bought_at) / 86400 + mean_gap as item_mean
        from buy_again join item_means using (item_id) left join reorders using (user_id, item_id)
        where due_at is not null
    ),
    errors as (
        select estimate, reorder_day, abs(day - reorder_day) as error,
            abs(day - (select avg(distinct epoch(occurred_at::date)) / 86400 from test)) as distance
        from (unpivot estimates on due_at, item_mean into name estimate value day)
    ),
    ranked as (select *, ntile(4) over (partition by estimate order by distance) as quarter from errors)
    select estimate, count(error) as reorders, avg(error) as mean_error_days,
        avg((reorder_day is not null)::int) filter (quarter = 1) as reordered_share_of_nearest_quarter
    from ranked group by all order by all"""
TRENDING_QUERY = """
    with weekly as (
        select distinct item_id, user_id, (occurred_at::date - (select min(occurred_at::date) from test)) // 7 as week
        from test
    ),
    rates as (select item_id, count(*) / (select max(week) + 1 from weekly) as purchasers from weekly group by all)
    select
        count(*) as items,
        sum(purchasers) / sum(expected_purchasers) as sales_over_earlier_rate,
        avg((coalesce(purchasers, 0) > expected_purchasers)::int) as share_above_earlier_rate
    from trending_items left join rates using (item_id)"""


def query_build(project: TimedProject, query: str, **files: Path) -> list[dict[str, object]]:
    """`files` are CSV files, which the query reads as text under those names."""
    with duckdb.connect(project.database_path) as connection:
        for name, path in files.items():
            connection.register(name, connection.read_csv(str(path), all_varchar=True))
        result = connection.sql(query)
        return [dict(zip(result.columns, row, strict=True)) for row in result.fetchall()]


def measure_stores(project: TimedProject, lines: Path, report: Report, run_count: int) -> None:
    """The fifty stores are synthetic: the invoices are dealt out among them."""
    dealt = project.directory / "fifty_stores.parquet"
    rows = duckdb.read_csv(str(lines), all_varchar=True)
    rows.project("*, hash(InvoiceNo) % 50 as Branch").to_parquet(str(dealt))
    for name, column in {"one store": None, "countries": "Country", "fifty stores": "Branch"}.items():
        settings = {
            "sales": str(dealt),
            "sales_columns": RETAIL_COLUMNS | {"store_id": column},
            "by_store": bool(column),
        }
        project.measure_cold_parse(**settings)
        figures = compute_medians([project.measure_build(**settings) for _ in range(run_count)])
        (figures["list_rows"],) = project.query_integers(
            "select (select count(*) from item_recommendations) + (select count(*) from user_recommendations)"
        )
        if column == "Country":
            figures |= query_build(project, STORE_QUERY, lines=lines)[0]
            require(figures["items_not_offered"] == 0, "a store lists an item that it never sold")
        report.add("online_retail", name, **figures)


def measure_warnings_and_audiences(project: TimedProject, directory: Path, report: Report) -> None:
    lines = directory / "all_lines.csv.gz"
    project.measure_build(
        sales=str(lines),
        sales_columns=RETAIL_COLUMNS,
        items=str(directory / "items.csv.gz"),
        audience_size=AUDIENCE_SIZE,
    )
    rows = project.query("select subject_id from data_warnings where warning_type = 'suspected_non_product'")
    report.add("online_retail", "suspected non-products", ids=" ".join(sorted(row["subject_id"] for row in rows)))
    report.add("online_retail", "item_audiences", **query_build(project, AUDIENCE_QUERY, lines=lines)[0])


def measure_campaigns(project: TimedProject, directory: Path, report: Report) -> None:
    files = {name: directory / f"{name}.csv.gz" for name in ("train", "test")}
    project.measure_build(sales=str(files["train"]))
    for row in query_build(project, DUE_QUERY, **files):
        report.add("ta_feng", str(row.pop("estimate")), **row)
    report.add("ta_feng", "trending_items", **query_build(project, TRENDING_QUERY, **files)[0])


def main() -> None:
    arguments = create_argument_parser(__doc__).parse_args()
    data = arguments.data.absolute()
    report = Report(arguments.output / "shop", ["wall_seconds"])
    with open_project() as project:
        measure_stores(project, data / "online_retail" / "all_lines.csv.gz", report, arguments.runs)
        measure_warnings_and_audiences(project, data / "online_retail", report)
        measure_campaigns(project, data / "ta_feng", report)


if __name__ == "__main__":
    main()
