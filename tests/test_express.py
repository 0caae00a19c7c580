"""The values that an express run writes, and when it refuses. test_every_input.py has what it removes."""

import pytest
from reference import extras
from reference.lists import Recommender
from reference.purchases import PurchaseData
from support.compare import Build, assert_same_rows, filter_rows, get_item_ids, read_outputs
from support.synthetic import Synthetic, build_sales, generate_ids, get_date

SOURCE = Synthetic(7, generate_ids("u", 60), generate_ids("i", 40))
INPUTS = SOURCE.generate_inputs(orders=240)
INPUTS["uninterested"] += build_sales({"u4": SOURCE.items[:10]})
CHANGED = ["newcomer", "u1", "u2", "u3", "u4"]


@pytest.fixture(scope="module")
def build(create_project):
    project = create_project(**INPUTS)
    return Build(project, project.run())


@pytest.fixture(scope="module")
def express_outputs(build):
    """A new customer, a row that arrives late, a row that vanishes, a refund and a lifted mark."""
    sales = [row for row in INPUTS["sales"] if row is not filter_rows(INPUTS["sales"], user_id="u2")[0]]
    sales += build_sales({"newcomer": SOURCE.items[:3]}, occurred_at=get_date(215))
    sales += build_sales({"u1": SOURCE.items[3:6]}, occurred_at=get_date(3))
    sales += [
        row | {"quantity": -9, "occurred_at": get_date(210)} for row in filter_rows(INPUTS["sales"], user_id="u3")[:2]
    ]
    marks = [row for row in INPUTS["uninterested"] if row["user_id"] != "u4"]
    build.project.load_inputs(sales=sales, uninterested=marks)
    build.project.express()
    return read_outputs(build.project)


def test_changed_users_are_scored_against_the_stored_neighbors(build, express_outputs):
    recommender = Recommender(PurchaseData(build.inputs, build.settings))
    recommender.data = PurchaseData(build.project.inputs, build.settings)
    rebuilt = {
        "user_recommendations": recommender.build_user_recommendations(),
        "buy_again": extras.build_buy_again(recommender.data, build.data),
    }
    for name, rows in rebuilt.items():
        expected = [row for row in rows if row["user_id"] in CHANGED]
        expected += [row for row in build.tables[name] if row["user_id"] not in CHANGED]
        assert_same_rows(name, express_outputs[name], expected)
    for name in build.tables.keys() - rebuilt.keys():
        assert express_outputs[name] == build.tables[name], name


def test_a_second_run_changes_nothing(build, express_outputs):
    build.project.express()
    assert read_outputs(build.project) == express_outputs
    assert build.project.rows("build_info")[0]["express_at"] is not None


def test_other_settings_stop_it(build, express_outputs):
    errors = build.project.express(list_size=5, succeeds=False).errors
    assert "other inputs or settings" in errors
    assert read_outputs(build.project) == express_outputs


def test_with_no_build_before_it_says_so(create_project):
    project = create_project(sales=INPUTS["sales"])
    assert "no full build" in project.express(succeeds=False).errors
    assert read_outputs(project) == {}


def test_an_item_that_becomes_a_variant_leaves_the_lists(create_project):
    project = create_project(
        sales=build_sales({"u0": ["a", "b", "c"], "u1": ["a", "b", "c"], "u2": ["a"]}),
        items=[{"item_id": "a", "parent_id": "a"}],
    )
    project.run()
    assert sorted(get_item_ids(project.rows("user_recommendations"), user_id="u2")) == ["b", "c"]
    project.load_inputs(items=[{"item_id": "c", "parent_id": "family"}])
    project.express()
    assert get_item_ids(project.rows("user_recommendations"), user_id="u2") == ["b"]
    assert "c" not in get_item_ids(project.rows("item_recommendations"))
