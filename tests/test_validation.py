"""Invalid configurations that stop a run with their cause and remedy, before any list is replaced."""

import pytest
from support.compare import read_outputs
from support.synthetic import Synthetic, generate_ids

SALES = Synthetic(6, generate_ids("u", 40), generate_ids("i", 30)).generate_orders(120)
# The settings of the faulty run, then words of the cause and of the remedy.
INVALID_CONFIGS = {
    "missing table": ({"sales": "nowhere.orders"}, "nowhere.orders", "Check the name"),
    "missing file": ({"sales": "no_such_orders.csv"}, "no_such_orders.csv", "also_bought_sales"),
    "missing column": (
        {"sales_columns": {"user_id": "CustomerID"}},
        "no column CustomerID",
        "also_bought_sales_columns",
    ),
    "no usable row": ({"ignored_items": generate_ids("i", 30)}, "no usable row", "Check the input"),
    "unknown name": ({"list_sise": 5}, "also_bought_list_sise is not a setting", "list_size"),
    "out of range": ({"beta": 1.5}, "also_bought_beta is 1.5", "from 0 to 1"),
    "unknown source": ({"blend_weights": {"populer": 1}}, "also_bought_blend_weights is", "popular, trending"),
    "unquoted id": ({"ignored_items": [1.1]}, "also_bought_ignored_items holds 1.1", "quote it"),
    "too many pairs": ({"max_pairs": 10}, "more than also_bought_max_pairs", "Narrow the data"),
    "demo over real lists": ({"sales": None}, "demo lists over real ones", "Set also_bought_sales"),
}


@pytest.fixture(scope="module")
def project(create_project):
    return create_project(sales=SALES)


@pytest.fixture(scope="module")
def outputs(project):
    project.run()
    return read_outputs(project), project.rows("build_info")


def assert_stops(project, outputs, settings, *phrases):
    errors = project.run(succeeds=False, **settings).errors
    assert [phrase for phrase in phrases if phrase not in errors] == [], errors
    assert (read_outputs(project), project.rows("build_info")) == outputs


@pytest.mark.parametrize("config_name", INVALID_CONFIGS)
def test_an_invalid_config_stops_the_run(project, outputs, config_name):
    assert_stops(project, outputs, *INVALID_CONFIGS[config_name])


@pytest.mark.engines("duckdb")
def test_a_bare_run_builds_the_demo(create_project):
    project = create_project()
    project.run()
    assert project.query("select 1 from item_recommendations where item_id = 'tent' and reason = 'also_bought'")
    assert project.rows("build_info")[0]["is_demo"]
