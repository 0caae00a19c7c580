"""dbt 2, DuckDB 1.x and emulated Snowflake give the same lists as dbt 1.12 on DuckDB."""

import csv
import json
import os
import shutil
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest
import yaml
from support.compare import CAMPAIGN_KEYS, KEYS, TOLERANCE, get_item_ids, read_outputs
from support.demo import read_demo_inputs
from support.engines import DuckDB
from support.project import ROOT, DbtProject

DBT = Path(sys.executable).with_name("dbt")
DBT_2 = ROOT / "scripts/dbt2"
DBT_WITH_DUCKDB_1 = ROOT / ".venvs/duckdb1/bin/dbt"
EXPRESS = ("run", "--select", "tag:also_bought_express")
SETTINGS = {
    "similar_users": True,
    "predicted_ratings": True,
    "history_size": 4,
    "audience_size": 3,
    "max_per_category": 4,
}
INPUTS = read_demo_inputs()
NEW_SALES = [
    INPUTS["sales"][0] | {"user_id": "newcomer", "item_id": item, "order_id": "o", "occurred_at": datetime(2026, 1, 1)}
    for item in ("tent", "novelty")
]


class DuckDbRun(DbtProject):
    """A project on DuckDB whatever the tests' engine is, with CSV inputs, that any dbt executable can run."""

    def __init__(self, directory, executable, schema="main", project_directory=ROOT):
        super().__init__(directory, project_directory)
        self.executable = executable
        self.database = DuckDB(directory)
        self.schema = self.database.schema = schema
        self.env |= self.database.env | {"ALSO_BOUGHT_SCHEMA": schema}

    def table(self, name):
        return f"{self.database.path.stem}.{self.schema}.{name}"

    def load_inputs(self, **inputs):
        for name, rows in inputs.items():
            path = self.directory / f"{name}.csv"
            with path.open("w", newline="") as file:
                writer = csv.DictWriter(file, rows[0])
                writer.writeheader()
                writer.writerows(rows)
            self.configure(**{name: str(path)})

    def dbt(self, *arguments, succeeds=True):
        process = subprocess.run(
            [self.executable, *arguments, "--target", "duckdb", "--vars", json.dumps(self.vars)],
            cwd=self.project_directory,
            env=os.environ | self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert (process.returncode == 0) == succeeds, process.stdout
        return process.stdout


def build_and_refresh(project, *build_arguments):
    """The outputs after a build, and after an express run that follows a new user's order."""
    project.configure(**SETTINGS)
    project.load_inputs(**INPUTS)
    project.dbt(*build_arguments)
    built = read_outputs(project)
    project.load_inputs(sales=INPUTS["sales"] + NEW_SALES)
    project.dbt(*EXPRESS)
    return built, read_outputs(project)


def approximate_floats(row):
    return row | {column: pytest.approx(value, **TOLERANCE) for column, value in row.items() if type(value) is float}


def assert_same_outputs(actual, expected):
    for actual_tables, expected_tables in zip(actual, expected, strict=True):
        assert set(actual_tables) == {*KEYS, *CAMPAIGN_KEYS}
        for name, rows in expected_tables.items():
            assert actual_tables[name] == list(map(approximate_floats, rows)), name


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    built, refreshed = build_and_refresh(DuckDbRun(tmp_path_factory.mktemp("expected"), DBT), "run")
    assert not get_item_ids(built["user_recommendations"], user_id="newcomer")
    assert get_item_ids(refreshed["user_recommendations"], user_id="newcomer")
    return built, refreshed


@pytest.mark.versions
@pytest.mark.engines("duckdb")
def test_dbt_2_builds_tests_and_runs_express(tmp_path, expected):
    project = DuckDbRun(tmp_path, DBT_2)
    assert_same_outputs(build_and_refresh(project, "build"), expected)

    first_item = get_item_ids(expected[1]["item_recommendations"], item_id="tent")[0]
    assert first_item in project.dbt("run-operation", "recommend", "--args", "{item: tent}")
    assert "</html>" in project.dbt("run-operation", "report")
    project.dbt("run-operation", "generate_sales", "--args", "{rows: 100}")
    assert len(project.rows("also_bought__synthetic_sales")) == 100

    # dbt 2 opens no transaction. The new rows violate this index after the old ones have been deleted.
    project.query("delete from user_recommendations where recommendation_rank > 1")
    project.query("create unique index one_row_per_user on user_recommendations (user_id)")
    snapshot = project.snapshot()
    project.load_inputs(sales=[*INPUTS["sales"], *NEW_SALES, NEW_SALES[0] | {"item_id": "camp-stove"}])
    assert "constraint" in project.dbt(*EXPRESS, succeeds=False).lower()
    assert project.snapshot() == snapshot


@pytest.mark.versions
@pytest.mark.engines("duckdb")
def test_dbt_2_passes_the_warehouse_check(tmp_path):
    project = DuckDbRun(tmp_path, DBT_2)
    project.configure(check_warehouse=True)
    assert "the warehouse check passed" in project.dbt("run", "--select", "package:also_bought")


@pytest.mark.versions
@pytest.mark.engines("duckdb")
def test_a_host_builds_the_same_lists_with_the_v2_parser_and_dbt_2(tmp_path):
    host = shutil.copytree(ROOT / "examples/shop", tmp_path / "shop", ignore=shutil.ignore_patterns("dbt_packages"))
    for name in ("analyses", "macros", "models", "seeds", "tests/data", "tests/generic"):
        shutil.copytree(ROOT / name, tmp_path / "package" / name)
    shutil.copy(ROOT / "dbt_project.yml", tmp_path / "package")
    (host / "packages.yml").write_text(yaml.safe_dump({"packages": [{"local": "../package"}]}))
    project = DuckDbRun(tmp_path, DBT_WITH_DUCKDB_1, project_directory=host)
    project.dbt("deps")
    # dbt's own seed materialization fails on a manifest from this build of the parser.
    project.dbt("seed", "--profile", "also_bought")
    project.dbt("run", "--profile", "also_bought", "--use-v2-parser", "--v2-parser", f"{DBT_2} parse")
    snapshot = project.snapshot()
    assert all(snapshot.values())

    project.query("delete from user_recommendations")
    project.executable = DBT_2
    project.dbt("run", "--profile", "also_bought")
    assert project.snapshot() == snapshot


@pytest.mark.versions
@pytest.mark.engines("duckdb")
def test_duckdb_1_with_a_schema_named_like_the_file(tmp_path, expected):
    project = DuckDbRun(tmp_path, DBT_WITH_DUCKDB_1, schema="shop")
    assert project.database.path.stem == project.schema
    assert_same_outputs(build_and_refresh(project, "run"), expected)


@pytest.mark.parity
@pytest.mark.engines("snowflake")
def test_emulated_snowflake_builds_and_runs_express(create_project, expected):
    assert_same_outputs(build_and_refresh(create_project(), "run"), expected)
