"""Orders, guests, statuses, returns, the catalogue and the order of ids, on cases that can be worked out by hand."""

from datetime import datetime

import pytest
from support.compare import LISTS, Build, filter_rows, get_item_ids, read_outputs
from support.synthetic import Synthetic, build_order, build_sales, generate_ids, get_date

SALE_TIME = datetime(2024, 3, 1, 14)
# The time of a return of one unit, and whether it offsets the sale at SALE_TIME.
RETURNS = {
    "same-date": (datetime(2024, 3, 1), True),
    "same-morning": (datetime(2024, 3, 1, 9), False),
    "previous-date": (datetime(2024, 2, 29), False),
    "undated": (None, True),
}
STATUSES = {"Cancelled": False, "canceled": False, "VOIDED": False, "refunded": False, "failed": False, "paid": True}
TEXT_IDS = ["22423", "15056N", "9", "10", "a", "B"]


def generate_sales():
    sales = []
    for first, second, order_id in [("u1", "u2", "1001"), ("u3", "u4", "1002")]:
        sales += build_order(first, order_id, ["spring-item"], occurred_at=get_date(0))
        sales += build_order(second, order_id, ["autumn-item"], occurred_at=get_date(183))
    sales += build_order("u1", "1003", ["spring-item"], occurred_at=get_date(0))
    sales += build_order(None, "1003", ["guest-item"], occurred_at=get_date(183))
    for day, quantity in [(30, 1), (33, -1), (34, 1)]:
        sales += build_order("exchanger", f"exchange-{day}", ["boot"], occurred_at=get_date(day), quantity=quantity)
    for name, (return_time, _) in RETURNS.items():
        sales += build_order("returner", f"sale-{name}", [f"return-{name}"], occurred_at=SALE_TIME)
        sales += build_order("returner", f"credit-{name}", [f"return-{name}"], occurred_at=return_time, quantity=-1)
    for status in STATUSES:
        # As in an export that has the order's fields only on its first line.
        sales += build_order(f"user-{status}", status, [f"first-{status}"], status=status)
        sales += build_order(None, status, [f"second-{status}"], occurred_at=None)
    for order_id in ("guest-1", "guest-2"):
        sales += build_order(None, order_id, ["map", "compass"])
    for user in ("twice-1", "twice-2"):
        sales += build_order(user, f"{user}-kept", ["shoe", "lace"], occurred_at=get_date(10))
        sales += build_order(user, f"{user}-returned", ["shoe", "polish"], occurred_at=get_date(20))
        sales += build_order(user, f"{user}-credit", ["shoe"], occurred_at=get_date(21), quantity=-1)
    for user in generate_ids("text", 9):
        sales += build_order(user, user, [*TEXT_IDS, "discontinued"], occurred_at=get_date(183))
    return sales + build_order("text-single", "text-single", ["9"])


@pytest.fixture(scope="module")
def project(create_project):
    sales = generate_sales()
    catalogue = sorted({row["item_id"] for row in sales} - {"discontinued"})
    project = create_project(sales=sales, items=[{"item_id": item, "is_available": True} for item in catalogue])
    project.run()
    return project


@pytest.fixture(scope="module")
def tables(project):
    return read_outputs(project)


def get_paired_items(tables, item):
    pairs = [{row["target_item_id"], row["counter_item_id"]} for row in tables["both_items_purchasers"]]
    return set().union(*(pair for pair in pairs if item in pair)) - {item}


def test_every_table_equals_the_reference(project):
    Build(project, None).check()


def test_an_order_number_of_two_customers_is_two_orders(tables):
    assert get_item_ids(tables["bought_together"], item_id="spring-item") == []


def test_a_guests_order_with_a_customers_old_order_number_stays_a_guests(tables):
    assert get_paired_items(tables, "guest-item") == set()
    assert "guest-item" in get_item_ids(tables["user_recommendations"], user_id="u1")


def test_an_exchange_is_not_a_repeat_purchase(tables):
    rows = [(row["user_id"], row["item_id"], row["times_bought"]) for row in tables["buy_again"]]
    assert rows == [("u1", "spring-item", 2)]


def test_a_return_without_a_time_offsets_its_whole_day_and_an_undated_one_any_day(tables):
    kept = get_paired_items(tables, "return-previous-date") | {"return-previous-date"}
    assert kept == {f"return-{name}" for name, (_, is_offset) in RETURNS.items() if not is_offset}


def test_a_return_removes_the_latest_line_from_bought_together(tables):
    assert get_item_ids(tables["bought_together"], item_id="shoe") == ["lace"]


def test_an_ignored_status_drops_every_line_of_its_order(tables):
    assert {status: bool(get_paired_items(tables, f"second-{status}")) for status in STATUSES} == STATUSES
    assert filter_rows(tables["input_audit"], outcome="ignored_status")[0]["row_count"] == 10


def test_a_blank_user_takes_the_user_of_its_order(tables):
    assert get_paired_items(tables, "second-paid") == {"first-paid"}


def test_guest_orders_form_pairs_and_get_no_user_list(project, tables):
    assert get_item_ids(tables["item_recommendations"], item_id="map", reason="also_bought") == ["compass"]
    users = {row["user_id"] for row in tables["user_recommendations"]}
    assert users == {row["user_id"] for row in generate_sales() if STATUSES.get(row.get("status"), True)} - {None}
    assert project.rows("build_info")[0]["users"] == len(users)


def test_a_product_that_is_missing_from_a_catalogue_with_stock_flags_is_in_no_list(tables):
    assert get_paired_items(tables, "discontinued") == set(TEXT_IDS)
    assert [name for name in tables.keys() & LISTS if "discontinued" in get_item_ids(tables[name])] == []


def test_a_join_on_least_and_greatest_finds_every_pair_of_text_ids(project, tables):
    links = project.table("item_recommendations")
    rows = project.query(f"""
        select pairs.both_purchasers
        from {links} as links
        left join {project.table("item_similarity_score")} as pairs
            on pairs.target_item_id = least(links.item_id, links.recommended_item_id)
            and pairs.counter_item_id = greatest(links.item_id, links.recommended_item_id)
        where links.reason = 'also_bought'
    """)
    assert len(rows) >= len(TEXT_IDS) * (len(TEXT_IDS) - 1)
    assert filter_rows(rows, both_purchasers=None) == []
    assert filter_rows(tables["item_similarity_score"], target_item_id="15056N", counter_item_id="22423")


@pytest.mark.parametrize(("row_count", "is_guest"), [(60, True), (20, False)])
def test_the_user_id_0_is_a_guest_when_it_has_far_more_rows_than_any_other(create_project, row_count, is_guest):
    sales = Synthetic(14, range(1, 61), list(range(20))).generate_orders(120)
    for index in range(row_count // 2):
        sales += build_order(0, f"zero-{index}", [index % 20, 20 + index % 3])
    project = create_project(sales=sales)
    build = Build(project, project.run())
    build.check()
    assert bool(filter_rows(build.tables["user_recommendations"], user_id="0")) != is_guest
    assert ("user id 0" in build.result.output) == is_guest


def test_an_item_column_of_line_numbers_stops_the_run(create_project):
    sales = build_sales({f"u{user}": [2 * user, 2 * user + 1] for user in range(30)})
    project = create_project(sales=[{"user_id": row["user_id"], "line_number": row["item_id"]} for row in sales])
    errors = project.run(sales_columns={"item_id": "line_number"}, succeeds=False).errors
    assert "no item has a second purchaser" in errors
    assert "line_number" in errors
