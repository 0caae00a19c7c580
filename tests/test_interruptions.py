"""Runs that are killed, and runs that overlap. Each list stays the old one or becomes the new one."""

import signal
import time

import pytest
from support.compare import Build, read_outputs
from support.engines import TARGET
from support.serving import SERVERS, Run
from support.synthetic import Synthetic, build_sales, generate_ids, get_date

pytestmark = [pytest.mark.slow, pytest.mark.engines("duckdb", *SERVERS)]

# The ids differ, and so do the keys that a build gives them: tables of two builds would make a third list.
OLD = Synthetic(1, generate_ids("u", 50)[5:], generate_ids("i", 40)[7:]).generate_orders(150)
NEW = Synthetic(2, generate_ids("u", 50), generate_ids("i", 40)).generate_orders(150)
LATE = OLD + build_sales(
    {"newcomer": ["novelty", "i8", "i9"], "u7": ["i10"]}, occurred_at=get_date(201), order_id="late"
)
EXPRESS = ("--select", "tag:also_bought_express")

CREATE = "create table"
SWAP = "rename t|delete from"


def build_log_patterns(name, statement):
    """A point in the debug log of a run with one thread."""
    return [rf"START .*\.{name}\b", statement]


KILL_POINTS = {
    "swapping the sales": build_log_patterns("stg_also_bought__sales", SWAP),
    "swapping the pairs": build_log_patterns("int_also_bought__item_pairs", SWAP),
    "committing a list": [*build_log_patterns("user_recommendations", SWAP), "(?i)commit|drop table"],
    "building the items": build_log_patterns("int_also_bought__items", CREATE),
    "building a list": build_log_patterns("item_recommendations", CREATE),
}
PATCHING = ["delete .*user_recommendations", "insert into"]


@pytest.fixture(scope="module")
def project(create_project):
    return create_project()


@pytest.fixture(scope="module")
def expected(project):
    """What undisturbed runs give."""
    project.load_inputs(sales=NEW)
    Build(project, project.run()).check()
    new = read_outputs(project)
    project.load_inputs(sales=OLD)
    project.run()
    return {"old": read_outputs(project), "new": new, "relations": project.database.relations()}


@pytest.fixture
def old_build(project, expected):
    """The old lists are served, and the old sales loaded."""
    project.load_inputs(sales=OLD)
    if read_outputs(project) != expected["old"]:
        project.run()


@pytest.fixture(scope="module")
def express_outputs(project, expected):
    project.load_inputs(sales=OLD)
    project.run()
    project.load_inputs(sales=LATE)
    project.express()
    outputs = read_outputs(project)
    assert outputs != expected["old"]
    return outputs


def assert_each_is_one_of(project, *states):
    outputs = read_outputs(project)
    assert outputs.keys() == states[0].keys()
    for name, rows in outputs.items():
        assert rows in [state[name] for state in states], name


def assert_final_state(project, expected, outputs):
    assert read_outputs(project) == outputs
    assert project.database.relations() == expected["relations"]


def kill_run(project, point, *arguments):
    with Run(project, "--threads", "1", *arguments, patterns=point, signal_number=signal.SIGKILL) as run:
        run.wait_for_patterns()
        assert run.finish() == -signal.SIGKILL


def start_second_run(project, *arguments, **options):
    """With working files of its own, as a run on another machine has."""
    directory = project.directory / "second"
    return Run(project, *arguments, env={"DBT_TARGET_PATH": str(directory), "DBT_LOG_PATH": str(directory)}, **options)


def is_still_waiting(run):
    time.sleep(3)
    return run.process.poll() is None and "create table" not in run.output


def test_killed_builds_leave_whole_lists_and_the_next_clears_up(project, expected, old_build):
    project.load_inputs(sales=NEW)
    for point in list(KILL_POINTS.values())[: 3 if TARGET == "duckdb" else None]:
        kill_run(project, point)
        assert_each_is_one_of(project, expected["old"], expected["new"])
    assert "did not finish" in project.express(succeeds=False).errors
    project.run()
    assert_final_state(project, expected, expected["new"])


@pytest.mark.engines(*SERVERS)
class TestOnServers:
    """DuckDB's file admits one process, so there a second run stops before it starts."""

    def test_a_killed_express_run_changes_all_or_nothing(self, project, expected, express_outputs, old_build):
        project.load_inputs(sales=LATE)
        kill_run(project, PATCHING, *EXPRESS)
        assert read_outputs(project) in (expected["old"], express_outputs)
        project.express()
        assert_final_state(project, expected, express_outputs)

    @pytest.mark.parametrize("model", ["int_also_bought__purchases", "user_recommendations"])
    def test_a_build_that_is_overtaken_stops(self, project, expected, old_build, model):
        with Run(project, "--threads", "1", patterns=[rf"START .*\.{model}\b"]) as first:
            first.wait_for_patterns()
            project.load_inputs(sales=NEW)
            with start_second_run(project, patterns=[r"START .*\.int_also_bought__item_pairs\b"]) as second:
                second.wait_for_patterns()
                assert first.finish() != 0
                assert "another run has started" in first.output
                assert_each_is_one_of(project, expected["old"], expected["new"])
                assert second.finish() == 0, second.output[-3000:]
        assert_final_state(project, expected, expected["new"])

    def test_of_two_builds_started_together_one_finishes(self, project, expected, old_build):
        project.load_inputs(sales=NEW)
        with (
            Run(project, patterns=["Concurrency"]) as first,
            start_second_run(project, patterns=["Concurrency"]) as second,
        ):
            first.wait_for_patterns()
            second.wait_for_patterns()
            second.process.send_signal(signal.SIGCONT)
            assert 0 in (first.finish(), second.finish()), first.output[-3000:] + second.output[-3000:]
        assert_final_state(project, expected, expected["new"])

    def test_a_build_waits_for_an_express_run(self, project, expected, old_build):
        project.load_inputs(sales=LATE)
        with Run(project, *EXPRESS, patterns=["express refreshes"]) as express:
            express.wait_for_patterns()
            with start_second_run(project, patterns=["get_lock|advisory"], signal_number=signal.SIGCONT) as build:
                build.wait_for_patterns()
                assert is_still_waiting(build)
                assert express.finish() == 0, express.output[-3000:]
                assert build.finish() == 0, build.output[-3000:]
        Build(project, None).check()

    def test_an_express_run_follows_a_refused_build(self, project, expected, express_outputs, old_build):
        project.load_inputs(sales=NEW)
        project.run(max_pairs=1, succeeds=False)
        project.load_inputs(sales=LATE)
        project.express()
        assert read_outputs(project) == express_outputs

    def test_an_express_run_refuses_while_a_build_replaces_the_lists(self, project, expected, old_build):
        project.load_inputs(sales=NEW)
        with start_second_run(project, patterns=[r"START .*\.int_also_bought__neighbors\b"]) as build:
            build.wait_for_patterns()
            assert "a full build is running" in project.express(succeeds=False).errors
            assert build.finish() == 0, build.output[-3000:]
        assert_final_state(project, expected, expected["new"])
