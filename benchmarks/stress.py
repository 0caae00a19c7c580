"""Peak memory on DuckDB for extreme inputs added to a synthetic shop, and the time to refuse a huge input."""

import time

from benchmarks.checks import require
from benchmarks.inputs import Inputs, format_relation
from benchmarks.report import Report, compute_medians, create_argument_parser
from benchmarks.timing import CommandError, TimedProject, open_project


def prepare_skewed_inputs(inputs: Inputs, scale: float) -> dict[str, dict[str, object]]:
    account_items, customers, items = (round(count * scale) for count in (200_000, 1_000_000, 50_000))
    shop = inputs.generate_sales("shop", rows=customers // 2, users=customers // 10, items=items, shape="skewed")
    union_prefix = f"from {format_relation(shop)} union all"
    account = inputs.store_query("account", f"{union_prefix} select 0, range + 1 from range({account_items})")
    bestseller = inputs.store_query("bestseller", f"{union_prefix} select range + 1, 0 from range({customers})")
    tags = inputs.store_query("tags", f"select 'all' as tag_id, range + 1 as item_id from range({items})")
    memberships = "select range // 10 + 1 as item_id, (range // 10 * 7 + range % 10 * 31) % 997 as category_id"
    categories = inputs.store_query("categories", f"{memberships} from range({20 * items})")
    return {
        f"one account with {account_items:,} items": {"sales": account},
        f"one item with {customers:,} customers": {"sales": bestseller},
        "the same with similar_users": {"sales": bestseller, "similar_users": True},
        f"one tag on {items:,} items": {"sales": shop, "tags": tags},
        f"{2 * items:,} items in ten categories each": {"sales": shop, "categories": categories},
    }


def time_refusal(project: TimedProject, settings: dict[str, object]) -> float:
    project.measure_cold_parse(**settings)
    started = time.perf_counter()
    try:
        project.measure_build(**settings)
    except CommandError as failure:
        require("also_bought_max_pairs" in str(failure), f"the run stopped for another reason: {failure}")
        return time.perf_counter() - started
    raise SystemExit("Check failed: an input past also_bought_max_pairs was built")


def main() -> None:
    parser = create_argument_parser(__doc__)
    parser.add_argument("--memory-limit", help="DuckDB's limit, such as 2GB; none by default")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the size of the extremely skewed inputs")
    arguments = parser.parse_args()
    report = Report(arguments.output / "stress", ["peak_gb", "wall_seconds"])
    with open_project() as source, open_project(memory_limit=arguments.memory_limit) as project:
        inputs = Inputs(source)
        for name, settings in prepare_skewed_inputs(inputs, arguments.scale).items():
            project.measure_cold_parse(**settings)
            runs = [project.measure_build(**settings) for _ in range(arguments.runs)]
            list_rows = project.query_integers("select count(*) from user_recommendations")[0]
            require(list_rows, f"{name} gave no user lists")
            report.add("synthetic", name, **compute_medians(runs), user_list_rows=list_rows)
        # 1,000 histories of 4,000 items are 8 billion pairs, and none is long enough to be a shared account.
        huge = inputs.store_query(
            "huge", "select range // 4000 as user_id, range % 4000 as item_id from range(4000000)"
        )
        seconds = time_refusal(project, {"sales": huge})
        report.add("synthetic", "refusing 8 billion pairs", wall_seconds=seconds)


if __name__ == "__main__":
    main()
