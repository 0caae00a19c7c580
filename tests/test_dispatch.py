"""A host project extends the package without a fork, and an unknown adapter runs on the defaults."""

import shutil
from collections import defaultdict

import pytest
import yaml
from support.project import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.engines("duckdb")]

CHECK = ("--select", "package:also_bought")
SALES = [{"user_id": user, "item_id": (user * step) % 17} for user in range(1, 41) for step in range(1, 5)]

HOST_MACROS = """
{% macro similarity__dice() %}
    {{ return({'score': '2 * both_count / (item.customers + neighbor.customers)'}) }}
{% endmacro %}

{% macro duckdb__add_indexes(relation, indexes) %}
    {% if model.name == 'item_recommendations' %}
        {% do run_query('create table host_hook_calls as select count(*) as row_count from ' ~ relation) %}
    {% endif %}
{% endmacro %}
"""
CASE_INSENSITIVE_DIALECT = """
{% macro duckdb__get_dialect() %}
    {{ return(dict(also_bought.duckdb__get_dialect(), text='(cast({0} as varchar) collate nocase)')) }}
{% endmacro %}
"""
# dbt-duckdb under another type name, so that no duckdb__ hook of the package applies.
UNKNOWN_ADAPTER = """
from dataclasses import dataclass
from pathlib import Path

from dbt.adapters.base import AdapterPlugin
from dbt.adapters.duckdb import DuckDBAdapter, DuckDBConnectionManager, DuckDBCredentials


@dataclass
class Credentials(DuckDBCredentials):
    type = "unknown"


class Connections(DuckDBConnectionManager):
    TYPE = "unknown"


class UnknownAdapter(DuckDBAdapter):
    ConnectionManager = Connections


Plugin = AdapterPlugin(UnknownAdapter, Credentials, str(Path(__file__).parent / "include"), project_name="dbt_unknown")
"""


@pytest.fixture
def create_host(create_project, tmp_path):
    def create(macros="", **project_file):
        package = tmp_path / "dbt_packages/also_bought"
        for name in ("macros", "models", "seeds", "tests/generic"):
            shutil.copytree(ROOT / name, package / name)
        shutil.copy(ROOT / "dbt_project.yml", package)
        (tmp_path / "packages.yml").write_text("packages: [{local: dbt_packages/also_bought}]")
        (tmp_path / "macros").mkdir()
        (tmp_path / "macros/overrides.sql").write_text(macros)
        dispatch = [{"macro_namespace": "also_bought", "search_order": ["shop", "also_bought"]}]
        project_file |= {"name": "shop", "profile": "also_bought", "dispatch": dispatch}
        (tmp_path / "dbt_project.yml").write_text(yaml.safe_dump(project_file))
        return create_project(tmp_path)

    return create


def test_a_host_overrides_a_hook_and_adds_a_similarity(create_host):
    host = create_host(HOST_MACROS)
    host.load_inputs(sales=SALES)
    host.run(similarity="dice")

    rows = host.rows("item_recommendations")
    assert host.rows("host_hook_calls") == [{"row_count": len(rows)}]
    users = defaultdict(set)
    for row in SALES:
        users[row["item_id"]].add(row["user_id"])
    scored_rows = [row for row in rows if row["score"] is not None]
    assert scored_rows
    for row in scored_rows:
        first, second = users[row["item_id"]], users[row["recommended_item_id"]]
        assert row["score"] == pytest.approx(2 * len(first & second) / (len(first) + len(second)))


def test_the_warehouse_check_fails_when_ids_are_compared_without_case(create_host):
    host = create_host(CASE_INSENSITIVE_DIALECT)
    errors = host.run(*CHECK, check_warehouse=True, succeeds=False).errors
    assert "the warehouse check failed" in errors
    assert "Missing: [A1 a1 3 5 60" in errors
    assert host.database.relations() == set()


def test_the_warehouse_check_refuses_to_reach_a_hosts_tables(create_host):
    host = create_host()
    (host.project_directory / "models").mkdir()
    (host.project_directory / "models/top.sql").write_text("select * from {{ ref('also_bought', 'similar_users') }}")
    assert "must not build model.shop.top" in host.run(check_warehouse=True, succeeds=False).errors

    with (host.project_directory / "dbt_project.yml").open("a") as file:
        file.write("models: {also_bought: {marts: {recommendations: {popular_items: {+alias: bestsellers}}}}}\n")
    assert "the alias bestsellers" in host.run(*CHECK, check_warehouse=True, succeeds=False).errors
    assert host.database.relations() == set()


def test_an_unknown_adapter_passes_the_check_on_the_defaults_after_a_message(create_host, tmp_path):
    from dbt.include import duckdb

    plugin = tmp_path / "plugins/dbt/adapters/unknown"
    shutil.copytree(duckdb.PACKAGE_PATH, plugin / "include")
    for path in [*plugin.glob("include/macros/**/*.sql"), plugin / "include/dbt_project.yml"]:
        text = path.read_text().replace("duckdb__", "unknown__").replace("dbt_duckdb", "dbt_unknown")
        path.write_text(text.replace('adapter="duckdb"', 'adapter="unknown"').replace("='duckdb'", "='unknown'"))
    (plugin / "__init__.py").write_text(UNKNOWN_ADAPTER)
    (plugin / "__version__.py").write_text("version = '1.0.0'")

    host = create_host()
    output = {"type": "unknown", "path": str(host.database.path)}
    (tmp_path / "profiles.yml").write_text(yaml.safe_dump({"also_bought": {"outputs": {"duckdb": output}}}))
    # The defaults call these two functions, which DuckDB has under other names.
    host.query("create macro sha2(text, bits) as sha256(text)")
    host.query("create macro regexp_instr(text, pattern) as cast(regexp_matches(text, pattern) as integer)")

    env = {"PYTHONPATH": str(tmp_path / "plugins"), "DBT_PROFILES_DIR": str(tmp_path)}
    output, _ = host.start("run", *CHECK, check_warehouse=True, env=env).communicate()
    assert "the unknown adapter is not tested" in output, output
    assert "the warehouse check passed on unknown" in output, output


def test_every_hook_is_described():
    directory = ROOT / "macros/adapters/hooks"
    described = {macro["name"] for macro in yaml.safe_load((directory / "_hooks.yml").read_text())["macros"]}
    assert described == {path.stem for path in directory.glob("*.sql")}
