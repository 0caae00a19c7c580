"""Without stored user lists, an application scores one user with the documented query."""

import re
from collections import Counter

import pytest
from reference.basics import sort_by_score
from support.cart import read_code_block
from support.compare import Build, get_item_ids
from support.engines import TARGET
from support.synthetic import Synthetic, generate_ids

SALES = Synthetic(5, generate_ids("u", 150), generate_ids("i", 90)).generate_orders(500)
USER = "u7"


@pytest.fixture(scope="module")
def build(create_project):
    project = create_project(sales=[row for row in SALES if row["user_id"] == USER or row["item_id"] != "i3"])
    project.configure(user_recommendations=False)
    return Build(project, project.dbt("build"))


@pytest.fixture(scope="module")
def expected_items(build):
    bought, scores = set(get_item_ids(build.inputs["sales"], user_id=USER)), Counter()
    for link in build.expected["item_neighbors"]:
        if link["item_id"] in bought and link["recommended_item_id"] not in bought:
            scores[link["recommended_item_id"]] += link["weight"]
    return sort_by_score(scores, str.encode)[:5]


@pytest.fixture(scope="module")
def query(build):
    sql = read_code_block("One user on request").replace(":user_id", f"'{USER}'")
    sql = sql.replace("from sales", f"from {build.project.table('shop_sales')}")
    return sql.replace("item_neighbors", build.project.table("item_neighbors")).rstrip(";\n")


def test_the_other_outputs_equal_the_reference_and_no_user_is_scored(build):
    build.check()
    assert [name for name in build.result.statuses if re.search("user_(scores|recomm)|__histories", name)] == []


def test_the_documented_query_sums_the_neighbors_of_the_users_purchases(build, query, expected_items):
    assert get_item_ids(build.project.query(query)) == expected_items != []


@pytest.mark.engines("postgres", "mariadb")
def test_the_documented_query_reads_the_neighbors_by_index(build, query):
    if TARGET == "postgres":
        plan = str(build.project.query(f"set enable_seqscan = off; explain {query}"))
        assert re.search(r"Index Cond: \(\(?item_id", plan), plan
    else:
        plan = build.project.query(f"explain {query}")
        assert [step["type"] for step in plan if step["table"] == "neighbors"] == ["ref"], plan


def test_recommend_scores_the_user_and_express_runs(build, expected_items):
    output = build.project.operation("recommend", {"user": USER}).output
    assert re.findall(r"^\d+ +(\S+)", output, re.MULTILINE)[:5] == expected_items
    build.project.load_inputs(sales=[row for row in build.inputs["sales"] if row["user_id"] != USER])
    build.project.express()
    assert get_item_ids(build.project.rows("buy_again"), user_id=USER) == []
