"""Prepares inputs before any timing: Parquet files on DuckDB, tables elsewhere."""

import json
from dataclasses import dataclass
from pathlib import Path

from support.engines import TARGET

from benchmarks.timing import TimedProject

SYNTHETIC_SETS = {
    "500k_rows": {"rows": 500_000, "users": 100_000, "items": 10_000},
    "many_users": {"rows": 5_000_000, "users": 1_000_000, "items": 50_000},
    "50m_rows": {"rows": 50_000_000, "users": 10_000_000, "items": 50_000},
}


@dataclass
class Inputs:
    """Each method stores one input, and returns the value for that input's var."""

    project: TimedProject

    def store_query(self, name: str, query: str) -> str:
        if TARGET != "duckdb":
            self.project.query(f"create table {self.project.table(name)} as {query}")
            return self.project.table(name)
        path = str(self.project.directory / f"{name}.parquet")
        self.project.query(f"copy ({query}) to {format_relation(path)}")
        return path

    def generate_sales(self, name: str, **arguments: object) -> str:
        """Synthetic sales, from the operation generate_sales."""
        self.project.measure("run-operation", "generate_sales", "--args", json.dumps(arguments))
        return self.store_query(name, f"select * from {self.project.table('also_bought__synthetic_sales')}")

    def prepare_set(self, name: str, data_directory: Path, scale: float, days: int) -> str:
        """One of SYNTHETIC_SETS, or on DuckDB the train.csv.gz of a public set in `data_directory`."""
        if name in SYNTHETIC_SETS:
            size = {key: round(count * scale) for key, count in SYNTHETIC_SETS[name].items()}
            return self.generate_sales(name, shape="skewed", days=days, **size)
        train = format_relation(str(data_directory / name / "train.csv.gz"))
        return self.store_query(name, f"select * from read_csv({train}, sample_size = -1)")


def format_relation(value: str) -> str:
    """An input's var as it is written after `from`."""
    return "'" + value.replace("'", "''") + "'" if TARGET == "duckdb" else value
