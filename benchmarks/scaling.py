"""Whole builds of synthetic sales on any engine: how time grows with the pairs, and each model's share."""

from contextlib import ExitStack

from support.engines import TARGET

from benchmarks.checks import count_list_rows, read_four_tables
from benchmarks.contenders import add_contender_arguments, measure_builds, open_versions
from benchmarks.inputs import Inputs
from benchmarks.report import Report, compute_medians, create_argument_parser
from benchmarks.timing import Measurement, open_project


def main() -> None:
    parser = create_argument_parser(__doc__)
    add_contender_arguments(parser)
    parser.add_argument("--rows", nargs="+", type=int, default=[100_000, 1_000_000])
    parser.add_argument("--rows-per-user", type=int, default=10)
    parser.add_argument("--items", type=int, default=10_000)
    parser.add_argument("--shape", choices=["uniform", "skewed"], default="uniform")
    parser.add_argument("--threads", default="1", help="dbt threads; with 1, the models' shares add up")
    arguments = parser.parse_args()
    builds = Report(arguments.output / f"scaling_{TARGET}", ["model_seconds", "model_seconds_per_million_pairs"])
    shares = Report(arguments.output / f"scaling_{TARGET}_models", ["percent"])
    for row_count in arguments.rows:
        with ExitStack() as stack:
            size = {"rows": row_count, "users": row_count // arguments.rows_per_user, "items": arguments.items}
            inputs = Inputs(stack.enter_context(open_project()))
            sales = inputs.generate_sales("sales", shape=arguments.shape, days=arguments.days, **size)
            projects = open_versions(stack, arguments)
            runs: dict[str, list[Measurement]] = {name: [] for name in projects}
            for project in projects.values():
                project.configure(sales=sales)
                project.measure_cold_parse()
            # The runs are interleaved, so that a change in the machine's load affects every contender.
            for _ in range(arguments.runs):
                for name, project in projects.items():
                    runs[name].append(measure_builds(project, arguments, "--threads", arguments.threads))
                    count_list_rows(project, sales)
            for name, project in projects.items():
                figures = compute_medians(runs[name])
                figures["dbt_test_seconds"] = project.measure("test", "--threads", arguments.threads).model_seconds
                pair_count = read_four_tables(project, sales)[0][0][0]
                figures["model_seconds_per_million_pairs"] = figures["model_seconds"] / pair_count * 1e6
                builds.add(f"{row_count:,} rows", name, pairs=pair_count, **figures)
                models = figures["models"]
                for model in sorted(models, key=models.get, reverse=True)[:8]:
                    percent = 100 * models[model] / sum(models.values())
                    shares.add(f"{row_count:,} rows, {name}", model, seconds=models[model], percent=percent)


if __name__ == "__main__":
    main()
