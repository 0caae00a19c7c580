"""Values in tables that only look like ids, dates or numbers, and types that only some servers have."""

import os
import uuid
from datetime import datetime
from decimal import Decimal

import pytest

pytestmark = pytest.mark.parity
NOON = datetime(2025, 1, 31, 12)


def run_staging(project, **settings):
    return project.run("--select", "package:also_bought,staging", **settings)


def get_staged(project, name, *columns):
    return {tuple(row[column] for column in columns) for row in project.rows(f"stg_also_bought__{name}")}


def create_rows(columns, *rows):
    return [dict(zip(columns.split(), row, strict=True)) for row in rows]


def test_export_artifacts_are_not_ids_or_dates(create_project):
    project = create_project(
        sales=create_rows(
            "user_id item_id occurred_at quantity",
            ("17850", "1.0", "20250131120000", "1e3"),
            ("17850.0", "1.1", "202501311200", "1.200"),
            ("user_id", "item_id", "occurred_at", "quantity"),
            ("NULL", "NA", "0000-00-00 00:00:00", "0.5"),
            ("NA", "1", "0000-00-00", "2"),
            ("\\N", "N/A", "", "1"),
        ),
        ratings=create_rows(
            "user_id item_id rating", ("7.0", "A", "4.000"), ("ann", "A", "1.500"), ("bo", "A", "2.000")
        ),
        tags=create_rows("tag_id item_id", *((tag, "A") for tag in ["7", "7.0", "new", "old", "red"])),
    )
    run_staging(project)
    assert get_staged(project, "tags", "tag_id") == {("7",), ("new",), ("old",), ("red",)}
    assert get_staged(project, "sales", "user_id", "item_id", "occurred_at", "quantity", "dropped_as") == {
        ("17850", "1.0", NOON, 1000, None),
        ("17850", "1.1", NOON, Decimal("1.2"), None),
        ("user_id", None, None, 1, "missing_item"),
        (None, "NA", None, Decimal("0.5"), None),
        (None, "1", None, 2, None),
        (None, None, None, 1, "missing_item"),
    }
    assert get_staged(project, "ratings", "user_id", "rating") == {("7.0", 4), ("ann", Decimal("1.5")), ("bo", 2)}


def test_rounded_ids_and_ambiguous_points_are_errors(create_project):
    project = create_project(
        sales=create_rows("user_id item_id", ("a+b@example.com", "1E+A")),
        tags=create_rows("tag_id item_id", ("t", "4901234567894"), ("t", "4,90123E+12")),
        ratings=create_rows("user_id item_id rating", ("u", "A", "1.200"), ("u", "B", "3")),
    )
    result = run_staging(project, succeeds=False)
    assert result.statuses["stg_also_bought__sales"] == "success"
    assert 'holds "4,90123E+12". A spreadsheet has rounded' in result.errors
    assert 'holds "1.200". The point may separate thousands' in result.errors


@pytest.mark.engines("mariadb", "mysql")
def test_zero_dates_and_bit_flags(create_project):
    project = create_project()
    project.database.load(
        "sales", [], {"user_id": "int", "item_id": "int", "occurred_at": "datetime", "is_delete": "bit(1)"}
    )
    project.database.load("tags", [], {"tag_id": "int", "item_id": "int", "occurred_at": "date"})
    project.query(f"insert ignore into {project.table('sales')} values (1, 1, '0000-00-00', 0), (1, 2, '{NOON}', 1)")
    project.query(f"insert ignore into {project.table('tags')} values (1, 1, '0000-00-00'), (1, 2, '2025-01-00')")
    run_staging(project, sales=project.table("sales"), tags=project.table("tags"))
    assert get_staged(project, "sales", "item_id", "occurred_at", "is_delete") == {(1, None, 0), (2, NOON, 1)}
    assert get_staged(project, "tags", "item_id", "occurred_at") == {(1, None), (2, None)}


@pytest.mark.engines("postgres")
@pytest.mark.parametrize(
    ("encoding", "padded_id", "expected_id"),
    [("EUC_JP", "\u3000鍋 ", "鍋"), ("LATIN1", "\u00a0voilà ", "voilà"), ("SQL_ASCII", "\tvoilà ", "voilà")],
)
def test_text_ids_in_a_database_that_is_not_utf8(create_project, monkeypatch, encoding, padded_id, expected_id):
    admin_database = create_project().database
    database_name = f"test_{uuid.uuid4().hex}"
    admin_database.query(f"create database {database_name} encoding '{encoding}' locale 'C' template template0")
    try:
        with monkeypatch.context() as patch:
            patch.setitem(os.environ, "ALSO_BOUGHT_DATABASE", database_name)
            patch.setitem(os.environ, "PGCLIENTENCODING", "UTF8")
            project = create_project(
                sales=create_rows(
                    "user_id item_id quantity", *((user, item, "1") for user in "ab" for item in [padded_id, "lid"])
                )
            )
            project.run(env={"ALSO_BOUGHT_DATABASE": database_name, "PGCLIENTENCODING": encoding})
            rows = project.rows("item_recommendations")
    finally:
        admin_database.query(f"drop database {database_name} with (force)")
    assert {(row["item_id"], row["recommended_item_id"]) for row in rows} == {
        (expected_id, "lid"),
        ("lid", expected_id),
    }


@pytest.mark.engines("mariadb", "mysql", "postgres")
def test_recommend_gives_popular_items_for_an_id_of_another_type(create_project):
    project = create_project()
    rows = create_rows("user_id item_id", *((user, item) for user in range(2) for item in range(2)))
    project.database.load("sales", rows, {"item_id": "smallint"})
    project.run(sales=project.table("sales"))
    for arguments in [{"user": "A1"}, {"items": ["A1", "99999999999"]}]:
        assert "Popular items instead" in project.operation("recommend", arguments).output
