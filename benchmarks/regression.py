"""Checks that two commits give the same lists and four tables, row for row, in the columns that both have."""

import json
from contextlib import ExitStack

from support.engines import TARGET

from benchmarks.checks import FOUR_TABLES, require
from benchmarks.contenders import open_commit
from benchmarks.inputs import SYNTHETIC_SETS, Inputs
from benchmarks.report import Report, create_argument_parser
from benchmarks.timing import TimedProject, open_project


def get_output_columns(project: TimedProject) -> dict[str, list[str]]:
    """The columns of each of the four tables and each list that has rows."""
    outputs = {}
    for name in project.database.relations():
        rows = [] if "also_bought__" in name else project.query(f"select * from {project.table(name)} limit 1")
        if rows and (name in FOUR_TABLES or "recommendation_rank" in rows[0]):
            outputs[name] = list(rows[0])
    return outputs


def count_differences(old: TimedProject, new: TimedProject, name: str, columns: list[str]) -> int:
    """The rows that only one of the two projects has."""
    attach = f"attach '{old.database_path}' as old_build (read_only);" if TARGET == "duckdb" else ""
    tables = [f"old_build.{old.table(name)}" if attach else old.table(name), new.table(name)]
    old_rows, new_rows = (f"select {', '.join(columns)} from {table}" for table in tables)
    return sum(
        new.query_integers(f"{attach} select count(*) from ({left} except {right}) as differences")[0]
        for left, right in [(old_rows, new_rows), (new_rows, old_rows)]
    )


def compare_outputs(old: TimedProject, new: TimedProject, data: str, report: Report) -> None:
    old_outputs, new_outputs = get_output_columns(old), get_output_columns(new)
    require(old_outputs.keys() <= new_outputs.keys(), f"no rows in {sorted(old_outputs.keys() - new_outputs.keys())}")
    for name in sorted(old_outputs):
        columns = [column for column in old_outputs[name] if column in new_outputs[name]]
        key_columns = [column for column in columns if column.endswith(("_id", "_rank"))]
        old_count, new_count = (
            side.query_integers(f"select count(*) from {side.table(name)}")[0] for side in (old, new)
        )
        report.add(
            data,
            name,
            old_rows=old_count,
            new_rows=new_count,
            different_rows=count_differences(old, new, name, columns),
            different_in_ids_or_rank=count_differences(old, new, name, key_columns),
        )


def main() -> None:
    parser = create_argument_parser(__doc__)
    parser.add_argument("--old", required=True, help="a git revision")
    parser.add_argument("--new", help="a git revision; by default the working tree")
    parser.add_argument("--vars", type=json.loads, default={}, help="dbt vars as JSON, for both")
    parser.add_argument("--new-vars", type=json.loads, default={}, help="dbt vars as JSON, for --new alone")
    parser.add_argument(
        "--sets", nargs="+", default=["500k_rows"], help=f"{', '.join(SYNTHETIC_SETS)}, or on DuckDB a set in --data"
    )
    parser.add_argument("--scale", type=float, default=1, help="multiplies the size of the synthetic sets")
    parser.add_argument("--days", type=int, default=0, help="gives synthetic sales orders and dates over DAYS days")
    arguments = parser.parse_args()
    report = Report(arguments.output / f"regression_{TARGET}", ["different_rows"])
    for name in arguments.sets:
        with ExitStack() as stack:
            inputs = Inputs(stack.enter_context(open_project()))
            sales = inputs.prepare_set(name, arguments.data, arguments.scale, arguments.days)
            old = open_commit(stack, arguments.old)
            new = open_commit(stack, arguments.new) if arguments.new else stack.enter_context(open_project())
            old.vars |= arguments.vars
            new.vars |= arguments.vars | arguments.new_vars
            for project in (old, new):
                project.measure_build(sales=sales)
            compare_outputs(old, new, name, report)
    different = [row["subject"] for row in report.rows if row["different_rows"] or row["old_rows"] != row["new_rows"]]
    require(not different, f"the two builds differ in {different}")


if __name__ == "__main__":
    main()
