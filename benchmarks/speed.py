"""The whole job on DuckDB: also_bought, the plain dbt baseline, implicit and similaripy on one Parquet file."""

import shutil
import sys
from argparse import Namespace
from contextlib import ExitStack

import duckdb

from benchmarks.checks import count_list_rows, read_four_tables, require
from benchmarks.contenders import WORKING_TREE, add_contender_arguments, measure_builds, open_versions
from benchmarks.inputs import SYNTHETIC_SETS, Inputs, format_relation
from benchmarks.report import Report, compute_medians, create_argument_parser
from benchmarks.timing import BENCHMARKS, Measurement, TimedProject, measure_command, open_project

LIBRARIES = ["implicit", "similaripy"]
PEERS = ["baseline", *LIBRARIES]
PUBLIC_SETS = ["online_retail", "gowalla", "amazon_beauty"]


def measure_library(project: TimedProject, library: str, sales: str) -> Measurement:
    project.reset_schema()
    measurement = measure_command(sys.executable, "-m", "benchmarks.peers", library, sales, project.database_path)
    measurement.model_seconds = float(measurement.output.split()[-1])
    return measurement


def time_contenders(
    projects: dict[str, TimedProject], sales: str, arguments: Namespace
) -> dict[str, dict[str, object]]:
    """The runs are interleaved, so that a change in the machine's load affects every contender."""
    figures: dict[str, dict[str, object]] = {name: {} for name in projects}
    runs: dict[str, list[Measurement]] = {name: [] for name in projects}
    for name in projects.keys() - LIBRARIES:
        projects[name].configure(sales=sales)
        figures[name]["cold_parse_seconds"] = projects[name].measure_cold_parse().wall_seconds
    for _ in range(arguments.runs):
        for name, project in projects.items():
            if name in LIBRARIES:
                runs[name].append(measure_library(project, name, sales))
            else:
                runs[name].append(measure_builds(project, arguments))
                totals, seconds = read_four_tables(project, sales)
                figures[name] |= {"read_four_tables_seconds": seconds, "pairs": totals[0][0]}
            figures[name]["list_rows"] = count_list_rows(project, sales, has_fallback=name not in PEERS)
    return {name: compute_medians(runs[name]) | figures[name] for name in projects}


def time_express(project: TimedProject, sales: str, run_count: int) -> dict[str, object]:
    """After a full build, 1% of the users buy the first item of their list. The sales are then restored."""
    new_sales, old_sales, backup = (project.directory / name for name in ("new.parquet", "old.parquet", "backup"))
    shutil.copy(project.database_path, backup)
    shutil.move(sales, old_sales)
    with duckdb.connect(project.database_path, read_only=True) as connection:
        old_rows = connection.read_parquet(str(old_sales))
        connection.sql("""
            select distinct on (user_id) old_rows.* replace (recommended_item_id as item_id)
            from old_rows inner join user_recommendations using (user_id)
            where recommendation_rank = 1 and hash(user_id) % 100 = 0""").to_parquet(str(new_sales))
        old_rows.union(connection.read_parquet(str(new_sales))).to_parquet(sales)
    runs = []
    for _ in range(run_count):
        shutil.copy(backup, project.database_path)
        runs.append(project.measure("run", "--select", "tag:also_bought_express"))
        list_rows = count_list_rows(project, sales)
        active, stale = project.query_integers(f"""
            select count(*), count(lists.user_id) from {format_relation(str(new_sales))} as new_sales
            left join user_recommendations as lists
                on new_sales.user_id = lists.user_id and new_sales.item_id = lists.recommended_item_id""")
        require(active and not stale, f"{stale} of {active} active users are still offered what they just bought")
    old_sales.replace(sales)
    return compute_medians(runs) | {"list_rows": list_rows}


def main() -> None:
    parser = create_argument_parser(__doc__)
    add_contender_arguments(parser)
    sets = [*PUBLIC_SETS, *SYNTHETIC_SETS]
    parser.add_argument("--sets", nargs="+", choices=sets, default=[*PUBLIC_SETS[:2], "many_users"])
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=PEERS)
    parser.add_argument("--express", action="store_true", help="also time an express run with 1%% of users active")
    parser.add_argument("--test", action="store_true", help="also time `dbt test`")
    parser.add_argument("--memory-limit", help="DuckDB's limit in every dbt project, such as 4GB")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the size of the synthetic sets")
    arguments = parser.parse_args()
    report = Report(arguments.output / "speed", ["wall_seconds", "peak_gb"])
    for name in arguments.sets:
        with ExitStack() as stack:
            inputs = Inputs(stack.enter_context(open_project()))
            sales = inputs.prepare_set(name, arguments.data, arguments.scale, arguments.days)
            projects = open_versions(stack, arguments, arguments.memory_limit)
            # A library uses only its project's database file.
            for peer in arguments.peers:
                projects[peer] = stack.enter_context(open_project(BENCHMARKS / "baseline", arguments.memory_limit))
            for contender, figures in time_contenders(projects, sales, arguments).items():
                report.add(name, contender, **figures)
            if arguments.test:
                runs = [projects[WORKING_TREE].measure("test") for _ in range(arguments.runs)]
                report.add(name, "also_bought dbt test", **compute_medians(runs))
            if arguments.express:
                report.add(name, "also_bought express", **time_express(projects[WORKING_TREE], sales, arguments.runs))


if __name__ == "__main__":
    main()
