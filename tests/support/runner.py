"""Runs this environment's dbt, by default without paying for its imports on every call."""

import contextlib
import json
import multiprocessing
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest import mock

from support.engines import TARGET

# A fork of a warm interpreter starts at once and leaves no state, such as a DuckDB lock, behind.
FORK_SERVER = multiprocessing.get_context("forkserver")
FORK_SERVER.set_forkserver_preload([__name__, "support.warm_up"])
# The fork server does not inherit sys.path.
os.environ["PYTHONPATH"] = str(Path(__file__).parents[1])


@dataclass
class Result:
    ok: bool
    output: str
    nodes: list[dict[str, Any]]
    """The entries of run_results.json; none if dbt stopped before it ran anything."""

    @property
    def statuses(self) -> dict[str, str]:
        """Each model's, seed's or test's status, by name."""
        return {node["unique_id"].split(".")[2]: node["status"] for node in self.nodes}

    @property
    def errors(self) -> str:
        """The messages of a failed call alone, so that no match comes from a routine log line."""
        messages = [node["message"] or "" for node in self.nodes if node["status"] == "error"]
        return "\n".join(messages).strip() or self.output


@dataclass
class DbtCall:
    arguments: list[str]
    project_directory: Path
    env: dict[str, str]
    output_path: Path

    @property
    def command(self) -> list[str]:
        return [str(Path(sys.executable).with_name("dbt")), *self.arguments]

    @property
    def results_path(self) -> Path:
        return Path(self.env["DBT_TARGET_PATH"]) / "run_results.json"

    def read_nodes(self) -> list[dict[str, Any]]:
        return json.loads(self.results_path.read_text())["results"] if self.results_path.exists() else []

    def run(self) -> Result:
        # `dbt retry` reads the previous call's results.
        if self.arguments[0] != "retry":
            self.results_path.unlink(missing_ok=True)
        ok = self.run_in_process() if TARGET == "spark" else self.run_forked()
        return Result(ok, self.output_path.read_text(encoding="utf-8"), self.read_nodes())

    def run_in_process(self) -> bool:
        """Spark's session and its metastore belong to one process, so dbt joins the caller's."""
        from dbt.cli.main import dbtRunner

        with (
            contextlib.chdir(self.project_directory),
            mock.patch.dict(os.environ, self.env),
            self.output_path.open("w", encoding="utf-8") as output,
            contextlib.redirect_stdout(output),
        ):
            outcome = dbtRunner().invoke(self.arguments)
            if outcome.exception:
                print(outcome.exception)
        return outcome.success

    def run_forked(self) -> bool:
        process = FORK_SERVER.Process(target=self.run_and_exit)
        process.start()
        process.join()
        return process.exitcode == 0

    def run_and_exit(self) -> None:
        sys.exit(0 if self.run_in_process() else 1)

    def start(self) -> subprocess.Popen[str]:
        """The real command line, with its output in a pipe."""
        return subprocess.Popen(
            self.command,
            cwd=self.project_directory,
            env=os.environ | self.env | {"PYTHONUNBUFFERED": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
