"""dbt's own workflows in a host project: CI against production's state, schedulers, hooks and previews."""

import json
from graphlib import TopologicalSorter

import pytest
from support.compare import LISTS, get_item_ids, read_outputs
from support.host import HostProject, write_project_file
from support.synthetic import Synthetic

pytestmark = [pytest.mark.slow, pytest.mark.engines("duckdb", "mariadb", "mysql", "postgres")]
requires_empty_flag = pytest.mark.engines("duckdb", "postgres")  # dbt 1.7 has no --empty.

ITEM_PAIRS = "int_also_bought__item_pairs"
# One candidate is enough, beside the three that every evaluation has.
EVALUATION = {"evaluate": True, "candidates": [{"also_bought_alpha": 0.9}]}


@pytest.fixture(scope="module")
def create_host(create_project, tmp_path_factory):
    sibling, hosts = create_project(), []

    def create(name):
        hosts.append(HostProject(tmp_path_factory.mktemp(name), sibling, name))
        return hosts[-1]

    yield create
    for host in hosts:
        host.database.drop()


@pytest.fixture(scope="module")
def production(create_host):
    """No test may change it."""
    host = create_host("production")
    host.configure(**EVALUATION)
    host.dbt("build")
    host.state = host.directory / "state"
    host.target_path.copy(host.state)
    host.outputs, host.info = read_outputs(host), host.rows("build_info")
    return host


def assert_unchanged(production):
    assert read_outputs(production) == production.outputs
    assert production.rows("build_info") == production.info


def get_models(host):
    return {id: node for id, node in host.manifest()["nodes"].items() if node["resource_type"] == "model"}


def get_top_ranks(rows, size):
    return [row for row in rows if row["recommendation_rank"] <= size]


def test_the_evaluation_scores_sales_that_come_from_a_ref(production):
    report = {row["candidate"]: row for row in production.rows("evaluation_report")}
    assert report["current"]["users"] >= 20
    assert report["current"]["ndcg"] > report["popularity"]["ndcg"] > 0


def test_a_model_inserted_into_the_scoring_path_leaves_the_evaluation_unchanged(create_host, production):
    host = create_host("inserted")
    for path in host.package_directory.rglob("*.sql"):
        path.write_text(path.read_text().replace(f"ref('{ITEM_PAIRS}')", "ref('int_also_bought__pass_through')"))
    host.get_model_path(ITEM_PAIRS).with_name("int_also_bought__pass_through.sql").write_text(
        f"{{{{ configure_model(key=['target_key', 'counter_key']) }}}} select * from {{{{ ref('{ITEM_PAIRS}') }}}}"
    )
    host.dbt("build", "--exclude", "resource_type:test", **EVALUATION)
    assert host.manifest()["child_map"][f"model.also_bought.{ITEM_PAIRS}"][0].endswith("__pass_through")
    assert host.snapshot("evaluation_report") == production.snapshot("evaluation_report")


def test_show_previews_the_stored_rows_of_each_mart(production):
    marts = [node["name"] for node in get_models(production).values() if node["fqn"][:2] == ["also_bought", "marts"]]
    options = ["--limit", "100000", "--output", "json"]
    env = {"DBT_LOG_FORMAT": "json", "DBT_INDIRECT_SELECTION": "empty"}
    # dbt prints only the models whose names occur in the first selector, which as an intersection selects nothing.
    output = production.dbt("show", "--select", ",".join(marts), *marts, *options, env=env).output
    events = [json.loads(line) for line in output.splitlines() if line.startswith("{")]
    previews = {
        event["data"]["node_name"]: json.loads(event["data"]["preview"])
        for event in events
        if event["info"]["name"] == "ShowNode"
    }

    def get_keys(rows):
        return sorted([str(row[column]) for column in row if column.endswith(("_id", "_rank"))] for row in rows)

    assert previews.keys() == set(marts) >= production.outputs.keys()
    for name, rows in previews.items():
        assert get_keys(rows) == get_keys(production.rows(name)), name
    # Nothing trends in the example shop, and its data may be clean.
    assert {name for name, rows in previews.items() if not rows} <= {"trending_items", "data_warnings"}


def build_modified(host, production, **settings):
    """The pull request recipe of the docs."""
    return host.dbt("build", "--select", "state:modified+", "--defer", "--state", str(production.state), **settings)


def test_state_modified_selects_nothing_without_a_change(create_host, production):
    assert build_modified(create_host("unchanged"), production, **EVALUATION).statuses == {}


@pytest.mark.parametrize("edited", [ITEM_PAIRS, "user_recommendations"])
def test_a_deferred_build_after_a_model_edit_writes_only_to_its_own_schema(create_host, production, edited):
    host = create_host(edited.split("_")[-1])
    path = host.get_model_path(edited)
    path.write_text(path.read_text() + "-- Edited.\n")
    path = host.get_model_path("user_recommendations")
    path.write_text(f"select * from (\n{path.read_text()}\n) as edited where recommendation_rank <= 3")

    statuses = build_modified(host, production, **EVALUATION).statuses
    outputs = read_outputs(host)
    assert edited in statuses and "stg_also_bought__sales" not in statuses
    assert outputs.pop("user_recommendations") == get_top_ranks(production.outputs["user_recommendations"], 3)
    assert outputs == {name: production.outputs[name] for name in production.outputs.keys() & outputs.keys()}
    assert ("item_recommendations" in outputs) == (edited == ITEM_PAIRS)
    assert_unchanged(production)


def test_a_deferred_build_after_a_var_change_rebuilds_the_lists(create_host, production):
    host = create_host("var_change")
    statuses = build_modified(host, production, list_size=3).statuses
    assert "paid_order_lines" not in statuses
    outputs = read_outputs(host)
    assert outputs.keys() == production.outputs.keys()
    assert outputs["popular_items"] == get_top_ranks(production.outputs["popular_items"], 3)
    assert max(row["recommendation_rank"] for row in outputs["user_recommendations"]) == 3
    assert_unchanged(production)


def test_a_run_replaces_the_relations_of_dbt_clone(create_host, production):
    host = create_host("clone")
    host.configure(**EVALUATION)
    host.dbt("clone", "--state", str(production.state))
    assert read_outputs(host) == production.outputs

    host.run(list_size=3, evaluate=False)
    assert read_outputs(host)["popular_items"] == get_top_ranks(production.outputs["popular_items"], 3)
    assert_unchanged(production)


def test_one_invocation_per_model_gives_the_same_lists(create_host, production):
    """As Cosmos and similar orchestrators run a project."""
    host = create_host("per_model")
    host.dbt("seed")
    models = get_models(host)
    for id in TopologicalSorter({id: node["depends_on"]["nodes"] for id, node in models.items()}).static_order():
        if id in models and models[id]["config"]["materialized"] != "ephemeral":
            host.run("--select", models[id]["name"])
    assert read_outputs(host) == production.outputs


@requires_empty_flag
def test_an_empty_build_runs_every_optional_model_and_test(create_project):
    project = create_project(**Synthetic(1, range(9), list(range(9))).generate_inputs(orders=20))
    statuses = project.dbt("build", "--empty", similar_users=True, predicted_ratings=True).statuses
    assert (statuses["predicted_ratings"], statuses["nothing_uninteresting_is_recommended"]) == ("success", "pass")


@requires_empty_flag
def test_an_empty_build_neither_blocks_nor_replaces_a_real_one(create_host, production):
    host = create_host("empty")
    host.configure(**EVALUATION)
    host.dbt("build", "--empty")
    outputs = read_outputs(host)
    assert outputs.keys() == production.outputs.keys()
    assert [name for name in LISTS if outputs.get(name)] == []

    host.dbt("build", "--exclude", "resource_type:test")
    assert read_outputs(host) == production.outputs

    info = host.rows("build_info")
    host.dbt("build", "--empty")
    assert host.rows("paid_order_lines") == []
    assert (read_outputs(host), host.rows("build_info")) == (production.outputs, info)


@pytest.fixture(scope="module")
def scheduled(create_host):
    """Every model has a post-hook on `this`. The item pairs have a pre-hook that fails without the table `marker`."""
    host = create_host("scheduled")
    host.query(f"create schema {host.schema}")
    host.database.load("hook_log", [], {"model_name": "varchar(99)", "row_count": "bigint"})
    host.database.load("marker", [{"id": 1}])
    hooks = {
        "+pre-hook": f"{{% if this.name == '{ITEM_PAIRS}' %}}delete from {host.table('marker')}{{% endif %}}",
        "+post-hook": "insert into {{ target.schema }}.hook_log select '{{ this.name }}', count(*) from {{ this }}",
    }
    write_project_file(host, models=hooks)
    host.dbt("build", "--exclude", "resource_type:test")
    return host


def add_order_line(host, customer, sku):
    values = f"2000, '{customer}', '{sku}', '2025-08-01 12:00:00', 'paid'"
    host.query(f"insert into {host.table('order_lines')} values ({values})")


def get_list(host, customer):
    return get_item_ids(host.rows("user_recommendations"), user_id=customer)


def test_express_runs_a_project_wide_hook_on_this(scheduled):
    assert "honey" in get_list(scheduled, "dev")
    add_order_line(scheduled, "dev", "honey")
    scheduled.query(f"delete from {scheduled.table('hook_log')}")
    scheduled.express()
    assert "honey" not in get_list(scheduled, "dev")
    assert scheduled.rows("hook_log") == [{"model_name": "also_bought__express", "row_count": 1}]


def test_retry_finishes_a_build_that_failed_halfway(scheduled):
    add_order_line(scheduled, "chie", "yeast")
    scheduled.query(f"drop table {scheduled.table('marker')}")
    assert scheduled.run(succeeds=False).statuses[ITEM_PAIRS] == "error"
    assert "yeast" in get_list(scheduled, "chie")

    scheduled.database.load("marker", [{"id": 1}])
    assert "stg_also_bought__sales" not in scheduled.dbt("retry").statuses
    assert "yeast" not in get_list(scheduled, "chie")


def test_retry_rereads_an_input_that_was_refused(scheduled):
    lines = scheduled.table("order_lines")
    scheduled.query(f"update {lines} set status = 'loading' where status = 'paid' and order_id > 1100")
    assert "half loaded" in scheduled.run(succeeds=False).errors

    scheduled.query(f"update {lines} set status = 'paid' where status = 'loading'")
    add_order_line(scheduled, "fay", "teapot")
    assert "teapot" in get_list(scheduled, "fay")
    scheduled.dbt("retry")
    assert "teapot" not in get_list(scheduled, "fay")
