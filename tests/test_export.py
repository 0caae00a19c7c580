"""Lists written to files by `run-operation export`."""

import csv
import json
import shutil
from contextlib import closing

import pytest

files_only = pytest.mark.engines("duckdb")
FORMULAS = ["=1+1", "+A1", "-A1", "@SUM(A1)"]
PLAIN = ["-5", "10", "9", 'a,"b"', "鍋"]
KEYS = {
    "item_recommendations": "item_id, ",
    "item_neighbors": "item_id, ",
    "user_recommendations": "user_id, ",
    "popular_items": "",
    "trending_items": "",
    "popular_items_by_category": "category_id, ",
    "bought_together": "item_id, ",
    "buy_again": "user_id, ",
    "similar_users": "user_id, ",
}


@pytest.fixture(scope="module")
def project(create_project):
    """Built with vars that the operations are not given, but for the prefix."""
    items = FORMULAS + PLAIN
    project = create_project(
        sales=[{"user_id": user, "item_id": items[(user + step) % 9]} for user in range(20) for step in range(3)],
        categories=[{"item_id": item, "category_id": "=all"} for item in items],
    )
    project.run(table_prefix="my_", similar_users=True)
    project.vars.clear()
    project.configure(table_prefix="my_")
    return project


def get_stored_rows(project, name):
    return project.query(f"select * from my_{name} order by {KEYS[name]}recommendation_rank")


def get_export_error(project, arguments, **settings):
    return project.dbt("run-operation", "export", "--args", json.dumps(arguments), succeeds=False, **settings).output


def format_cell(value):
    return "" if value is None else f"'{value}" if value in [*FORMULAS, "=all"] else str(value)


@files_only
def test_csv_holds_each_list_in_order_and_no_formula(project):
    directory = project.directory / "new" / "it's 100% -- \"out\" \\ ');"
    project.operation("export", {"to": str(directory), "format": "csv"})
    assert {path.name for path in directory.iterdir()} == {f"my_{name}.csv" for name in KEYS}
    for name in KEYS:
        with (directory / f"my_{name}.csv").open(newline="", encoding="utf-8") as file:
            rows = csv.DictReader(file)
            assert "recommendation_rank" in rows.fieldnames
            assert list(rows) == [
                {key: format_cell(value) for key, value in row.items()} for row in get_stored_rows(project, name)
            ]
    assert {row["item_id"] for row in get_stored_rows(project, "popular_items")} == {*FORMULAS, *PLAIN}


@files_only
def test_parquet_keeps_values_and_replaces_only_its_own_files(project):
    directory = project.directory / "parquet"
    directory.mkdir()
    (directory / "notes.txt").write_text("mine")
    (directory / "my_popular_items.parquet").write_text("old")
    project.operation("export", {"to": f"{directory}/", "format": "parquet"})
    assert (directory / "notes.txt").read_text() == "mine"
    for name in KEYS:
        assert project.query(f"select * from '{directory}/my_{name}.parquet'") == get_stored_rows(project, name)


@files_only
def test_invalid_arguments_are_named_and_write_nothing(project):
    directory = project.directory / "never"
    assert "Set it to csv, parquet or duckdb" in get_export_error(project, {"to": str(directory), "format": "xlsx"})
    assert "Run dbt run first" in get_export_error(project, {"to": str(directory)}, table_prefix=None)
    assert not directory.exists()


def connect_read_only(path):
    import duckdb

    return closing(duckdb.connect(path, read_only=True))


def read_database(path):
    with connect_read_only(path) as connection:
        names = [name for (name,) in connection.execute("select table_name from information_schema.tables").fetchall()]
        return {name: connection.execute(f"select * from {name}").fetchall() for name in names}


@files_only
def test_database_has_the_lists_and_build_info_alone(project):
    path = project.directory / "it's [new]" / "next.duckdb"
    for _ in range(2):
        project.operation("export", {"to": str(path), "format": "duckdb"})
    expected = {f"my_{name}": get_stored_rows(project, name) for name in KEYS} | {
        "my_build_info": project.rows("my_build_info")
    }
    assert read_database(path) == {name: [tuple(row.values()) for row in rows] for name, rows in expected.items()}
    assert list(path.parent.iterdir()) == [path]
    assert not list(project.target_path.rglob("*.duckdb*"))


@files_only
def test_database_is_replaced_under_a_reader_and_keeps_no_erased_id(create_project):
    users = ["erased@example.com", "ignored@example.com", *(f"user{index}" for index in range(10))]
    sales = [{"user_id": user, "item_id": (index + step) % 5} for index, user in enumerate(users) for step in range(2)]
    project = create_project(sales=sales)
    path = project.directory / "next.duckdb"
    project.configure(ignored_users=[users[1]])
    project.run()
    project.operation("export", {"to": str(path), "format": "duckdb"})
    assert users[0].encode() in path.read_bytes()

    project.load_inputs(sales=sales[2:])
    project.express()
    with connect_read_only(path) as reader:
        project.operation("export", {"to": str(path), "format": "duckdb"})
        assert (users[0],) in reader.execute("select user_id from user_recommendations").fetchall()
    assert {row[0] for row in read_database(path)["user_recommendations"]} == set(users[2:])
    assert b"@example.com" not in path.read_bytes()


@files_only
def test_database_export_replaces_no_other_file(project):
    working = project.database.path
    copy, text, pending = (project.directory / f"{name}.duckdb" for name in ["copy", "text", "pending"])
    shutil.copy(working, copy)
    text.write_text("notes")
    pending.with_suffix(".duckdb.wal").touch()
    contents = {path: path.read_bytes() for path in [copy, text]}
    expected_messages = {
        working: "is the working database",
        f"{working.parent}/./{working.name}": "already attached",
        copy: "is not an export",
        text: "not a valid DuckDB database",
        pending: "pending.duckdb.wal exists",
        project.directory: "ends in .duckdb",
    }
    for path, message in expected_messages.items():
        assert message in get_export_error(project, {"to": str(path), "format": "duckdb"})
    assert {path: path.read_bytes() for path in contents} == contents
    assert not pending.exists()
    assert project.rows("my_int_also_bought__purchases")


@pytest.mark.engines("mariadb", "mysql", "postgres", "spark")
def test_servers_say_that_they_cannot_export(create_project):
    assert "export cannot write files" in get_export_error(create_project(), {"to": "out"})
