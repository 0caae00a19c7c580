"""The demo seeds, as the reference takes its inputs."""

import csv
from datetime import datetime

from support.project import ROOT

TYPES = {"occurred_at": datetime.fromisoformat, "quantity": int, "rating": int, "value": float}


def read_demo_inputs() -> dict[str, list[dict]]:
    return {
        path.stem.removeprefix("demo_"): [
            {column: TYPES.get(column, str)(value) if value else None for column, value in row.items()}
            for row in csv.DictReader(path.read_text().splitlines())
        ]
        for path in (ROOT / "seeds").glob("demo_*.csv")
    }
