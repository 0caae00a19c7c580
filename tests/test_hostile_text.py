"""Text that looks like SQL or Jinja stays text, wherever it enters."""

import csv
import os

import pytest
from support.compare import Build, filter_rows, get_item_ids, read_outputs
from support.engines import TARGET
from support.synthetic import Synthetic, build_sales, generate_ids, get_date

TEXTS = [
    *["it's", "two''quotes", 'say "hi"', "back`tick", "ends\\", "\\'", "\\n", "100%", "%s", "%(id)s", "_", "?", ":id"],
    *["a -- b", "/* a", "a; select 1", "' or '1' = '1", "{{ 6 * 7 }}", "{% if %}", "{# a", "{0}", "${env:HOME}", "$$"],
]
# Every troublesome character at once. dbt itself renders Jinja in a var that names a table.
SPECIAL_CHARACTERS = "'\"`\\%s -- ;"
SALES_COLUMNS = {
    name: f"{name[:4]} {SPECIAL_CHARACTERS} {{{{ 1 }}}}" for name in ["user_id", "item_id", "order_id", "occurred_at"]
}
PASSWORD = "DBT_ENV_SECRET_ALSO_BOUGHT_PASSWORD"


def prefix_texts(prefix):
    return [prefix + text for text in TEXTS]


def format_item_name(item):
    return f"Name {item} {SPECIAL_CHARACTERS}"


def generate_inputs():
    sales = Synthetic(11, TEXTS + generate_ids("u", 10), TEXTS).generate_orders(120)
    sales += build_sales(
        dict.fromkeys(prefix_texts("staff ") + prefix_texts("guest "), TEXTS[:2]),
        order_id=SPECIAL_CHARACTERS,
        occurred_at=get_date(9),
    )
    sales += build_sales({"u1": ["beside"], "u2": ["beside"]}, occurred_at=get_date(9))
    sales += build_sales({"u0": prefix_texts("postage ")}, occurred_at=get_date(9))
    return {
        "sales": sales,
        "items": [{"item_id": item, "name": format_item_name(item)} for item in [*TEXTS, "beside"]],
        "categories": [{"item_id": item, "category_id": item} for item in [*TEXTS, "elsewhere"]]
        + [{"item_id": "beside", "category_id": TEXTS[0]}],
    }


def load_sales(project, rows):
    """Under awkward column names, in a view with an awkward name. Spark allows a table no such name."""
    table = project.table("shop_sales")
    source = table if TARGET == "spark" else project.table(project.database.quote(f"sales.{SPECIAL_CHARACTERS}"))
    if source != table:
        project.query(f"drop view if exists {source}")
    project.database.load("shop_sales", [{SALES_COLUMNS[name]: value for name, value in row.items()} for row in rows])
    if source != table:
        project.query(f"create view {source} as select * from {table}")
    project.inputs["sales"] = rows
    project.configure(sales=source, sales_columns=SALES_COLUMNS)


def move_items_to_file(project):
    path = project.directory / 'it\'s "100%" -- a;b.csv'
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, ["item_id", "name"])
        writer.writeheader()
        writer.writerows(project.inputs["items"])
    project.configure(items=str(path))


@pytest.fixture(scope="module")
def build(create_project):
    rows = generate_inputs()
    project = create_project(items=rows["items"], categories=rows["categories"])
    load_sales(project, rows["sales"])
    if TARGET == "duckdb":
        move_items_to_file(project)
    project.configure(
        guest_ids=prefix_texts("guest "), ignored_users=prefix_texts("staff "), ignored_items=prefix_texts("postage ")
    )
    project.configure(only_categories=TEXTS)
    return Build(project, project.run())


def test_every_table_equals_the_reference(build):
    build.check()
    assert {row["item_id"] for row in build.tables["item_recommendations"]} == {*TEXTS, "beside"}


def test_each_id_in_a_setting_finds_its_rows(build):
    assert "matches no row" not in build.result.output
    for outcome, row_count in [("ignored_user", 2 * len(TEXTS)), ("ignored_item", len(TEXTS))]:
        assert (
            filter_rows(build.tables["input_audit"], input_name="sales", outcome=outcome)[0]["row_count"] == row_count
        )


def test_build_info_keeps_the_settings_as_given(build):
    assert build.settings["only_categories"] == TEXTS


def test_recommend_finds_each_item_of_a_cart(build):
    stranger = f"unknown {SPECIAL_CHARACTERS} {{{{ 6 * 7 }}}}"
    output = build.project.operation("recommend", {"items": [*TEXTS, stranger]}).output
    assert [item for item in TEXTS if f"{format_item_name(item)} ({item})" not in output] == []
    assert f"Item {stranger} is unknown" in output


def test_recommend_prints_one_users_list(build):
    user = "' or '1' = '1"
    output = build.project.operation("recommend", {"user": user}).output
    items = get_item_ids(build.tables["user_recommendations"], user_id=user)
    rows = [line for line in output.splitlines() if "Name " in line]
    assert len(rows) == len(items) > 0
    assert all(format_item_name(item) in row for item, row in zip(items, rows, strict=True))


def test_express_reads_the_same_names(build):
    project, newcomer = build.project, f"new {SPECIAL_CHARACTERS}"
    load_sales(project, project.inputs["sales"] + build_sales({newcomer: TEXTS[:1]}))
    project.express()
    assert get_item_ids(read_outputs(project)["user_recommendations"], user_id=newcomer)


def test_a_message_quotes_a_bad_value_as_it_is(create_project):
    value = f"{{{{ 6 * 7 }}}} {SPECIAL_CHARACTERS}"
    project = create_project(sales=build_sales({"u1": ["a"]}, quantity=value))
    assert f'holds "{value}"' in project.run("--select", "stg_also_bought__sales", succeeds=False).errors


@pytest.mark.engines("mariadb", "mysql", "postgres")
def test_no_password_reaches_a_log_or_an_artifact(create_project):
    project, password = create_project(sales=build_sales({"u1": ["a", "b"]})), os.environ[PASSWORD]
    built = project.run()
    project.dbt("docs", "generate")
    refused = project.dbt("run", env={PASSWORD: f"wrong-{password}"}, succeeds=False)
    files = [path for path in project.directory.rglob("*") if path.is_file()]
    assert {"dbt.log", "manifest.json", "partial_parse.msgpack", "catalog.json"} <= {path.name for path in files}
    assert [path for path in files if password.encode() in path.read_bytes()] == []
    assert password not in built.output + refused.output + str(project.rows("build_info"))
