"""Measurements of also_bought. Each `make benchmark-NAME` runs the module of that name."""

import sys
from pathlib import Path

LIST_SIZE = 20

# The dbt harness is the package `support`, which pytest finds in this directory.
sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))
