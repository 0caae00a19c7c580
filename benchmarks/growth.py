"""Each model's time with every option on, and again with ten times the sales, users and items, on any engine."""

from support.engines import TARGET

from benchmarks.inputs import Inputs
from benchmarks.interfaces import CASES, prepare_inputs
from benchmarks.report import Report, compute_medians, create_argument_parser
from benchmarks.timing import open_project

FACTOR = 10


def measure_models(rows: int, run_count: int) -> tuple[dict[str, float], dict[str, int], float]:
    """The seconds and the rows of each model, and the peak memory in GB."""
    with open_project() as source, open_project() as project:
        inputs = prepare_inputs(Inputs(source), rows, item_count=rows // 20)
        project.configure(**{name: inputs.get(value, value) for name, value in CASES["everything"][0].items()})
        figures = compute_medians([project.measure_build("--threads", "1") for _ in range(run_count)])
        row_counts = {
            name: project.query_integers(f"select count(*) from {project.table(name)}")[0] for name in figures["models"]
        }
        return figures["models"], row_counts, figures.get("peak_gb", 0)


def main() -> None:
    parser = create_argument_parser(__doc__)
    parser.add_argument("--rows", type=int, default=100_000, help="the sales rows of the smaller shop")
    arguments = parser.parse_args()
    report = Report(arguments.output / f"growth_{TARGET}", ["time_ratio"])
    small_seconds, small_rows, small_gb = measure_models(arguments.rows, arguments.runs)
    large_seconds, large_rows, large_gb = measure_models(FACTOR * arguments.rows, arguments.runs)
    data = f"{arguments.rows:,} to {FACTOR * arguments.rows:,} rows"

    def add_row(subject: str, small: float, large: float, **figures: float) -> None:
        report.add(data, subject, small_seconds=small, large_seconds=large, time_ratio=large / small, **figures)

    memory = {"small_peak_gb": small_gb, "large_peak_gb": large_gb} if large_gb else {}
    add_row("all models", sum(small_seconds.values()), sum(large_seconds.values()), **memory)
    for name in sorted(large_seconds, key=large_seconds.__getitem__, reverse=True):
        add_row(name, small_seconds[name], large_seconds[name], row_ratio=large_rows[name] / max(small_rows[name], 1))


if __name__ == "__main__":
    main()
