"""Files and dates as people save them. One call reads six inputs, each saved in another way."""

import csv
import gzip
import io
from collections import Counter
from datetime import datetime, timedelta
from decimal import Decimal

import pytest

files_only = pytest.mark.engines("duckdb")
HEADER = "user_id,item_id,occurred_at\n"
DAY = datetime(2025, 1, 31)
AFTERNOON = datetime(2025, 1, 31, 15, 4)

EVERY_ENGINE_DATES = {
    "2025-01-31": DAY,
    "2025/1/31": DAY,
    "20250131": DAY,
    " 2025-01-31 15:04 ": AFTERNOON,
    "2025-01-31T15:04:00": AFTERNOON,
    "2025-01-31T15:04:00.25Z": AFTERNOON + timedelta(milliseconds=250),
    "2025-02-01T00:04:00+09:00": AFTERNOON,
    "2025-01-31 11:34:00 -0330": AFTERNOON,
    "2025-01-31 17:04:00+02": AFTERNOON,
    "2025-01-31 15:04:00 UTC": AFTERNOON,
    "1738335840": AFTERNOON,
    "1738335840250": AFTERNOON + timedelta(milliseconds=250),
    "20250131150400": AFTERNOON,
    "45688.6277777778": AFTERNOON,
    "": None,
}
TEXT_DATES = {
    "31.01.2025": DAY,
    "1.2.2025 15:04": datetime(2025, 2, 1, 15, 4),
    "31 Jan 2025": DAY,
    "31-Jan-25": DAY,
    "31 January 2025 15:04:00": AFTERNOON,
    "Jan 31, 2025": DAY,
    "January 31, 2025, 3:04 pm": AFTERNOON,
    "2025年1月31日": DAY,
    "2025年01月31日 15:04": AFTERNOON,
    "Jan-31-25": DAY,
    "Jan 31, 2025 7:04:00 AM PST": AFTERNOON,
    "31.01.2025 17:04 CEST": AFTERNOON,
    "2025-02-01 00:04:00 JST": AFTERNOON,
    "2025.01.31": DAY,
    "2025-01-31 3:04:00 PM": AFTERNOON,
}


def format_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def write_file(project, name, content, encoding="utf-8"):
    path = project.directory / name
    path.parent.mkdir(exist_ok=True)
    data = content.encode(encoding)
    path.write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
    return str(path)


def get_staged_values(project, name, *columns):
    rows = project.rows(f"stg_also_bought__{name}")
    return [tuple(row[column] for column in columns) for row in rows]


def run_staging(project, **settings):
    return project.run("--select", "package:also_bought,staging", **settings)


def get_error_messages(result):
    """The message of each input that failed."""
    failed = [node for node in result.nodes if node["status"] == "error"]
    return {node["unique_id"].split("__")[-1]: node["message"] for node in failed}


@files_only
def test_layouts_and_every_row_in_the_audit(create_project):
    project = create_project()
    sales = "Sales, March;;;\r\n;;;\r\n User ID ;ITEM_ID ;Order_Id;Quantity\r\n"
    sales += "17850.0;1.10;#1;1,5\r\n\r\n;;;\r\n17851.0;007;#2;2\r\n;007;#3;1\r\n17851.0;1.10;#2;1\r\n;;;5,5"
    write_file(project, "tags/1.csv", "tag_id,item_id\n#new,007\n")
    write_file(project, "tags/2.csv", "item_id,tag_id\n1.10,'old'\n")
    names = [("007", 'A 12" pan,\nround'), ("1.10", "鍋")]
    project.run(
        "--select",
        "+input_audit",
        sales=write_file(project, "it's 100% -- (new)/sales.CSV", sales, "utf-8-sig"),
        items=write_file(project, "items.csv.gz", format_csv([("item_id", "name"), *names], quoting=csv.QUOTE_ALL)),
        categories=write_file(project, "categories.tsv", "Categories\n\nitem_id\tcategory_id\n007\tpots, pans\n"),
        uninterested=write_file(project, "marks.txt", "\r\ruser_id, item_id,\r17850, 007,\r"),
        ratings=write_file(project, "ratings.csv", "sep=;\nuser_id;item_id;rating\n17850,0;007;4,5\n17851,0;007;−1\n"),
        tags=str(project.directory / "tags" / "*.csv"),
    )
    assert [
        row for row in get_staged_values(project, "sales", "user_id", "item_id", "order_id", "quantity") if row[1]
    ] == [
        ("17850", "1.10", "#1", Decimal("1.5")),
        ("17851", "007", "#2", 2),
        (None, "007", "#3", 1),
        ("17851", "1.10", "#2", 1),
    ]
    assert get_staged_values(project, "items", "item_id", "name") == names
    assert get_staged_values(project, "categories", "item_id", "category_id") == [("007", "pots, pans")]
    assert get_staged_values(project, "uninterested", "user_id", "item_id") == [("17850", "007")]
    assert get_staged_values(project, "ratings", "user_id", "rating") == [("17850", Decimal("4.5")), ("17851", -1)]
    assert get_staged_values(project, "tags", "tag_id", "item_id") == [("#new", "007"), ("'old'", "1.10")]
    audit = {row["outcome"]: row["row_count"] for row in project.rows("input_audit") if row["input_name"] == "sales"}
    assert audit == {"used": 4, "missing_item": 2}


@files_only
def test_reader_options(create_project):
    project = create_project()
    null_marker = "it's'); -- \\"
    parquet = project.directory / "tags.parquet"
    row = "7.0::double as tag_id, 'A' as item_id, timestamptz '2025-01-31 16:04:00+01' as occurred_at"
    project.query(f"copy (select {row}) to '{parquet}'")
    run_staging(
        project,
        env={"TZ": "America/New_York"},
        sales=write_file(project, "sales.csv", f'user_id,item_id,quantity\n{null_marker},A,"1,250"\nNULL,B,1\nu,C,1\n'),
        sales_options={"nullstr": [null_marker, "NULL"], "thousands": ","},
        items=write_file(project, "items.txt", "Items\t\r\n品番\tname\r\nA\t鍋\r\n", "utf-16"),
        items_columns={"item_id": "品番"},
        items_options={"encoding": "utf-16"},
        categories=write_file(project, "categories.csv", "A|café\n", "latin-1"),
        categories_options={"encoding": "latin-1", "header": False, "names": ["item_id", "category_id"]},
        uninterested=write_file(project, "marks.csv", HEADER + "u,A,2025-01-31\r\n  \nu,B\n"),
        uninterested_options={"null_padding": True, "strict_mode": False},
        ratings=write_file(project, "ratings.csv", "user_id;item_id;rating\nu;A;4,250\nu;B;1.000,5\n"),
        ratings_options={"decimal_separator": ","},
        tags=str(parquet),
    )
    assert get_staged_values(project, "sales", "user_id", "quantity") == [(None, 1250), (None, 1), ("u", 1)]
    assert get_staged_values(project, "items", "item_id", "name") == [("A", "鍋")]
    assert get_staged_values(project, "categories", "item_id", "category_id") == [("A", "café")]
    assert get_staged_values(project, "uninterested", "item_id", "occurred_at") == [
        ("A", DAY),
        (None, None),
        ("B", None),
    ]
    assert get_staged_values(project, "ratings", "rating") == [(Decimal("4.25"),), (Decimal("1000.5"),)]
    assert get_staged_values(project, "tags", "tag_id", "occurred_at") == [(7, AFTERNOON)]


def test_iso_dates_and_numbers_on_every_engine(create_project):
    numbers = {20250131: DAY, 1738335840: AFTERNOON, 1738335840000: AFTERNOON}
    project = create_project(
        sales=[{"user_id": 1, "item_id": item, "occurred_at": date} for item, date in enumerate(EVERY_ENGINE_DATES)],
        uninterested=[{"user_id": 1, "item_id": item, "occurred_at": date} for item, date in enumerate(numbers)],
    )
    run_staging(project)
    assert dict(get_staged_values(project, "sales", "item_id", "occurred_at")) == dict(
        enumerate(EVERY_ENGINE_DATES.values())
    )
    assert dict(get_staged_values(project, "uninterested", "item_id", "occurred_at")) == dict(
        enumerate(numbers.values())
    )


@pytest.mark.engines("mariadb", "mysql", "postgres", "spark")
def test_servers_refuse_other_dates(create_project):
    project = create_project(sales=[{"user_id": 1, "item_id": 1, "occurred_at": "31/01/2025"}])
    assert 'holds "31/01/2025". Write dates as' in run_staging(project, succeeds=False).errors
    assert (
        "also_bought_date_format cannot be used" in run_staging(project, date_format="%d/%m/%Y", succeeds=False).errors
    )


def write_dated_file(project, name, dates):
    header = ("user_id", "item_id", "occurred_at", "rating", "tag_id", "category_id")
    return write_file(project, f"{name}.csv", format_csv([header, *[("u", "A", date, 1, "t", "c") for date in dates]]))


def check_dates(project, dates_by_input, **settings):
    files = {
        name: write_dated_file(project, name, [text for text, _ in dates]) for name, dates in dates_by_input.items()
    }
    run_staging(project, env={"TZ": "America/New_York"}, **files, **settings)
    for name, dates in dates_by_input.items():
        assert get_staged_values(project, name, "occurred_at") == [(time,) for _, time in dates], name


@files_only
def test_text_dates_and_a_day_order_that_only_a_late_row_shows(create_project):
    check_dates(
        create_project(),
        {
            "sales": [*TEXT_DATES.items(), *EVERY_ENGINE_DATES.items()],
            "ratings": [("1/2/2025", datetime(2025, 1, 2))] * 5000 + [("1/31/2025 3:04 PM", AFTERNOON)],
            "uninterested": [("01/02/2025", datetime(2025, 2, 1)), ("", None), ("31/01/2025 15:04", AFTERNOON)],
            "tags": [("01.02.2025", datetime(2025, 2, 1))],
        },
    )


@files_only
def test_date_format_sets_the_order_for_every_input(create_project):
    check_dates(
        create_project(),
        {
            "sales": [("1/2/25 9:00 +0900", datetime(2025, 1, 2))],
            "ratings": [("1/2/2025 15:04", datetime(2025, 1, 2, 15, 4))],
            "tags": [("2025-01-31", DAY)],
        },
        date_format="%m/%d/%y %H:%M %z",
    )


@files_only
def test_ambiguous_values_are_refused(create_project):
    project = create_project()
    result = run_staging(
        project,
        sales=write_dated_file(project, "sales", ["2025-01-31"]),
        categories=write_dated_file(project, "categories", ["01/02/2025", "03/04/2025"]),
        uninterested=write_dated_file(project, "uninterested", ["31/01/2025", "01/31/2025"]),
        tags=write_dated_file(project, "tags", ["25-01-31"]),
        ratings=write_file(project, "ratings.csv", "user_id;item_id;rating\nu;A;1,250\n"),
        succeeds=False,
    )
    messages = get_error_messages(result)
    for name, value in [("categories", "01/02/2025"), ("uninterested", "01/31/2025"), ("tags", "25-01-31")]:
        assert f'holds "{value}"' in messages[name]
        assert "also_bought_date_format" in messages[name]
    assert 'holds "1,250"' in messages["ratings"]
    assert "decimal_separator" in messages["ratings"]


@files_only
def test_broken_files_stop_the_run_and_lose_no_row(create_project):
    project = create_project()
    rows = "u,A,2025-01-31\n" * 3000
    write_file(project, "tags/1.csv", "tag_id,item_id\nt,A\n")
    write_file(project, "tags/2.csv", "tag,item\nt,A\n")
    result = run_staging(
        project,
        sales=write_file(project, "sales.csv", HEADER + rows),
        items=write_file(project, "items.csv", "item_id,name\nA,pot\nB,pan, small\nC,lid\n"),
        categories=write_file(project, "categories.csv", "item_id,category_id\nA,café\n", "latin-1"),
        uninterested=write_file(project, "marks.csv", HEADER + rows + 'u,"B,2025-01-31\n' + rows),
        ratings=write_file(
            project, "ratings.csv", "user_id,item_id,rating\nu,A,1\nuser_id,item_id,rating,note\nu,B,1,x\n"
        ),
        tags=str(project.directory / "tags" / "*.csv"),
        succeeds=False,
    )
    messages = get_error_messages(result)
    assert 'row 2 below it, "B,pan, small"' in messages["items"]
    assert "line 2 of" in messages["categories"]
    assert "is not utf-8" in messages["categories"]
    assert "go in also_bought_categories_options" in result.output
    assert "unterminated quote" in messages["uninterested"]
    assert "not every row has the 3 fields" in messages["ratings"]
    assert "2.csv" in messages["tags"]


@files_only
def test_wrong_files_and_options_are_refused(create_project):
    project = create_project()
    sales = write_dated_file(project, "sales", [""])
    result = run_staging(
        project,
        sales=sales,
        items=write_file(project, "items.xlsx", "PK"),
        categories=str(project.directory / "absent.csv"),
        uninterested=write_file(project, "marks.csv", ""),
        ratings=sales,
        ratings_options={"ignore_errors": True},
        tags=sales,
        tags_options="latin-1",
        succeeds=False,
    )
    messages = get_error_messages(result)
    assert "Save it as CSV or Parquet" in messages["items"]
    assert "no such file" in messages["categories"]
    assert "is empty" in messages["uninterested"]
    assert "also_bought_ratings_options holds ignore_errors" in messages["ratings"]
    assert "also_bought_tags_options is 'latin-1'" in messages["tags"]


@files_only
def test_irregular_lines_keep_every_row_in_its_columns(create_project):
    project = create_project()
    # More rows than the reader samples.
    rows = "u,A,2025-01-31\n" * 3000
    write_file(project, "tags/1.csv", "tag_id,item_id\nt,A\n")
    write_file(project, "tags/2.csv", "item_id,note,tag_id\nB,,t\n \n")
    run_staging(
        project,
        sales=write_file(project, "sales", HEADER + rows + ' \t\nu,"B\nC",\n3001 rows\n'),
        items=write_file(project, "items.csv", '"long\nnote",item_id,name\n,A,"pot,\nsmall"\n,B,9" pan\n'),
        categories=write_file(project, "categories.csv", 'item_id,category_id\nA,"12\\" pots, pans"\n'),
        uninterested=write_file(
            project, "marks.csv", HEADER + rows + '\ufeff"user_id","item_id","occurred_at"\r\nu,B,\r\n'
        ),
        ratings=write_file(project, "ratings.csv", "user_id;item_id;rating\nu;A;1.200;\nu;B;3;\n"),
        ratings_options={"thousands": "."},
        tags=str(project.directory / "tags" / "*.csv"),
    )
    assert Counter(get_staged_values(project, "sales", "item_id")) == {("A",): 3000, ("B\nC",): 1, (None,): 2}
    assert get_staged_values(project, "items", "item_id", "name") == [("A", "pot,\nsmall"), ("B", '9" pan')]
    assert get_staged_values(project, "categories", "category_id") == [('12" pots, pans',)]
    assert Counter(get_staged_values(project, "uninterested", "item_id")) == {("A",): 3000, ("B",): 1, (None,): 1}
    assert get_staged_values(project, "ratings", "rating") == [(1200,), (3,)]
    assert get_staged_values(project, "tags", "tag_id", "item_id") == [("t", "A"), ("t", "B"), (None, None)]


@files_only
def test_lenient_options_merge_no_rows(create_project):
    project = create_project()
    rows = "u,A,2025-01-31\n" * 3000
    options = {"null_padding": True, "strict_mode": False}
    result = run_staging(
        project,
        sales=write_file(project, "sales.csv", HEADER + rows),
        uninterested=write_file(project, "marks.csv", HEADER + rows + 'u,"B,2025-01-31\n' + rows),
        uninterested_options=options,
        items=write_file(project, "items.csv", "item_id,name\n" + "A,pot\n" * 3000 + "B,pan, small\n"),
        items_options=options,
        tags=write_file(project, "tags.csv", "tag_id,item_id,user_id\nt,A,u\nTotal,1\n"),
        categories=write_file(project, "categories.csv", 'item_id,category_id\nA,"pots\nand, pans"\n'),
        categories_options={"quote": '"'},
        succeeds=False,
    )
    messages = get_error_messages(result)
    assert "line 3002 of" in messages["uninterested"]
    assert 'row 3001 below it, "B,pan, small"' in messages["items"]
    assert '"Total,1"' in messages["tags"]
    assert get_staged_values(project, "categories", "category_id") == [("pots\nand, pans",)]
