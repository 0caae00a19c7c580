"""The article's four tables on MariaDB, by its method and by also_bought, from the same indexed sales."""

from argparse import Namespace
from contextlib import ExitStack
from statistics import median

from benchmarks.checks import FOUR_TABLES, read_four_tables, require
from benchmarks.contenders import add_contender_arguments, measure_builds, open_versions
from benchmarks.inputs import Inputs
from benchmarks.report import Report, compute_medians, create_argument_parser
from benchmarks.timing import BENCHMARKS, Measurement, TimedProject, open_project

ARTICLE = "the article's method"


def measure_article_method(project: TimedProject, sales: str) -> Measurement:
    script = (BENCHMARKS / "article_method.sql").read_text().format(schema=project.schema, sales=sales)
    project.reset_schema()
    models = {name: project.time_statement(sql) for name, sql in zip(FOUR_TABLES, script.split(";"), strict=True)}
    seconds = sum(models.values())
    return Measurement("", wall_seconds=seconds, models=models, model_seconds=seconds)


def measure_dbt_models(project: TimedProject, arguments: Namespace) -> Measurement:
    return measure_builds(project, arguments, "--threads", "1", "--select", *(f"+{name}" for name in FOUR_TABLES))


def main() -> None:
    parser = create_argument_parser(__doc__)
    add_contender_arguments(parser)
    parser.add_argument("--rows", type=int, default=100_000, help="users and items are each a tenth of this")
    arguments = parser.parse_args()
    report = Report(arguments.output / "article", ["model_seconds"])
    with ExitStack() as stack:
        inputs = Inputs(stack.enter_context(open_project()))
        size = {"rows": arguments.rows, "users": arguments.rows // 10, "items": arguments.rows // 10}
        sales = inputs.generate_sales("sales", shape="uniform", days=arguments.days, **size)
        inputs.project.query(f"alter table {sales} add key (user_id, item_id), add key (item_id, user_id)")
        projects = open_versions(stack, arguments)
        for project in projects.values():
            project.configure(sales=sales)
            project.measure_cold_parse()
        projects = {ARTICLE: stack.enter_context(open_project()), **projects}
        runs: dict[str, list[Measurement]] = {name: [] for name in projects}
        read_times: dict[str, list[float]] = {name: [] for name in projects}
        expected = None
        # The runs are interleaved, so that a change in the machine's load affects every contender.
        for _ in range(arguments.runs):
            for name, project in projects.items():
                run = (
                    measure_article_method(project, sales)
                    if name == ARTICLE
                    else measure_dbt_models(project, arguments)
                )
                runs[name].append(run)
                totals, read_seconds = read_four_tables(project, sales)
                read_times[name].append(read_seconds)
                expected = expected or totals
                require(totals == expected, f"{name} gives the counts and sums {totals}, not {expected}")
    for name in projects:
        figures = compute_medians(runs[name]) | {"read_four_tables_seconds": median(read_times[name])}
        report.add(f"{arguments.rows:,} rows", name, **figures, pairs=totals[0][0])


if __name__ == "__main__":
    main()
