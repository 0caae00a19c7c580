"""examples/shop, copied out of the checkout, installs the working tree as a package."""

import csv
import re
import shutil
import subprocess
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
import yaml
from support.compare import get_item_ids, read_outputs
from support.host import EXAMPLE, write_project_file
from support.project import ROOT

# One engine for each version of dbt.
pytestmark = pytest.mark.engines("duckdb", "mariadb")

OWN_RELATIONS = {"order_lines", "paid_order_lines", "units_sold"}


def run_git(directory, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    return subprocess.check_output(["git", *identity, *arguments], cwd=directory, text=True)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, uncommitted changes included, as a repository with the tag `release`."""
    directory = tmp_path_factory.mktemp("repository")
    for name in run_git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0"):
        if (ROOT / name).is_file():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, directory / name)
    for command in ["init --quiet", "add --all", "commit --quiet --message release", "tag release"]:
        run_git(directory, *command.split())
    return directory


@pytest.fixture(scope="module")
def tarball_url(repository):
    subprocess.run(["make", "--silent", "package"], cwd=repository, check=True)
    handler = partial(SimpleHTTPRequestHandler, directory=repository / "target")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/also_bought.tar.gz"
        server.shutdown()


@pytest.fixture(scope="module")
def create_host(create_project, repository, tmp_path_factory):
    def create(package):
        directory = shutil.copytree(repository / "examples" / "shop", tmp_path_factory.mktemp("host") / "shop")
        (directory / "packages.yml").write_text(yaml.safe_dump({"packages": [package]}))
        host = create_project(directory)
        host.env["no_proxy"] = "127.0.0.1"
        write_project_file(host)
        host.dbt("deps")
        return host

    return create


def find_warnings(result):
    """dbt 1.7 announces its own age in any project, and data_warnings is a model."""
    lines = re.findall(r"(?i).*(?:(?<!data_)warning|deprecat|\bwarn\b(?!=0)).*", result.output)
    return [line for line in lines if "This version of dbt is deprecated" not in line]


def assert_lists_of_the_example(rows):
    with (EXAMPLE / "seeds" / "order_lines.csv").open() as file:
        paid = {row["sku"] for row in csv.DictReader(file) if row["status"] == "paid"}
    assert {row["item_id"] for row in rows} == paid
    assert set(get_item_ids(rows, item_id="tea", reason="also_bought")) == {"teapot", "honey"}


@pytest.fixture(scope="module")
def host(create_host, repository):
    return create_host({"git": repository.as_uri(), "revision": "release"})


@pytest.fixture(scope="module")
def unconfigured(host):
    """The result of `dbt build`, and the relations and nodes that there are after `dbt docs generate`."""
    write_project_file(host, vars={})
    results = [host.dbt("build"), host.dbt("docs", "generate")]
    return results, host.database.relations(), host.manifest()


@pytest.fixture(scope="module")
def configured(host, unconfigured):
    write_project_file(host)
    return host.dbt("build"), host.manifest()


def test_unconfigured_it_adds_no_node_and_no_relation(unconfigured):
    _, relations, manifest = unconfigured
    assert relations == OWN_RELATIONS
    assert "macro.also_bought.configure_model" in manifest["macros"]
    for kind in ["nodes", "sources", "exposures", "unit_tests"]:
        assert [name for name in manifest.get(kind, {}) if ".also_bought." in name] == []


def test_it_adds_no_warning(unconfigured, configured):
    for result in [*unconfigured[0], configured[0]]:
        assert find_warnings(result) == []


def test_the_host_keeps_its_docs_home_page(configured):
    """The docs site shows any package's __overview__ in place of dbt's own."""
    _, manifest = configured
    assert [name for name in manifest["docs"] if name.endswith(".__overview__")] == ["doc.dbt.__overview__"]


def test_the_host_can_ref_only_the_marts(host, configured):
    path = host.project_directory / "models" / "reader.sql"
    path.write_text("{{ ref('also_bought', 'popular_items') }} {{ ref('also_bought', 'int_also_bought__items') }}")
    try:
        assert "int_also_bought__items, which is not allowed" in host.dbt("parse", succeeds=False).output
    finally:
        path.unlink()


def test_from_git_it_builds_the_lists_from_the_hosts_model(host, configured):
    _, manifest = configured
    assert_lists_of_the_example(host.rows("item_recommendations"))
    assert "model.shop.paid_order_lines" in manifest["parent_map"]["model.also_bought.stg_also_bought__sales"]
    assert [name for name in host.database.relations() if "demo" in name] == []


def assert_only_the_package_fails(host, phrase, **settings):
    before = read_outputs(host)
    result = host.run(succeeds=False, **settings)
    assert phrase in result.errors
    assert (result.statuses["paid_order_lines"], result.statuses["units_sold"]) == ("success", "success")
    assert read_outputs(host) == before


@pytest.mark.slow
def test_a_half_loaded_input_stops_only_the_package(host, configured):
    lines = host.table("order_lines")
    host.query(f"update {lines} set status = 'loading' where status = 'paid' and order_id > 1002")
    try:
        assert_only_the_package_fails(host, "half loaded")
    finally:
        host.query(f"update {lines} set status = 'paid' where status = 'loading'")


@pytest.mark.slow
def test_a_table_with_one_of_our_names_stops_only_the_package(host, configured):
    own = [{"item_id": "staff pick"}]
    host.database.load("recs_popular_items", own)
    assert_only_the_package_fails(host, "was not built by also_bought", table_prefix="recs_")
    assert host.rows("recs_popular_items") == own


@pytest.mark.slow
def test_a_project_wide_materialization_stops_only_the_package(host, configured):
    """dbt lets it override a package's own, which would bypass every other stop."""
    write_project_file(host, models={"+materialized": "view"})
    try:
        assert_only_the_package_fails(host, "+materialized")
    finally:
        write_project_file(host)


@pytest.mark.slow
def test_from_a_tarball_it_builds_in_the_schema_that_the_host_chooses(create_host, tarball_url):
    host = create_host({"tarball": tarball_url, "name": "also_bought"})
    write_project_file(host, models={"also_bought": {"+schema": "recs"}})
    own_schema = host.schema
    try:
        assert find_warnings(host.dbt("build")) == []
        assert host.database.relations() == OWN_RELATIONS
        assert_lists_of_the_example(host.query(f"select * from {own_schema}_recs.item_recommendations"))
        assert "teapot" in host.operation("recommend", {"item": "tea"}).output
    finally:
        host.database.schema = f"{own_schema}_recs"
        host.database.drop()
        host.database.schema = own_schema
