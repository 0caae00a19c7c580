"""Builds on servers and profiles whose settings differ from a new installation's."""

import os
import re
import shutil
import time
import uuid

import pytest
import yaml
from support.engines import TARGET
from support.project import ROOT, DbtProject
from support.serving import SERVERS, Account, copy_project, open_session, repeat_in_background

MYSQL_FAMILY = ("mariadb", "mysql")
SALES = [{"user_id": user, "item_id": (user * step) % 17} for user in range(1, 41) for step in range(1, 5)]
NEW_SALES = [*SALES, {"user_id": 99, "item_id": 1}, {"user_id": 99, "item_id": 2}]


def assert_rebuild_and_express_succeed(project):
    """Express must give a new user a list, and a rebuild must keep one for every user."""

    def get_listed_users():
        return {row["user_id"] for row in project.rows("user_recommendations")}

    project.run()
    assert get_listed_users() == {row["user_id"] for row in SALES}
    project.load_inputs(sales=NEW_SALES)
    for run in (project.express, project.run):
        run()
        assert get_listed_users() == {row["user_id"] for row in NEW_SALES}


def create_project_with_session_setting(create_project, directory, assignment):
    """A session setting has the global one's effect, and leaves tests in other processes alone."""
    hook = {"sql": f"set session {assignment}", "transaction": False}
    return create_project(copy_project(directory, {"+pre-hook": [hook]}), sales=SALES)


def copy_profile(directory, **options):
    profiles = yaml.safe_load((ROOT / "profiles.yml").read_text())
    profiles["also_bought"]["outputs"][TARGET] |= options
    (directory / "profiles.yml").write_text(yaml.safe_dump(profiles))
    return str(directory)


@pytest.mark.engines("mysql")
@pytest.mark.parametrize(
    "assignment",
    [
        # The managed server in CI has both on, where generated keys would hide a missing one.
        pytest.param("sql_require_primary_key = 1, sql_generate_invisible_primary_key = 0", marks=pytest.mark.parity),
        "sql_require_primary_key = 0, sql_generate_invisible_primary_key = 1",
    ],
)
def test_primary_key_settings(create_project, tmp_path, assignment):
    assert_rebuild_and_express_succeed(create_project_with_session_setting(create_project, tmp_path, assignment))


@pytest.mark.engines(*MYSQL_FAMILY)
def test_tables_are_innodb_when_the_default_is_myisam(create_project, tmp_path):
    project = create_project_with_session_setting(create_project, tmp_path, "default_storage_engine = MyISAM")
    assert_rebuild_and_express_succeed(project)
    rows = project.query(
        "select distinct engine as name from information_schema.tables"
        f" where table_schema = '{project.schema}' and table_type = 'BASE TABLE'"
    )
    assert rows == [{"name": "InnoDB"}]


@pytest.fixture(scope="module")
def built_project(create_project):
    project = create_project(sales=SALES)
    project.run()
    return project


@pytest.mark.parity
@pytest.mark.engines(*SERVERS)
def test_readers_wait_under_five_seconds_behind_an_idle_transaction(create_project):
    project = create_project(sales=SALES)
    project.run()
    expected = project.snapshot("popular_items")
    # A new id type makes PostgreSQL alter the table, which is its only step that readers wait for.
    project.load_inputs(sales=[row | {"item_id": f"i{row['item_id']}"} for row in SALES])
    query = f"select * from {project.table('popular_items')}"
    durations = []

    with open_session(project) as idle_reader, open_session(project) as reader:

        def measure_read():
            start = time.monotonic()
            assert reader(query)
            durations.append(time.monotonic() - start)

        idle_reader("begin")
        idle_reader(query)
        with repeat_in_background(measure_read):
            result = project.run(succeeds=False)

    assert 1 < max(durations) < 5
    cause = {"mariadb": "An open transaction has read popular_items", "mysql": "Lock wait timeout"}
    assert cause.get(TARGET, "lock timeout") in result.errors
    assert project.snapshot("popular_items") == expected


@pytest.mark.parity
@pytest.mark.engines(*MYSQL_FAMILY)
def test_the_documented_freshness_check_ignores_the_time_zone(built_project, tmp_path):
    (source,) = re.findall(r"(?s)```yaml\n(version: 2\nsources:.*?)```", (ROOT / "docs/engines.md").read_text())
    (tmp_path / "models").mkdir()
    (tmp_path / "models/freshness.yml").write_text(source)
    shutil.copy(ROOT / "dbt_project.yml", tmp_path)
    monitor = DbtProject(tmp_path, tmp_path)

    def get_statuses(account, time_zone):
        # init_connect runs for unprivileged accounts only, and the condition leaves other tests' accounts alone.
        statement = f"set time_zone = if(user() like '{account.name}@%', '{time_zone}', @@time_zone)"
        built_project.query(f'set global init_connect = "{statement}"')
        assert account.query("select @@time_zone") == [(time_zone,)]
        monitor.dbt("source", "freshness", succeeds=None, env=built_project.database.env | account.env)
        results = yaml.safe_load((monitor.target_path / "sources.json").read_text())["results"]
        return {result["unique_id"].split(".")[-1]: result["status"] for result in results}

    with Account(built_project) as account:
        account.grant_select("build_info")
        try:
            assert get_statuses(account, "+09:00") == {"last_build": "pass", "last_refresh": "pass"}
            built_project.query(f"update {built_project.table('build_info')} set built_at = built_at - interval 4 hour")
            assert get_statuses(account, "-08:00") == {"last_build": "pass", "last_refresh": "error"}
        finally:
            built_project.query("set global init_connect = ''")


@pytest.mark.engines(*MYSQL_FAMILY)
def test_a_shops_view_on_a_managed_view_is_not_replaced(built_project):
    view = built_project.table("recs_all_purchasers")
    built_project.query(f"create view {view} as select * from {built_project.table('item_similarity_score')}")
    assert "was not built by also_bought" in built_project.run(table_prefix="recs_", succeeds=False).errors


@pytest.mark.parity
@pytest.mark.engines("postgres")
def test_a_publication_for_all_tables(tmp_path, monkeypatch):
    """A publication covers one database, so the test has its own."""
    project = DbtProject(tmp_path)
    name, default_name = f"test_{uuid.uuid4().hex[:12]}", os.environ["ALSO_BOUGHT_DATABASE"]
    project.query(f"create database {name}")
    monkeypatch.setenv("ALSO_BOUGHT_DATABASE", name)
    project.env["ALSO_BOUGHT_DATABASE"] = name
    try:
        project.database.create()
        project.query("create publication replicated for all tables")
        project.load_inputs(sales=SALES)
        assert_rebuild_and_express_succeed(project)
    finally:
        monkeypatch.setenv("ALSO_BOUGHT_DATABASE", default_name)
        project.query(f"drop database {name} with (force)")


@pytest.mark.engines("duckdb")
def test_a_reserved_file_name_is_refused(create_project, tmp_path):
    result = create_project().run(succeeds=False, env={"ALSO_BOUGHT_DUCKDB_PATH": str(tmp_path / "main.duckdb")})
    assert "DuckDB reserves the database name main" in result.errors


@pytest.mark.engines("duckdb")
def test_a_database_declared_as_ducklake_is_refused(create_project, tmp_path):
    project = create_project()
    result = project.run(succeeds=False, env={"DBT_PROFILES_DIR": copy_profile(tmp_path, is_ducklake=True)})
    assert "is a DuckLake database" in result.errors
    assert project.database.relations() == set()


@pytest.mark.engines("duckdb")
@pytest.mark.slow
def test_express_is_atomic_with_disable_transactions(create_project, tmp_path):
    project = create_project(sales=SALES)
    project.env["DBT_PROFILES_DIR"] = copy_profile(tmp_path, disable_transactions=True)
    project.run()
    # The new rows violate this index, after the old ones have been deleted.
    project.query("delete from user_recommendations where recommendation_rank > 1")
    project.query("create unique index one_row_per_user on user_recommendations (user_id)")
    expected = project.snapshot()
    project.load_inputs(sales=[*SALES, {"user_id": 1, "item_id": 9}])
    assert "constraint" in project.express(succeeds=False).errors.lower()
    assert project.snapshot() == expected
