"""Binary ids keep their type in the outputs, and are hexadecimal in settings and arguments."""

import uuid

import pytest
from support.engines import TARGET

pytestmark = pytest.mark.slow

FIXED_TYPE, LONG_TYPE, LITERAL = {
    "duckdb": ("blob", "blob", "unhex('{}')"),
    "postgres": ("bytea", "bytea", "decode('{}', 'hex')"),
    "spark": ("binary", "binary", "x'{}'"),
}.get(TARGET, ("binary(16)", "blob", "x'{}'"))
# None is valid UTF-8. They differ only in letter case, or in a byte that text would lose or trim.
ANN, BEN, CARA, STAFF, GUEST = USERS = [b"\xff\xfe" * 7 + suffix for suffix in [b"a ", b"A ", b"a\0", b"\0a", b"\\'"]]
TENT, PEGS, LAMP, SOLD_OUT = ITEMS = [b"\x80" + bytes([index]) for index in range(4)]
BASKETS = {ANN: ITEMS, BEN: ITEMS, CARA: [TENT], STAFF: [LAMP], GUEST: [TENT]}


def load_purchases(project, baskets, uninterested):
    sales = [(user, item) for user, items in baskets.items() for item in items]
    for name, rows in {"sales": sales, "uninterested": uninterested}.items():
        project.database.load(name, [], {"user_id": FIXED_TYPE, "item_id": LONG_TYPE})
        values = [", ".join(LITERAL.format(value.hex()) for value in row) for row in rows]
        project.query(f"insert into {project.table(name)} values ({'), ('.join(values)})")
        project.configure(**{name: project.table(name)})


@pytest.fixture(scope="module")
def project(create_project):
    project = create_project(
        items=[{"item_id": item.hex().upper(), "is_available": item != SOLD_OUT} for item in ITEMS]
        + [{"item_id": "tent", "is_available": True}]
    )
    load_purchases(project, BASKETS, [(CARA, LAMP)])
    project.configure(ignored_users=["0x" + STAFF.hex().upper()], guest_ids=[GUEST.hex()])
    project.build_output = project.run().output
    return project


def test_lists_have_the_same_bytes_as_the_sales(project):
    rows = project.rows("user_recommendations")
    assert [(bytes(row["user_id"]), bytes(row["recommended_item_id"]), row["reason"]) for row in rows] == [
        (CARA, PEGS, "also_bought")
    ]
    assert {bytes(row["item_id"]) for row in project.rows("popular_items")} == {TENT, PEGS, LAMP}


def test_settings_and_text_inputs_match_hexadecimal(project):
    audit = {(row["input_name"], row["outcome"]): row["row_count"] for row in project.rows("input_audit")}
    assert audit["sales", "ignored_user"] == 1
    assert audit["items", "unmatched_id"] == 1
    assert "matches no row" not in project.build_output


def test_recommend_takes_and_prints_hexadecimal(project):
    output = project.operation("recommend", {"user": str(uuid.UUID(bytes=CARA))}).output
    assert "unknown" not in output
    assert PEGS.hex() in output
    assert "Popular items instead" in project.operation("recommend", {"item": "tent"}).output


def test_express_erases_a_binary_id(project):
    load_purchases(project, {user: items for user, items in BASKETS.items() if user != CARA}, [(ANN, LAMP)])
    project.express()
    assert project.rows("user_recommendations") == []
