"""The time of each command, optional input and optional list, on small and large synthetic shops on any engine."""

import json
from collections.abc import Iterator

from support.engines import TARGET
from support.project import ROOT

from benchmarks.checks import require
from benchmarks.inputs import Inputs, format_relation
from benchmarks.report import Report, compute_medians, create_argument_parser
from benchmarks.timing import Measurement, TimedProject, measure_command, open_project

OPTIONAL_INPUTS = {
    "items": "select distinct item_id, least(1, mod(item_id, 10)) as is_available from {sales}",
    "categories": "select distinct item_id, round(sqrt(100000 / item_id)) as category_id from {sales}",
    "uninterested": "select user_id, item_id + 1 as item_id from {sales} where mod(user_id + item_id, 20) = 0",
    "tags": """
        select distinct floor(power(500, mod(item_id * (389 + 230 * mod(user_id, 3)), 1009) / 1009e0)) as tag_id,
            item_id
        from {sales}""",
    "ratings": "select user_id, item_id, 1 + mod(user_id + mod(item_id, 5) * item_id, 5) as rating from {sales}",
    "events": "select user_id, item_id + 2 as item_id, 'view' as event_type, occurred_at from {sales}",
    "rules": """
        select distinct case mod(item_id, 3) when 0 then 'pin' when 1 then 'block' else 'boost' end as action,
            item_id, item_id + 1 as recommended_item_id, 2 as value
        from {sales}""",
}
# Each case's settings, and rows that prove the feature ran. The value of an input is its name.
Case = tuple[dict[str, object], str]
SCORED = "item_recommendations where reason = 'also_bought'"
CASES: dict[str, Case] = {
    "plain": ({}, SCORED),
    "dates and orders": ({"sales": "dated"}, "bought_together"),
    **{
        name: ({name: name}, f"input_audit where input_name = '{name}' and outcome = 'used'")
        for name in OPTIONAL_INPUTS
    },
    **{name: ({"similarity": name}, SCORED) for name in ("jaccard", "cosine", "log_iuf", "llr", "bm25")},
    "rating_cosine": ({"ratings": "ratings", "similarity": "rating_cosine"}, SCORED),
    "category limit": ({"categories": "categories", "max_per_category": 3}, SCORED),
    "stores": ({"sales": "stores", "by_store": True}, SCORED),
    "item_audiences": ({"audience_size": 50}, "item_audiences"),
    "similar_users": ({"similar_users": True}, "similar_users"),
    "predicted_ratings": ({"ratings": "ratings", "predicted_ratings": True}, "predicted_ratings"),
    "everything": (
        {"sales": "stores", "by_store": True, "max_per_category": 3, "audience_size": 50}
        | {"similar_users": True, "predicted_ratings": True}
        | {name: name for name in OPTIONAL_INPUTS},
        "predicted_ratings",
    ),
    "evaluation": ({"evaluate": True}, "evaluation_report"),
}


def prepare_inputs(inputs: Inputs, rows: int, item_count: int) -> dict[object, str]:
    dated = inputs.generate_sales("dated", rows=rows, users=rows // 8, items=item_count, shape="skewed", days=365)
    queries = {
        "sales": "select user_id, item_id from {sales}",
        "stores": "select sales.*, mod(user_id, 5) as store_id from {sales} as sales",
    } | OPTIONAL_INPUTS
    return {
        "dated": dated,
        **{name: inputs.store_query(name, sql.format(sales=format_relation(dated))) for name, sql in queries.items()},
    }


def list_commands(project: TimedProject) -> Iterator[tuple[str, list[str]]]:
    """What follows a build. The generator's ids start at 1."""
    for key, ids in {"item": "1", "user": "1", "items": ["1", "2", "3"]}.items():
        yield f"recommend {key}", ["run-operation", "recommend", "--args", json.dumps({key: ids})]
    for file_format in ("csv", "parquet") if TARGET == "duckdb" else ():
        destination = {"to": str(project.directory / file_format), "format": file_format}
        yield f"export {file_format}", ["run-operation", "export", "--args", json.dumps(destination)]
    yield "report", ["run-operation", "report"]
    yield "dbt test", ["test"]
    yield "express, nothing changed", ["run", "--select", "tag:also_bought_express"]


def time_case(
    project: TimedProject, settings: dict[str, object], expected_rows: str, run_count: int
) -> list[Measurement]:
    project.measure_cold_parse(**settings)
    runs = [project.measure_build(**settings) for _ in range(run_count)]
    require(
        project.query_integers(f"select count(*) from {project.table(expected_rows)}")[0], f"no rows in {expected_rows}"
    )
    return runs


def main() -> None:
    parser = create_argument_parser(__doc__)
    parser.add_argument("--rows", nargs="+", type=int, default=[10_000, 1_000_000])
    parser.add_argument("--cases", nargs="+", choices=CASES, default=CASES, help="`plain` also times the commands")
    arguments = parser.parse_args()
    report = Report(arguments.output / f"interfaces_{TARGET}", ["wall_seconds"])
    for rows in arguments.rows:
        with open_project() as source, open_project() as project:
            inputs = prepare_inputs(Inputs(source), rows, item_count=round(10 * rows**0.5))
            for case in arguments.cases:
                settings, expected_rows = CASES[case]
                settings = {"sales": "sales"} | settings
                settings = {name: inputs.get(value, value) for name, value in settings.items()}
                runs = time_case(project, settings, expected_rows, arguments.runs)
                report.add(f"{rows:,} rows", f"build: {case}", **compute_medians(runs))
                for name, command in list_commands(project) if case == "plain" else ():
                    runs = [project.measure(*command, **settings) for _ in range(arguments.runs)]
                    report.add(f"{rows:,} rows", name, **compute_medians(runs))
    if TARGET == "duckdb" and "plain" in arguments.cases:
        runs = []
        for _ in range(arguments.runs):
            with open_project() as project:
                runs.append(measure_command("make", "-C", ROOT, "demo", env=project.env))
        report.add("demo", "make demo", **compute_medians(runs))


if __name__ == "__main__":
    main()
