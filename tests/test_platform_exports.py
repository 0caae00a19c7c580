"""The files in tests/cases: synthetic sales in the layouts that shop platforms export."""

from datetime import datetime
from pathlib import Path

import pytest

pytestmark = pytest.mark.engines("duckdb")

CASES = Path(__file__).parent / "cases"
SKU_PAIRS = [("TENT", "PEGS"), ("STOVE", "FUEL"), ("BOOT", "SOCK"), ("LAMP", "CELL")]
NUMBER_PAIRS = [(str(number), str(number + 1)) for number in range(100, 108, 2)]
TAB_COLUMNS = {"user_id": "buyer-email", "item_id": "sku", "occurred_at": "purchase-date"}
LINE_ITEM_COLUMNS = {
    "user_id": "Email",
    "item_id": "Lineitem sku",
    "order_id": "Name",
    "occurred_at": "Created at",
    "quantity": "Lineitem quantity",
}
JAPANESE_COLUMNS = {
    "user_id": "会員ID",
    "item_id": "商品コード",
    "order_id": "注文ID",
    "occurred_at": "注文日",
    "quantity": "個数",
}


def run_case(create_project, file_name, columns, selector, **settings):
    project = create_project()
    result = project.run("--select", *selector, sales=str(CASES / file_name), sales_columns=columns, **settings)
    return project, result


def build_case(create_project, file_name, columns, **settings):
    selector = ["+item_recommendations", "+user_recommendations", "+input_audit"]
    return run_case(create_project, file_name, columns, selector, **settings)


def assert_pairs_rank_first(project, pairs):
    first_items = {
        row["item_id"]: (row["recommended_item_id"], row["reason"])
        for row in project.rows("item_recommendations")
        if row["recommendation_rank"] == 1
    }
    for left, right in pairs:
        assert (first_items[left], first_items[right]) == ((right, "also_bought"), (left, "also_bought"))


def get_audit(project):
    return {row["outcome"]: row["row_count"] for row in project.rows("input_audit")}


def test_customer_on_the_first_line_fills_the_order(create_project):
    project, _ = build_case(create_project, "customer_on_first_line.csv", LINE_ITEM_COLUMNS)
    assert_pairs_rank_first(project, SKU_PAIRS)
    assert not project.query(f"""
        select * from user_recommendations
        where (user_id, recommended_item_id) in (
            select max(Email) over (partition by Name), "Lineitem sku" from '{CASES}/customer_on_first_line.csv'
        )
    """)


def test_cancelled_orders_have_no_purchaser(create_project):
    columns = LINE_ITEM_COLUMNS | {"status": "Financial Status"}
    project, result = build_case(create_project, "cancelled_orders.csv", columns)
    assert_pairs_rank_first(project, SKU_PAIRS[:2])
    assert "GIFT500" not in {row["recommended_item_id"] for row in project.rows("item_recommendations")}
    assert "42 missing_item" in result.output


def test_one_known_customer_among_guests(create_project):
    columns = {
        "user_id": "Customer ID",
        "item_id": "SKU",
        "order_id": "Transaction ID",
        "occurred_at": "Date",
        "quantity": "Qty",
    }
    project, _ = build_case(create_project, "one_known_customer.csv", columns)
    assert_pairs_rank_first(project, SKU_PAIRS)


def test_user_id_zero_is_a_guest(create_project):
    columns = {"user_id": "customer_id", "item_id": "product_id", "occurred_at": "order_date"}
    project, result = build_case(create_project, "guest_id_zero.csv", columns)
    assert_pairs_rank_first(project, NUMBER_PAIRS)
    assert "user id 0" in result.output
    assert "0" not in {row["user_id"] for row in project.rows("user_recommendations")}


def test_without_a_user_column_every_order_is_a_guest(create_project):
    project, _ = build_case(create_project, "no_user_column.csv", {"user_id": None, "item_id": "product_id"})
    assert_pairs_rank_first(project, NUMBER_PAIRS)
    assert project.rows("user_recommendations") == []


def test_footer_lines_are_in_the_audit(create_project):
    columns = {
        "user_id": "Buyer Username",
        "item_id": "Custom Label",
        "order_id": "Order Number",
        "occurred_at": "Sale Date",
    }
    project, _ = build_case(create_project, "footer_lines.csv", columns)
    assert_pairs_rank_first(project, SKU_PAIRS)
    # One empty row, a summary row for each of the 60 orders, and two footer lines.
    assert get_audit(project)["missing_item"] == 63
    assert sum(get_audit(project).values()) == 183


def stage_cases(create_project, cases, **settings):
    """Reads several files in one call, each as another input. `cases` maps an input to (file name, columns)."""
    project = create_project()
    for name, (file_name, columns) in cases.items():
        settings |= {name: str(CASES / file_name), f"{name}_columns": columns}
    return project, project.run("--select", "package:also_bought,staging", **settings)


def get_item_times(project, name):
    return [row["occurred_at"] for row in project.rows(f"stg_also_bought__{name}") if row["item_id"]]


def test_irregular_lines_and_dates_are_read(create_project):
    project, _ = stage_cases(
        create_project,
        {
            "sales": ("compact_timestamps.csv", JAPANESE_COLUMNS),
            "uninterested": (
                "notes_above_header.csv",
                {"user_id": "order id", "item_id": "sku", "occurred_at": "date/time"},
            ),
            "tags": ("whitespace_line.csv", {"tag_id": "order_id"}),
            "categories": ("mixed_line_ends.csv", {"category_id": "order_id"}),
            "items": ("unescaped_quotes_in_title.txt", {"item_id": "sku", "name": "product-name"}),
        },
        items_options={"quote": ""},
    )
    assert min(get_item_times(project, "sales")) == datetime(2025, 1, 1, 9)
    times = get_item_times(project, "uninterested")
    assert (len(times), min(times), max(times)) == (121, datetime(2025, 1, 1, 17, 15, 2), datetime(2025, 10, 30, 8))
    assert len(get_item_times(project, "tags")) == len(get_item_times(project, "categories")) == 40
    names = [row["name"] for row in project.rows("stg_also_bought__items")]
    assert (len(names), names[:2]) == (120, ['"Alpine" tent', 'Pegs 9"'])


def test_a_headerless_file_with_a_bare_name_keeps_its_first_row(create_project):
    project = create_project()
    project.project_directory = CASES
    project.run(
        *["--select", "package:also_bought,staging", "--project-dir", str(CASES.parents[1])],
        sales="headerless.data",
        sales_options={"names": ["user_id", "item_id", "rating", "occurred_at"]},
    )
    assert len(get_item_times(project, "sales")) == 120


@pytest.mark.parametrize(
    ("file_name", "columns", "phrases"),
    [
        ("unescaped_quotes_swallow_rows.txt", TAB_COLUMNS, ["line 11 of", "{quote: ''}"]),
        ("unescaped_quotes_in_title.txt", TAB_COLUMNS, ["line 2 of", "{quote: ''}"]),
        ("rounded_barcodes.csv", {}, ["4.90123E+12", "A spreadsheet has rounded"]),
        ("thousands_points.csv", {}, ['"1.200"', "{thousands: '.'}"]),
        ("shift_jis.csv", JAPANESE_COLUMNS, ["another encoding", "encodings extension"]),
        ("basket_per_line.csv", {}, ["one row per sale"]),
        ("no_user_column.csv", {"user_id": None, "item_id": "product_id", "order_id": None}, ["has no order_id"]),
        (
            "line_number_as_item_id.csv",
            {"user_id": "customer_id", "occurred_at": "created_at"},
            ["second purchaser", "item_id"],
        ),
    ],
)
def test_the_error_names_the_cause(create_project, file_name, columns, phrases):
    _, result = run_case(create_project, file_name, columns, ["package:also_bought"], succeeds=False)
    assert [phrase for phrase in phrases if phrase not in result.errors] == []
