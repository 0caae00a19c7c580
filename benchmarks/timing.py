"""Times dbt and other commands. Schemas, queries and dbt calls come from the harness in tests/support."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from support import engines
from support.engines import TARGET
from support.project import ROOT, DbtProject

BENCHMARKS = ROOT / "benchmarks"
DISK_BYTES_QUERY = """
    select sum(pg_total_relation_size(oid)) from pg_class where relnamespace = '{}'::regnamespace and relkind = 'r'"""

# The harness tunes its Spark session for the tests' tiny tables.
engines.SMALL_TABLES = {}
engines.SHORT_LIVED_JVM = ""


class CommandError(Exception):
    """A command exited with an error. The message is the end of its output."""


@dataclass
class Measurement:
    output: str
    wall_seconds: float
    peak_gb: float = 0
    models: dict[str, float] = field(default_factory=dict)
    model_seconds: float = 0
    """The work without start-up and parsing: from the first model's start to the last one's end."""
    extra_figures: dict[str, float] = field(default_factory=dict)


def measure_command(*command: object, directory: Path = ROOT, env: Mapping[str, str] | None = None) -> Measurement:
    process = subprocess.run(
        [sys.executable, BENCHMARKS / "stopwatch.py", *map(str, command)],
        cwd=directory,
        env={**os.environ, **(env or {})},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if process.returncode:
        raise CommandError(process.stdout[-4000:])
    output, _, figures = process.stdout.rstrip().rpartition("\n")
    return Measurement(output, **json.loads(figures))


class TimedProject(DbtProject):
    """Adds measurements of dbt's real command line, which pays for its start-up as a user's run does."""

    @property
    def database_path(self) -> Path:
        return Path(self.env["ALSO_BOUGHT_DUCKDB_PATH"])

    def measure(self, *arguments: str, **settings: object) -> Measurement:
        call = self.call(*arguments, env=None, **settings)
        call.results_path.unlink(missing_ok=True)
        if TARGET == "spark":
            # The session lives in this process, so its start-up is not counted.
            started = time.perf_counter()
            if not (result := call.run()).ok:
                raise CommandError(result.errors)
            measurement = Measurement(result.output, time.perf_counter() - started)
        else:
            measurement = measure_command(*call.command, directory=call.project_directory, env=call.env)
        nodes = call.read_nodes()
        measurement.models = {node["unique_id"].split(".", 2)[2]: node["execution_time"] for node in nodes}
        steps = [step for node in nodes for step in node["timing"]]
        times = [datetime.fromisoformat(step[edge]) for step in steps for edge in ("started_at", "completed_at")]
        measurement.model_seconds = (max(times) - min(times)).total_seconds() if times else 0
        return measurement

    def measure_cold_parse(self, **settings: object) -> Measurement:
        """Later commands with the same settings reuse the result, as scheduled runs do."""
        self.delete_parse_cache()
        return self.measure("parse", **settings)

    def measure_build(self, *arguments: str, **settings: object) -> Measurement:
        """`dbt run` into an empty schema."""
        self.reset_schema()
        return self.measure("run", *arguments, **settings)

    def delete_parse_cache(self) -> None:
        shutil.rmtree(self.target_path, ignore_errors=True)

    def reset_schema(self) -> None:
        self.database.drop()
        self.database.create()

    def query_integers(self, sql: str) -> list[int]:
        """The values of the first row, with 0 for null. The columns need distinct names."""
        return [int(value or 0) for value in self.query(sql)[0].values()]

    def time_statement(self, sql: str) -> float:
        started = time.perf_counter()
        self.query(sql)
        return time.perf_counter() - started

    def get_disk_usage(self) -> dict[str, float]:
        """`disk_mb` on DuckDB and PostgreSQL. The other engines report only estimates."""
        if TARGET == "duckdb":
            return {"disk_mb": self.database_path.stat().st_size / 1e6}
        if TARGET == "postgres":
            return {"disk_mb": self.query_integers(DISK_BYTES_QUERY.format(self.schema))[0] / 1e6}
        return {}


@contextmanager
def open_project(project_directory: Path = ROOT, memory_limit: str | None = None) -> Iterator[TimedProject]:
    """A project with a temporary DuckDB file, or a temporary schema on a server."""
    with tempfile.TemporaryDirectory(prefix="also_bought_") as directory:
        project = TimedProject(Path(directory), project_directory)
        if memory_limit:
            project.env["ALSO_BOUGHT_DUCKDB_MEMORY_LIMIT"] = memory_limit
        project.database.create()
        try:
            yield project
        finally:
            project.database.drop()
