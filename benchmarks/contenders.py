"""The versions of also_bought that a benchmark compares, and how one build of each is timed."""

import json
import shutil
import subprocess
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from support.project import ROOT

from benchmarks.timing import Measurement, TimedProject, open_project

WORKING_TREE = "also_bought"


def add_contender_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--commits", nargs="+", default=[], help="git revisions to run beside the working tree")
    parser.add_argument("--vars", type=json.loads, default={}, help="dbt vars as JSON, for every version")
    parser.add_argument(
        "--variants", nargs="+", type=json.loads, default=[], help="dbt vars as JSON, each run on the working tree"
    )
    parser.add_argument("--days", type=int, default=0, help="gives synthetic sales orders and dates over DAYS days")
    parser.add_argument("--cold-parse", action="store_true", help="every timed dbt run parses from scratch")
    parser.add_argument("--rebuild", action="store_true", help="also time a second build, and report its disk usage")


def open_commit(stack: ExitStack, revision: str, memory_limit: str | None = None) -> TimedProject:
    """The project as of `revision`, with its own profiles.yml."""
    directory = Path(stack.enter_context(TemporaryDirectory(prefix="also_bought_")))
    subprocess.run(["git", "archive", "--output", directory / "commit.tar", revision], cwd=ROOT, check=True)
    shutil.unpack_archive(directory / "commit.tar", directory / "project")
    project = stack.enter_context(open_project(directory / "project", memory_limit))
    project.env["DBT_PROFILES_DIR"] = str(project.project_directory)
    return project


def open_versions(stack: ExitStack, arguments: Namespace, memory_limit: str | None = None) -> dict[str, TimedProject]:
    """The working tree, its `--variants` and the `--commits`, by their names in the report."""
    projects = {}
    variants: list[dict[str, object]] = [{}, *arguments.variants]
    for variant in variants:
        name = " ".join([WORKING_TREE, *(f"{key}={json.dumps(value)}" for key, value in variant.items())])
        projects[name] = stack.enter_context(open_project(ROOT, memory_limit))
        projects[name].vars |= arguments.vars | variant
    for revision in arguments.commits:
        projects[f"commit {revision}"] = project = open_commit(stack, revision, memory_limit)
        project.vars |= arguments.vars
    return projects


def measure_builds(project: TimedProject, arguments: Namespace, *dbt_arguments: str) -> Measurement:
    """A build into an empty schema and, with `--rebuild`, a second one over it."""

    def measure_run() -> Measurement:
        if arguments.cold_parse:
            project.delete_parse_cache()
        return project.measure("run", *dbt_arguments)

    project.reset_schema()
    build = measure_run()
    if arguments.rebuild:
        rebuild = measure_run()
        build.extra_figures = {
            "rebuild_wall_seconds": rebuild.wall_seconds,
            "rebuild_model_seconds": rebuild.model_seconds,
            **project.get_disk_usage(),
        }
    return build
