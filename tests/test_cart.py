"""The documented cart query and the cart analysis, as an application runs them."""

from collections import Counter
from contextlib import closing

import pytest
import yaml
from reference.basics import round9, sort_by_score
from support.cart import query_cart, read_code_block
from support.compare import Build
from support.serving import SERVERS, Account, copy_project, repeat_in_background
from support.synthetic import Synthetic, generate_ids, get_date

CART = ("i1", "o'neil")
OLD_SALES = Synthetic(12, generate_ids("u", 60), ["o'neil", *generate_ids("i", 25)]).generate_orders(200)
# The added item has the smallest id, so every other item gets a new internal key.
NEW_SALES = OLD_SALES + [
    {"user_id": user, "item_id": item, "occurred_at": get_date(200), "order_id": user}
    for user in generate_ids("new", 8)
    for item in ("added", *CART)
]


def compute_expected_cart(build):
    scores = Counter()
    for link in build.expected["item_neighbors"]:
        if link["item_id"] in CART and link["recommended_item_id"] not in CART:
            scores[link["recommended_item_id"]] += link["weight"]
    return [(item, pytest.approx(round9(scores[item]), abs=1e-8)) for item in sort_by_score(scores, str.encode)[:5]]


def test_the_documented_query_has_at_most_15_lines():
    assert len(read_code_block("A cart").splitlines()) <= 15


@pytest.mark.engines("duckdb")
def test_the_documented_query_sums_the_neighbor_weights(create_project):
    project = create_project(sales=OLD_SALES)
    expected = compute_expected_cart(Build(project, project.run()))
    with closing(project.database.connect()) as connection:
        assert list(query_cart(project, connection, *CART)) == expected
    assert len(expected) == 5


@pytest.fixture(scope="module")
def reader(create_project, tmp_path_factory):
    project = create_project(tmp_path_factory.mktemp("project"), sales=OLD_SALES)
    with Account(project) as account:
        grants = yaml.safe_load(read_code_block("Grants").replace("shop_reader", account.name))
        copy_project(project.project_directory, grants["models"]["also_bought"])
        project.run()
        yield account


@pytest.mark.engines(*SERVERS)
class TestUnderTheDocumentedGrants:
    def test_the_cart_analysis_needs_no_internal_table(self, reader):
        project = reader.project
        project.vars["cart"] = list(CART)
        (node,) = project.dbt("compile", "--select", "cart_recommendations").nodes
        first_rows = [(item, score) for _, item, score, *_ in sorted(reader.query(node["compiled_code"]))[:5]]
        assert first_rows == compute_expected_cart(Build(project, None))

    def test_a_cart_is_the_old_or_the_new_answer_while_a_build_adds_an_item(self, reader):
        project, answers = reader.project, []
        old_answer = compute_expected_cart(Build(project, None))
        with closing(project.database.connect(user=reader.name, password=reader.password)) as connection:

            def record_answer():
                answers.append(list(query_cart(project, connection, *CART)))

            record_answer()
            project.load_inputs(sales=NEW_SALES)
            with repeat_in_background(record_answer):
                result = project.run()
            record_answer()
        new_answer = compute_expected_cart(Build(project, result))
        assert "added" in dict(new_answer)
        assert len(answers) > 10
        old_count = answers.count(old_answer)
        assert 0 < old_count < len(answers)
        assert answers == [old_answer] * old_count + [new_answer] * (len(answers) - old_count)
