"""Inputs that are not plain tables, and the staging SQL outside a build, in a host project."""

import shutil
from contextlib import closing
from datetime import date, datetime

import pytest
import yaml
from support.engines import TARGET
from support.project import ROOT

pytestmark = pytest.mark.slow

STAGING = ["--select", "package:also_bought,staging"]
# dbt-mysql needs dbt 1.7, which has neither --empty nor --sample.
needs_current_dbt = pytest.mark.engines("duckdb", "postgres", "spark")
MODELS = {
    "lines": "{{ config(materialized='ephemeral') }} select * from {{ source('shop', 'orders') }} -- every line",
    "paid_lines": """{{ config(materialized='ephemeral') }}
        with paid as (select * from {{ ref('lines') }} where quantity > 0)
        select user_id, item_id, occurred_at, quantity from paid""",
    "stock": "{{ config(materialized='ephemeral') }} select item_id, 1 as is_available from {{ ref('lines') }}",
    "not_built": "select 1 as user_id, 2 as item_id",
}
ORDERS = [
    {"user_id": f"{user}.0", "item_id": item, "occurred_at": date(2025, user, 1), "quantity": quantity}
    for user, item, quantity in [(1, 10, 2), (1, 20, 1), (2, 10, 1), (2, 20, 1), (3, 10, 1), (3, 30, 0)]
]


def format_ref(name):
    return f"{{{{ ref('shop', '{name}') }}}}"


def format_source(name):
    return f"{{{{ source('shop', '{name}') }}}}"


@pytest.fixture
def host(create_project, tmp_path):
    host = create_project(tmp_path)
    host.database.load("orders", ORDERS)
    package_directory = tmp_path / "dbt_packages" / "also_bought"
    for name in ["macros", "models", "seeds"]:
        shutil.copytree(ROOT / name, package_directory / name)
    shutil.copy(ROOT / "dbt_project.yml", package_directory)

    (tmp_path / "dbt_project.yml").write_text("{name: shop, profile: also_bought, config-version: 2}")
    (tmp_path / "packages.yml").write_text("packages: [{local: dbt_packages/also_bought}]")
    (tmp_path / "models").mkdir()
    for name, sql in MODELS.items():
        (tmp_path / "models" / f"{name}.sql").write_text(sql)
    (tmp_path / "sales.csv").write_text("Sales\nuser_id,item_id,occurred_at\n007,1.10,01/02/2025\n8,1.1,31/01/2025\n")
    (tmp_path / "marks.csv").write_text("user_id|item_id\n8|1.10\n")
    locations = {
        "path": "sales.csv",
        "reader": "read_csv('marks.csv', delim = '|')",
        "absent": "read_csv('absent.csv', delim = '|')",
    }
    tables = [{"name": name, "config": {"meta": {"external_location": value}}} for name, value in locations.items()]
    tables = [{"name": "orders", "config": {"event_time": "occurred_at"}}, *(tables if TARGET == "duckdb" else [])]
    sources = {"version": 2, "sources": [{"name": "shop", "schema": host.schema, "tables": tables}]}
    (tmp_path / "models" / "sources.yml").write_text(yaml.safe_dump(sources))
    return host


def get_values(rows, *columns):
    return sorted(tuple(row[column] for column in columns) for row in rows)


def query_compiled(host, name):
    return host.query(host.manifest()["nodes"][f"model.also_bought.stg_also_bought__{name}"]["compiled_code"])


def test_ephemeral_models_feed_staging_a_build_and_express(host):
    if TARGET in ["mariadb", "mysql"]:
        # A column default that MySQL's own sql_mode rejects in a new table, as in WordPress.
        with closing(host.database.connect()) as connection, closing(connection.cursor()) as cursor:
            cursor.execute("set sql_mode = ''")
            cursor.execute(f"alter table {host.table('orders')} modify occurred_at date not null default '0000-00-00'")
    host.configure(sales=format_ref("paid_lines"), items=format_ref("stock"))
    expected = [(row["user_id"][0], row["item_id"], row["quantity"]) for row in ORDERS if row["quantity"]]
    for selector in [STAGING, ["--select", "package:also_bought"]]:
        host.run(*selector)
        assert get_values(host.rows("stg_also_bought__sales"), "user_id", "item_id", "quantity") == expected
    assert ("3", 20, "also_bought") in get_values(
        host.rows("user_recommendations"), "user_id", "recommended_item_id", "reason"
    )

    host.database.load("orders", [*ORDERS, ORDERS[4] | {"item_id": 20}])
    host.express()
    assert ("3", 20) not in get_values(host.rows("user_recommendations"), "user_id", "recommended_item_id")
    assert not [name for name in host.database.relations() if "__tmp_" in name]


def test_compiled_staging_sql_returns_the_staged_rows(host):
    host.database.load("marks", [{"user_id": "1.0", "item_id": "20"}, {"user_id": "2", "item_id": "30.0"}])
    host.configure(sales=format_source("orders"), uninterested=host.table("marks"))
    # An input or a staged table that does not exist yet fails nothing.
    host.dbt("compile", *STAGING, items=format_ref("not_built"), tags=format_ref("stock"), ratings="absent.csv")
    compiled_sales = query_compiled(host, "sales")

    host.run(*STAGING)
    host.dbt("compile", *STAGING)
    assert sorted(compiled_sales, key=repr) == sorted(host.rows("stg_also_bought__sales"), key=repr)
    assert get_values(compiled_sales, "user_id", "item_id")[0] == ("1", 10)
    assert get_values(query_compiled(host, "uninterested"), "user_id", "item_id") == [("1", 20), ("2", 30)]


@needs_current_dbt
def test_empty_and_sample_filter_the_inputs(host):
    host.configure(sales=format_source("orders"))
    files = {"uninterested": "marks.csv", "items": format_source("path")} if TARGET == "duckdb" else {}
    host.run(*STAGING, "--empty", tags=format_ref("paid_lines"), tags_columns={"tag_id": "quantity"}, **files)
    for name in ["sales", "tags", *files]:
        assert host.rows(f"stg_also_bought__{name}") == []

    host.run(*STAGING, "--sample", "{'start': '2025-01-15', 'end': '2025-02-15'}")
    assert get_values(host.rows("stg_also_bought__sales"), "user_id", "item_id") == [("2", 10), ("2", 20)]


@pytest.mark.engines("duckdb")
def test_external_sources_keep_ids_as_text(host, monkeypatch):
    host.configure(sales=format_source("path"), uninterested=format_source("reader"))
    expected = [("007", "1.10", datetime(2025, 2, 1)), ("8", "1.1", datetime(2025, 1, 31))]
    host.dbt("compile", *STAGING, items=format_source("absent"))
    monkeypatch.chdir(host.project_directory)
    assert get_values(query_compiled(host, "sales"), "user_id", "item_id", "occurred_at") == expected

    host.run(*STAGING)
    assert get_values(host.rows("stg_also_bought__sales"), "user_id", "item_id", "occurred_at") == expected
    assert get_values(host.rows("stg_also_bought__uninterested"), "user_id", "item_id") == [("8", "1.10")]
