"""Draws a PNG beside each report in a directory: `python -m benchmarks.plot target/benchmarks`.

It is a separate command because the server engines' environments have no matplotlib.
"""

import json
import sys
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from benchmarks.report import format_cell


def draw_report(report: dict[str, Any]) -> Figure:
    """One panel of bars for each data set and plotted figure."""
    panels: dict[tuple[str, str], dict[str, float]] = {}
    for row in report["rows"]:
        for name in report["plotted"]:
            if name in row:
                panels.setdefault((row["data"], name), {})[row["subject"]] = row[name]
    width = len({name for _, name in panels}) if len(panels) > len({data for data, _ in panels}) else 1
    height = -(-len(panels) // width)
    panel_height = 0.9 + 0.25 * max(map(len, panels.values()))
    figure = Figure(figsize=(3 + 4 * width, height * panel_height), layout="constrained")
    for index, ((data, name), bars) in enumerate(panels.items(), start=1):
        axes = figure.add_subplot(height, width, index)
        colors = ["tab:blue" if subject.startswith("also_bought") else "darkgray" for subject in bars]
        container = axes.barh(list(bars), list(bars.values()), color=colors)
        axes.bar_label(container, [format_cell(value) for value in bars.values()], padding=3)
        axes.set_title(f"{data}: {name.replace('_', ' ')}", loc="left", fontsize=11)
        axes.margins(x=0.18)
        axes.invert_yaxis()
        axes.spines[["top", "right"]].set_visible(False)
    return figure


if __name__ == "__main__":
    for path in Path(sys.argv[1]).glob("*.json"):
        draw_report(json.loads(path.read_text())).savefig(path.with_suffix(".png"), dpi=110)
