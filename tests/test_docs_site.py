"""The dbt docs of the demo, with every optional model switched on."""

import json
import os
import re
import statistics
import subprocess
from contextlib import closing

import pytest
from reference.purchases import PurchaseData
from support.browser import open_chromium, serve_directory
from support.compare import KEYS, LISTS, PAIR, filter_rows
from support.demo import read_demo_inputs
from support.project import ROOT

pytestmark = pytest.mark.engines("duckdb")

# dbt's index.html asks for these images by their unrendered templates, in any project.
DBT_SITE_ERRORS = re.compile(r"(getIcon\(item\.type|favicons/favicon\.ico).* 404 ")


@pytest.fixture(scope="module")
def project(create_project):
    project = create_project()
    project.configure(evaluate=True, similar_users=True, predicted_ratings=True, audience_size=3)
    project.results = {node["unique_id"]: node["status"] for node in project.dbt("build").nodes}
    project.dbt("docs", "generate")
    return project


@pytest.fixture(scope="module")
def manifest(project):
    return project.manifest()


@pytest.fixture(scope="module")
def home_page(manifest):
    return manifest["docs"]["doc.also_bought.__also_bought__"]["block_contents"]


def get_nodes(manifest, *kinds):
    return [node for node in manifest["nodes"].values() if node["resource_type"] in kinds]


def test_the_demo_fills_every_list_and_can_be_evaluated(project):
    assert [name for name in [*LISTS, "evaluation_report"] if not project.rows(name)] == []


def test_the_unit_tests_pass_and_cover_the_four_tables(project, manifest):
    unit_tests = manifest["unit_tests"].values()
    assert {test["model"] for test in unit_tests} == {
        "int_also_bought__item_pairs",
        *(name for name in KEYS if KEYS[name] == PAIR),
    }
    assert [project.results[test["unique_id"]] for test in unit_tests] == ["pass"] * len(unit_tests)


def test_only_the_marts_are_public(manifest):
    for node in get_nodes(manifest, "model"):
        assert (node["access"] == "public") == (node["fqn"][1] == "marts"), node["name"]


def test_no_metadata_field_is_empty(manifest):
    for node in get_nodes(manifest, "model"):
        assert all(node["meta"].values()) and all(node["config"]["meta"].values()), node["name"]


def test_operations_and_similarities_are_described_with_their_arguments(manifest):
    for macro in manifest["macros"].values():
        if macro["name"] in ("recommend", "export", "report", "generate_sales") or macro["name"].startswith(
            "similarity__"
        ):
            parameters = re.search(r"macro \w+\((.*?)\)", macro["macro_sql"])[1]
            assert macro["description"], macro["name"]
            assert [argument["name"] for argument in macro["arguments"]] == re.findall(r"(\w+)=", parameters)


def test_every_description_starts_with_its_grain(manifest):
    disabled = {path.stem for path in (ROOT / "models").rglob("*.sql")}
    disabled -= {node["name"] for node in get_nodes(manifest, "model")}
    assert disabled == {"also_bought__warehouse_check", *(path.stem for path in ROOT.glob("models/*/stores/*.sql"))}
    described = get_nodes(manifest, "model", "seed", "analysis")
    assert [node["name"] for node in described if not node["description"].startswith("One row")] == []


def test_the_described_columns_are_the_built_ones(project, manifest):
    catalog = json.loads((project.target_path / "catalog.json").read_text())["nodes"]
    built, described = set(), set()
    for node in get_nodes(manifest, "model", "seed"):
        if node["unique_id"] in catalog:
            columns = catalog[node["unique_id"]]["columns"]
        else:
            # Ephemeral models leave no relation.
            with closing(project.database.connect()) as connection:
                columns = connection.sql(node["compiled_code"]).columns
        built |= {f"{node['name']}.{name}" for name in columns}
        described |= {f"{node['name']}.{name}" for name, column in node["columns"].items() if column["description"]}
    # test_features.py covers the columns that need also_bought_by_store.
    missing = [name for name in described - built if not name.endswith((".store_id", ".store_key"))]
    assert (sorted(built - described), sorted(missing)) == ([], []), "not described, and not built"


def test_every_shared_definition_is_used(manifest):
    blocks = {doc["name"] for doc in manifest["docs"].values() if doc["package_name"] == "also_bought"}
    properties = "".join(path.read_text() for path in (ROOT / "models").rglob("*.yml"))
    assert blocks - set(re.findall(r'doc\("(also_bought_\w+)"\)', properties)) == {"__also_bought__"}


def test_the_home_page_links_to_nodes_that_exist(manifest, home_page):
    links = set(re.findall(r"\(#!/\w+/([\w.]+)\)", home_page))
    assert {node["unique_id"] for node in get_nodes(manifest, "analysis")} <= links <= set(manifest["nodes"])


def test_the_home_page_works_its_pair_correctly(project, home_page):
    buyers = PurchaseData(read_demo_inputs(), project.built_settings()).buyers
    lantern, tent = ({user_id for _, user_id in buyers[item]} for item in ("lantern", "tent"))
    scores = [row["similarity_score"] for row in project.rows("item_similarity_score")]
    mean, deviation = statistics.mean(scores), statistics.pstdev(scores)

    def built(table, column):
        (row,) = filter_rows(project.rows(table), target_item_id="lantern", counter_item_id="tent")
        return row[column]

    both, either = built("both_items_purchasers", "both_purchasers"), built("all_purchasers", "all_purchasers")
    score = built("item_similarity_score", "similarity_score")
    normalized = built("item_similarity_normalized_score", "similarity_score")
    for text in [
        f"| both | {' '.join(sorted(lantern & tent))} |",
        f"| only `lantern` | {' '.join(sorted(lantern - tent))} |",
        f"| only `tent` | {' '.join(sorted(tent - lantern))} |",
        f"| **{both}** |",
        f"| {len(lantern)} + {len(tent)} - {both} = **{either}** |",
        f"| {both} / {either} = **{score:.4f}** |",
        f"| ({score:.4f} - {mean:.4f}) / (10 x {deviation:.4f}) + 0.5 = **{normalized:.3f}** |",
        f"{len(scores)} pairs have a mean score of {mean:.4f} and a standard deviation of {deviation:.4f}",
    ]:
        assert text in home_page


@pytest.mark.browser
def test_a_reader_goes_from_the_home_page_to_a_model_and_its_lineage(project, tmp_path):
    """Leaves a screenshot of each step in tmp_path."""
    subprocess.run([ROOT / "scripts" / "set_home_page"], env=os.environ | project.env, check=True)
    with serve_directory(project.target_path) as url, open_chromium(tmp_path / "profile") as browser:

        def find(xpath):
            return browser.find_element("xpath", xpath)

        browser.get(url)
        assert find("//h2[. = 'One pair by hand']").is_displayed()
        browser.save_screenshot(tmp_path / "home.png")

        find("//td/a[. = 'item_similarity_score']").click()
        find("//column-details//td[contains(., 'Jaccard')]")
        columns = find("//column-details").text
        assert all(name in columns for name in ["target_item_id", "both_purchasers", "all_purchasers"])
        assert "One row per pair" in find("//section[div[@id = 'description']]").text
        find("//reference-list//a[contains(., 'Tests')]").click()
        assert find("//reference-list//a[contains(., 'similarity_score_is_within_bounds')]").is_displayed()
        browser.save_screenshot(tmp_path / "model.png")

        find("//*[contains(@class, 'launcher-btn')]//a").click()
        find("//*[@id = 'cy']//canvas")
        # The graph is a canvas, so its nodes come from Cytoscape, which draws it.
        drawn = browser.execute_async_script("""
            const done = arguments[0];
            setInterval(() => {
                const nodes = document.getElementById('cy')._cyreg.cy.nodes(':visible');
                if (nodes.length) done(nodes.map(node => node.data('label')));
            }, 500);
        """)
        assert {"all_purchasers", "item_similarity_normalized_score"} <= set(drawn)
        browser.save_screenshot(tmp_path / "lineage.png")

        errors = [entry["message"] for entry in browser.get_log("browser") if entry["level"] == "SEVERE"]
        assert [error for error in errors if not DBT_SITE_ERRORS.search(error)] == []
