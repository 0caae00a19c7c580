"""A run writes only to the package's own tables in its own target."""

import shutil

import pytest
import yaml
from support.compare import snapshot_relations
from support.engines import TARGET
from support.project import ROOT
from support.serving import SERVERS
from support.synthetic import Synthetic, build_order, generate_ids

SALES = Synthetic(17, generate_ids("u", 30), generate_ids("i", 20)).generate_orders(80)
HOST_ROWS = [{"item_id": "chosen by hand"}]


def test_a_hosts_table_with_a_models_name_stops_the_run(create_project):
    project = create_project(sales=SALES)
    project.database.load("popular_items", HOST_ROWS)
    errors = project.run(succeeds=False).errors
    assert "popular_items" in errors
    assert "also_bought_table_prefix" in errors
    assert snapshot_relations(project) == {"popular_items": HOST_ROWS}


@pytest.mark.engines("duckdb")
def test_a_hosts_table_with_an_alias_in_any_letter_case_stops_the_run(create_project, tmp_path):
    models = {"also_bought": {"marts": {"recommendations": {"popular_items": {"+alias": "Popular"}}}}}
    settings = {"name": "host", "version": "1.0.0", "config-version": 2, "profile": "also_bought", "models": models}
    (tmp_path / "dbt_project.yml").write_text(yaml.safe_dump(settings))
    (tmp_path / "packages.yml").write_text(yaml.safe_dump({"packages": [{"local": str(ROOT)}]}))
    host = create_project(tmp_path, sales=SALES)
    host.dbt("deps")
    for table_name in ("Popular", "POPULAR"):
        host.database.load(table_name, HOST_ROWS)
        result = host.run(succeeds=None)
        assert host.rows(table_name) == HOST_ROWS
        assert "was not built by also_bought" in result.errors


@pytest.mark.engines("duckdb", *SERVERS)
def test_express_with_defer_does_not_write_to_production(create_project):
    """dbt 1.7 puts the production nodes into `graph`."""
    production = create_project(sales=SALES)
    production.run()
    state = shutil.copytree(production.target_path, production.directory / "state")
    before = snapshot_relations(production)

    production.load_inputs(sales=SALES + build_order("developer", "test", ["i1"]))
    development = {"ALSO_BOUGHT_SCHEMA": "dev" if TARGET == "duckdb" else create_project().schema}
    arguments = ["--select", "tag:also_bought_express", "--defer", "--state", str(state)]
    result = production.run(*arguments, env=development, succeeds=None)
    assert snapshot_relations(production) == before
    assert "no full build" in result.errors
