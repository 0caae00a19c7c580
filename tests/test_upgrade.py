"""Today's code on a database that an earlier version built with every input and option."""

import io
import subprocess
import tarfile

import pytest
from support.compare import Build, filter_rows, read_outputs
from support.engines import TARGET
from support.project import ROOT
from support.serving import Account
from support.synthetic import Synthetic, build_order, generate_ids

# The previous release calls md5(), which MySQL 9.6 lacks.
pytestmark = [pytest.mark.parity, pytest.mark.engines("duckdb", "mariadb", "postgres")]

PREVIOUS_COMMIT = "3d3fef3"
INPUTS = Synthetic(18, generate_ids("u", 100), generate_ids("i", 40)).generate_inputs(orders=500)
INPUTS["items"] += [{"item_id": item, "parent_id": "family"} for item in ("i38", "i39")]
HOST_VIEWS = {"shop_list_view": "user_recommendations", "shop_pair_view": "item_similarity_normalized_score"}


@pytest.fixture(scope="module")
def project(create_project, tmp_path_factory):
    """Built by PREVIOUS_COMMIT, which needs a clone with its history, and then pointed at the working tree."""
    directory = tmp_path_factory.mktemp("previous")
    with tarfile.open(
        fileobj=io.BytesIO(subprocess.check_output(["git", "archive", PREVIOUS_COMMIT], cwd=ROOT))
    ) as tar:
        tar.extractall(directory)
    project = create_project(directory, **INPUTS)
    project.configure(similar_users=True, predicted_ratings=True)
    project.run(evaluate=True, candidates=[{"also_bought_beta": 0.2}])
    assert project.rows("evaluation_report")
    for view, source in HOST_VIEWS.items():
        project.query(f"create view {project.table(view)} as select * from {project.table(source)}")
    project.project_directory = ROOT
    return project


@pytest.fixture(scope="module")
def previous_outputs(project):
    return read_outputs(project)


def assert_works_or_asks_for_a_build(result):
    assert result.ok or ("also_bought:" in result.errors and "dbt run" in result.errors), result.output


def test_express_works_or_asks_for_a_build(project, previous_outputs):
    assert_works_or_asks_for_a_build(project.express(succeeds=None))
    assert read_outputs(project) == previous_outputs


@pytest.mark.parametrize("arguments", [{"item": "i3"}, {"user": "u3"}, {"items": ["i3", "i39"]}], ids=str)
def test_recommend_works_or_asks_for_a_build(project, arguments):
    result = project.operation("recommend", arguments, succeeds=None)
    assert_works_or_asks_for_a_build(result)
    assert not result.ok or "also_bought" in result.output.partition("reason")[2]


def test_the_guards_compare_with_the_previous_versions_build(project, previous_outputs):
    project.load_inputs(sales=INPUTS["sales"][: len(INPUTS["sales"]) // 3])
    try:
        assert "half loaded" in project.run(succeeds=False).errors
    finally:
        project.load_inputs(sales=INPUTS["sales"])
    assert read_outputs(project) == previous_outputs


@pytest.fixture(scope="module")
def build(project, previous_outputs):
    """The first new build. On a server, a reader's grants must outlast it."""
    if TARGET == "duckdb":
        return Build(project, project.run())
    with Account(project) as reader:
        reader.grant_select(*previous_outputs)
        result = project.run()
        for name in previous_outputs:
            assert reader.query(f"select * from {project.table(name)}"), name
    return Build(project, result)


def test_the_first_build_equals_the_reference(build):
    build.check()


def test_the_first_build_leaves_no_orphaned_table(project, build):
    relations = {name for name in project.database.relations() if not name.startswith("shop_")}
    assert relations - {"evaluation_report"} == set(build.result.statuses)


def test_the_hosts_views_follow_the_new_tables(project, build):
    for view, source in HOST_VIEWS.items():
        assert project.snapshot(view)[view] == project.snapshot(source)[source]


def test_express_works_after_the_first_build(project, build):
    project.load_inputs(sales=INPUTS["sales"] + build_order("newcomer", "late", ["i3"]))
    project.express()
    assert len(filter_rows(project.rows("user_recommendations"), user_id="newcomer")) == 20
