"""An incomplete input or a partial run damages no list, and an ordinary night is not refused."""

from datetime import timedelta

import pytest
from support.compare import LISTS, Build, filter_rows, get_item_ids, read_outputs, snapshot_relations
from support.synthetic import Synthetic, build_order, generate_ids, get_date

ITEMS = generate_ids("i", 40)
SOURCE = Synthetic(15, generate_ids("u", 100), ITEMS)
SALES = sorted(SOURCE.generate_orders(400), key=lambda row: row["occurred_at"])
PARTIAL_SALES = SALES[: len(SALES) * 6 // 10]


def build_catalogue(sold_out):
    return [{"item_id": item, "is_available": item not in sold_out} for item in ITEMS]


INPUTS = {
    "sales": SALES,
    "items": build_catalogue(ITEMS[:2]),
    "categories": SOURCE.generate_labels("category_id", ["a", "b", "c"], 40),
    "uninterested": SOURCE.generate_user_items(30),
}
INCOMPLETE_INPUTS = {
    "no items": {"items": []},
    "no categories": {"categories": []},
    "no uninterested": {"uninterested": []},
    "every item sold out": {"items": build_catalogue(ITEMS)},
    "blank stock flags": {"items": [{"item_id": item, "is_available": None} for item in ITEMS]},
    "60% of the sales": {"sales": PARTIAL_SALES},
    "blank users": {"sales": [row | {"user_id": None} if int(row["order_id"][1:]) % 2 else row for row in SALES]},
}


def replace_inputs(project, **inputs):
    """Like `load_inputs`, but an input without rows keeps its columns."""
    for name, rows in inputs.items():
        if rows:
            project.load_inputs(**{name: rows})
        else:
            project.database.load(f"shop_{name}", [], dict.fromkeys(INPUTS[name][0], project.database.text_type))


@pytest.fixture(scope="module")
def built_project(create_project):
    project = create_project(**INPUTS)
    project.run()
    return project


@pytest.fixture
def project(built_project):
    """A finished build, with the complete inputs loaded."""
    built_project.load_inputs(**INPUTS)
    return built_project


def assert_refused(project, *arguments, **settings):
    before = snapshot_relations(project)
    errors = project.run(*arguments, succeeds=False, **settings).errors
    assert "half loaded" in errors
    assert "also_bought_min_input_share: 0" in errors
    assert snapshot_relations(project) == before
    return errors


@pytest.mark.parametrize("case", INCOMPLETE_INPUTS)
def test_an_incomplete_input_stops_a_build_and_changes_nothing(project, case):
    replace_inputs(project, **INCOMPLETE_INPUTS[case])
    (name,) = INCOMPLETE_INPUTS[case]
    assert f"also_bought_{name}" in assert_refused(project)


@pytest.mark.parametrize("case", ["no items", "every item sold out", "60% of the sales"])
def test_an_incomplete_input_stops_express_and_changes_nothing(project, case):
    replace_inputs(project, **INCOMPLETE_INPUTS[case])
    assert_refused(project, "--select", "tag:also_bought_express")


@pytest.mark.engines("duckdb")
@pytest.mark.slow
def test_a_header_only_items_file_stops_a_build(project):
    path = project.directory / "items.csv"
    path.write_text("item_id,is_available\n")
    assert_refused(project, items=str(path))


def test_a_catalogue_with_other_ids_than_the_sales_stops_a_build(project):
    project.load_inputs(items=[row | {"item_id": row["item_id"].upper()} for row in INPUTS["items"]])
    before = snapshot_relations(project)
    assert "no item of also_bought_sales is available" in project.run(succeeds=False).errors
    assert snapshot_relations(project) == before


@pytest.mark.slow
def test_a_new_table_name_does_not_turn_the_guard_off(project):
    project.database.load("shop_sales_tuesday", SALES[: len(SALES) // 3])
    assert_refused(project, sales=project.table("shop_sales_tuesday"))


@pytest.mark.engines("duckdb", "postgres")
@pytest.mark.slow
def test_retry_rereads_a_reloaded_input(project):
    project.load_inputs(sales=SALES[: len(SALES) // 3])
    assert "half loaded" in project.run(succeeds=False).errors
    project.load_inputs(sales=SALES + build_order("latecomer", "late", ["i5"]))
    # Call.run removes the previous results, which retry reads.
    state = project.directory / "state"
    state.mkdir()
    (project.target_path / "run_results.json").rename(state / "run_results.json")
    Build(project, project.dbt("retry", "--state", str(state))).check()


@pytest.mark.slow
def test_a_min_input_share_of_0_accepts_a_real_drop(project):
    project.load_inputs(sales=PARTIAL_SALES, items=build_catalogue(ITEMS[:30]))
    Build(project, project.run(min_input_share=0)).check()


def find_lists_with_item(project, item):
    return sorted(name for name, rows in read_outputs(project).items() if name in LISTS and item in get_item_ids(rows))


def test_a_partial_run_does_not_bring_back_an_item_that_express_removed(create_project):
    project = create_project(**INPUTS)
    project.run()
    (bestseller,) = get_item_ids(project.rows("popular_items"), recommendation_rank=1)
    project.load_inputs(items=build_catalogue([*ITEMS[:2], bestseller]))
    project.express()
    for selection in (["item_recommendations", "user_recommendations"], ["int_also_bought__items+"]):
        result = project.run("--select", *selection, succeeds=None)
        assert result.ok or "dbt run" in result.errors
        assert find_lists_with_item(project, bestseller) == []
    project.express()
    assert find_lists_with_item(project, bestseller) == []


@pytest.mark.slow
def test_ordinary_nights_trip_no_guard(create_project):
    project = create_project(**INPUTS)
    project.run()

    erased = {"u1", "u2", "u3"}
    inputs = {name: [row for row in rows if row.get("user_id") not in erased] for name, rows in INPUTS.items()}
    expired = [row for row in inputs["sales"] if row["occurred_at"] < get_date(14)]
    recent = [
        row | {"occurred_at": row["occurred_at"] + timedelta(days=200), "order_id": f"new-{row['order_id']}"}
        for row in expired[::2]
    ]
    # A rolling window, in a week with half the usual sales, and a fifth of the items sold out.
    inputs |= {"sales": inputs["sales"][len(expired) :] + recent, "items": build_catalogue(ITEMS[:10])}
    assert len(SALES) - len(inputs["sales"]) > 50
    project.load_inputs(**inputs)
    project.express()
    assert filter_rows(project.rows("user_recommendations"), user_id="u1") == []
    Build(project, project.run()).check()

    project.database.load("shop_sales_tuesday", inputs["sales"])
    project.configure(sales=project.table("shop_sales_tuesday"))
    Build(project, project.run()).check()

    other_items = generate_ids("other", 12)
    other_shop = Synthetic(16, generate_ids("customer", 20), other_items)
    project.load_inputs(
        sales=other_shop.generate_orders(60),
        items=[{"item_id": item, "is_available": True} for item in other_items],
        categories=other_shop.generate_labels("category_id", ["a"], 3),
        uninterested=other_shop.generate_user_items(2),
    )
    Build(project, project.run()).check()
