"""Cleans the inputs, and gives each row its `product` and an `outcome`, which is `used` while it counts."""

import re
from collections import Counter, defaultdict
from datetime import datetime, time

from reference.basics import group_rows, group_values, is_integer
from reference.rules import is_in_force

WHITESPACE = " \t\r\n\u00a0\u3000"
NULL_MARKERS = {"NULL", "null", "\\N", "N/A", "#N/A", "NaN", "nan", "None", "<NA>"}
ORDER_FIELDS = ("user_id", "occurred_at", "status")
ALSO_REQUIRED = {
    "categories": ["category_id"],
    "uninterested": ["user_id"],
    "ratings": ["user_id", "rating"],
    "tags": ["tag_id"],
    "events": ["user_id", "event_type"],
}
DELETES_MATCH = {
    "sales": ["purchaser", "item_id"],
    "categories": ["item_id", "category_id"],
    "uninterested": ["user_id", "item_id"],
    "ratings": ["user_id", "item_id"],
    "tags": ["tag_id", "item_id", "user_id"],
}


def get_sort_time(row):
    return row["occurred_at"] or datetime.min


def get_offset_time(row):
    """Orders sales and returns. A return at midnight has only a date, and follows that whole day."""
    if row["quantity"] > 0:
        return get_sort_time(row)
    if row["occurred_at"] is None:
        return datetime.max
    is_date_only = row["occurred_at"].time() == time.min
    return datetime.combine(row["occurred_at"], time.max) if is_date_only else row["occurred_at"]


def filter_used(rows):
    return [row for row in rows if row["outcome"] == "used"]


def normalize_text(value):
    return None if value is None else str(value).strip(WHITESPACE) or None


def parse_flag(value, default):
    return default if normalize_text(value) is None else normalize_text(value).lower() in ("true", "1", "yes", "y")


def parse_ids(column, values):
    """Null markers are missing. 7.0 is 7 if at least half of the ids are integers and none has another fraction."""
    markers = NULL_MARKERS | ({"NA"} if column in ("user_id", "order_id") else set())
    ids = [None if id in markers else id for id in map(normalize_text, values)]
    present = list(filter(None, ids))
    integer_count = sum(bool(re.fullmatch("[0-9]+([.,]0)?", id)) for id in present)
    number_count = sum(bool(re.fullmatch("[0-9]+([.,][0-9]+)?", id)) for id in present)
    if number_count == integer_count >= len(present) / 2:
        return [id and re.sub("^([0-9]+)[.,]0$", r"\1", id) for id in ids]
    return ids


def clean_rows(given, by_store):
    rows = [defaultdict(lambda: None, row) for row in given]
    for column in {column for row in given for column in row if column.endswith("_id")}:
        for row, id in zip(rows, parse_ids(column, [row[column] for row in rows]), strict=True):
            row[column] = id
    for row in rows:
        row["is_delete"] = parse_flag(row["is_delete"], False)
        row["status"] = normalize_text(row["status"])
        row["store_id"] = row["store_id"] if by_store else None
        if row["store_id"]:
            row["is_in_stock"], row["is_available"] = parse_flag(row["is_available"], None), None
        row["event_type"], row["action"] = (
            (normalize_text(row[key]) or "").lower() or None for key in ("event_type", "action")
        )
        row["has_flag"] = parse_flag(row["is_available"], None) is not None
        row["is_available"] = parse_flag(row["is_available"], True)
        row["quantity"] = 1 if row["quantity"] is None else row["quantity"]
    return rows


def fill_order_fields(sales):
    """An order id with sales on several days is a reused number, and is not filled."""
    dated_sales = [row for row in sales if row["quantity"] > 0 and not row["is_delete"] and row["occurred_at"]]
    days = group_values((row["order_id"], row["occurred_at"].date()) for row in dated_sales)
    for field in ORDER_FIELDS:
        values = group_values((row["order_id"], row[field]) for row in sales if row["order_id"] and row[field])
        for row in sales:
            if row[field] is None and len(values[row["order_id"]]) == 1 and len(days[row["order_id"]]) <= 1:
                (row[field],) = values[row["order_id"]]


def find_guest_ids(sales, settings):
    """The setting's ids, and 0 if it has over a tenth of the rows and 3 times those of any other user."""
    guest_ids = set(map(normalize_text, settings["guest_ids"]))
    row_counts = Counter(row["user_id"] for row in sales if row["user_id"] not in {None, *guest_ids})
    zero_count = row_counts.pop("0", 0)
    is_zero_guest = zero_count > len(sales) / 10 and zero_count >= 3 * max(row_counts.values(), default=0)
    return guest_ids | {"0"} if is_zero_guest else guest_ids


def find_integer_columns(sales, items):
    """The id columns whose type in the outputs cannot hold every text."""
    columns = {column for column in ("user_id", "item_id") if any(type(row.get(column)) is int for row in sales)}
    has_text_parents = any(row["parent_id"] and not is_integer(row["parent_id"]) for row in items)
    return columns - {"item_id"} if has_text_parents else columns


def get_initial_outcome(name, row, integers, settings):
    if any(
        row[column] and not is_integer(row[column]) for column in integers - ({"user_id"} if name == "tags" else set())
    ):
        return "unmatched_id"
    if name == "rules":
        is_complete = row["action"] and row["recommended_item_id"]
        return "missing_value" if not is_complete else "used" if is_in_force(row) else "inactive_rule"
    if row["item_id"] is None:
        return "missing_item"
    if row["item_id"] in map(normalize_text, settings["ignored_items"]):
        return "ignored_item"
    if row["user_id"] in map(normalize_text, settings["ignored_users"]):
        return "ignored_user"
    if name == "sales" and row["status"] and row["status"].lower() in map(str.lower, settings["ignored_statuses"]):
        return "ignored_status"
    for column in ALSO_REQUIRED.get(name, []):
        if row[column] is None and not (column == "rating" and row["is_delete"]):
            return "missing_value"
    if name in ("ratings", "uninterested", "events") and row["user_id"] in map(normalize_text, settings["guest_ids"]):
        return "ignored_user"
    if name == "events" and row["event_type"] not in settings["event_weights"]:
        return "ignored_event_type"
    return "used"


def resolve_products(items):
    """The product of each item that names a parent."""
    parents = {}
    for item, rows in group_rows([row for row in filter_used(items) if row["parent_id"]], "item_id").items():
        votes = Counter(row["parent_id"] for row in rows)
        parents[item] = min((-count, parent.encode(), parent) for parent, count in votes.items())[-1]
    products = parents
    for _ in range(2):
        products = {item: parents.get(product, product) for item, product in products.items()}
    return products


def apply_deletes(name, rows):
    deletes = [row for row in filter_used(rows) if row["is_delete"]]
    for delete in deletes:
        delete["outcome"] = "delete"
    for delete in deletes:
        columns = DELETES_MATCH[name]
        if name == "tags" and delete["user_id"] is None:
            columns = ["tag_id", "item_id"]
        for row in filter_used(rows):
            if all(row[column] == delete[column] for column in columns) and get_sort_time(row) <= get_sort_time(delete):
                row["outcome"] = "deleted"


def read_inputs(inputs, settings, held_out):
    """The rows of all inputs in the order given, less the (input, index) in `held_out`, and the integer columns."""
    tables = {
        name: clean_rows(inputs.get(name, []), settings["by_store"])
        for name in ["items", "events", "rules", *DELETES_MATCH]
    }
    fill_order_fields(tables["sales"])
    guest_ids = find_guest_ids(tables["sales"], settings)
    integers = find_integer_columns(inputs["sales"], tables["items"])
    for name, rows in tables.items():
        tables[name] = [row for index, row in enumerate(rows) if (name, index) not in held_out]
    for name, rows in tables.items():
        for row in rows:
            row["outcome"] = get_initial_outcome(name, row, integers, settings)

    for row in tables["sales"]:
        if row["user_id"] in guest_ids:
            row["user_id"] = None
        row["purchaser"] = ("user", row["user_id"]) if row["user_id"] else ("order", row["order_id"])

    products = resolve_products(tables["items"])
    parents = {row["parent_id"] for row in tables["items"] if row["item_id"] not in (None, row["parent_id"])}
    for name, rows in tables.items():
        for row in rows:
            row["product"] = products.get(row["item_id"], row["item_id"])
            row["recommended_product"] = products.get(row["recommended_item_id"], row["recommended_item_id"])
            row["is_variant"] = row["item_id"] in products and (row["has_flag"] or row["item_id"] not in parents)
            if row["outcome"] == "used" and row["product"] in map(normalize_text, settings["ignored_items"]):
                row["outcome"] = "ignored_item"
            row["is_dropped"] = row["outcome"] != "used"
        apply_deletes(name, rows)

    for rows in group_rows(filter_used(tables["ratings"]), "user_id", "product").values():
        for row in sorted(rows, key=lambda row: (get_sort_time(row), row["rating"]))[:-1]:
            row["outcome"] = "superseded"
    return tables, integers
