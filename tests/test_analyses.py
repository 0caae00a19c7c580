"""Each analysis, compiled for the demo and run on its tables, against the reference."""

import math
from collections import Counter, defaultdict
from itertools import product

import pytest
from reference import compute_expected_tables
from reference.basics import rank_rows, round9, sort_by_score
from reference.purchases import PurchaseData
from support.compare import TOLERANCE, filter_rows, get_item_ids, normalize_value
from support.demo import read_demo_inputs

INPUTS = read_demo_inputs()
NAMES = {row["item_id"]: row["name"] for row in INPUTS["items"]}
USER, CART, SHOWN, PAIRS = "c01", ["dripper", "yeast"], 3, 7


class Demo:
    def __init__(self, project):
        project.vars |= {"user": USER, "cart": [*CART, "no such item"], "shown": SHOWN, "pairs": PAIRS}
        project.dbt("build", "--exclude", "resource_type:test")
        compiled = project.dbt("compile", "--select", "resource_type:analysis").nodes
        self.project = project
        self.queries = {node["unique_id"].split(".")[-1]: node["compiled_code"] for node in compiled}
        self.settings = project.built_settings()
        self.tables = compute_expected_tables(INPUTS, self.settings)

    def get_data(self, **changes):
        return PurchaseData(INPUTS, self.settings | changes)

    def run_analysis(self, name):
        return [
            {column: normalize_value(column, row[column]) for column in row}
            for row in self.project.query(self.queries[name])
        ]


@pytest.fixture(scope="module")
def demo(create_project):
    return Demo(create_project())


def approximate_rows(rows):
    assert rows
    return [pytest.approx(row, abs=TOLERANCE["abs"]) for row in rows]


def test_every_analysis_has_a_test(demo):
    assert demo.queries
    assert [name for name in demo.queries if f"test_{name}" not in globals()] == []


def test_why_recommended(demo):
    rows, buyers = demo.run_analysis("why_recommended"), demo.get_data().buyers
    expected = filter_rows(demo.tables["user_recommendations"], user_id=USER)
    assert {row["recommendation_rank"] for row in rows} == {row["recommendation_rank"] for row in expected}
    assert len(rows) > len(expected)

    for list_row in expected:
        item = list_row["recommended_item_id"]
        votes = filter_rows(rows, recommendation_rank=list_row["recommendation_rank"])
        assert {(vote["name"], vote["reason"]) for vote in votes} == {(NAMES[item], list_row["reason"])}
        assert votes[0]["bought_item_id"] == list_row["because_of_item_id"]
        assert sum(vote["contribution"] or 0 for vote in votes) == pytest.approx(list_row["score"] or 0, **TOLERANCE)
        for vote in [vote for vote in votes if vote["bought_item_id"]]:
            bought = vote["bought_item_id"]
            assert ("user", USER) in buyers[bought]
            assert (vote["bought_name"], vote["both_purchasers"]) == (NAMES[bought], len(buyers[bought] & buyers[item]))
            assert vote["contribution"] == pytest.approx(vote["vote"] * vote["decay"], **TOLERANCE)


def test_items_with_only_fillers(demo):
    lists, rows = demo.tables["item_recommendations"], demo.run_analysis("items_with_only_fillers")
    assert {row["item_id"] for row in rows} == set(NAMES) - {row["item_id"] for row in lists if row["score"]}
    assert [(row["name"], row["customers"], row["cause"]) for row in rows] == [
        ("Compass", 1, "too_few_customers"),
        ("Picnic blanket", 0, "no_customers"),
    ]
    assert [row["fillers"] for row in rows] == [len(filter_rows(lists, item_id=row["item_id"])) for row in rows]


def test_concentration(demo):
    data = demo.get_data()
    counts = {"purchases": Counter(item for _, item in data.purchases)} | {
        name: Counter(row["recommended_item_id"] for row in demo.tables[name] if row["recommendation_rank"] <= SHOWN)
        for name in ["item_recommendations", "user_recommendations"]
    }
    expected = []
    for name in sorted(counts):
        times = sorted((counts[name][item] for item in data.available), reverse=True)
        seen = len(times) - times.count(0)
        expected.append(
            {
                "counted_in": name,
                "items_seen": seen,
                "coverage": seen / len(times),
                "top_tenth_share": sum(times[: math.ceil(len(times) / 10)]) / sum(times),
                "gini": sum(abs(one - other) for one, other in product(times, times)) / (2 * len(times) * sum(times)),
            }
        )
    assert demo.run_analysis("concentration") == approximate_rows(expected)


def test_narrowing_effects(demo):
    def count_sizes(data):
        return len(data.purchases), len({item for _, item in data.purchases}), len(data.histories)

    rows, now = demo.run_analysis("narrowing_effects"), count_sizes(demo.get_data())
    for row in rows:
        name, value = row["setting_name"], row["setting_value"]
        narrowed = count_sizes(demo.get_data(**{name: [value] if name == "only_categories" else int(value)}))
        removed = [before - after for before, after in zip(now, narrowed, strict=True)]
        assert [row["purchases_removed"], row["items_emptied"], row["users_emptied"]] == removed, row
        assert row["share_removed"] == pytest.approx(removed[0] / now[0])
    assert len({row["setting_name"] for row in rows if row["purchases_removed"]}) == 3
    tried = {row["setting_value"] for row in filter_rows(rows, setting_name="only_categories")}
    assert tried == {row["category_id"] for row in INPUTS["categories"]}


def test_score_histogram(demo):
    rows = demo.run_analysis("score_histogram")
    assert [row["bucket"] for row in rows] == [tenth / 10 for tenth in range(11)]
    for prefix in ["", "normalized_"]:
        expected = filter_rows(demo.tables["score_distribution"], score_name=f"item_similarity_{prefix}score")
        counts = {row["bucket"]: row["pair_count"] for row in expected}
        for row in rows:
            count = counts.get(row["bucket"], 0)
            bar = "*" * math.ceil(math.ceil(50 * count / max(counts.values())) / 2.5)
            assert (row[f"{prefix}pairs"], row[f"{prefix}bar"]) == (count, bar)


def test_most_similar_pairs(demo):
    pairs = [
        pair
        | {"target_name": NAMES[pair["target_item_id"]], "counter_name": NAMES[pair["counter_item_id"]]}
        | {"normalized_score": normalized["similarity_score"]}
        for pair, normalized in zip(
            demo.tables["item_similarity_score"], demo.tables["item_similarity_normalized_score"], strict=True
        )
        if pair["both_purchasers"] >= demo.settings["min_both_purchasers"]
    ]
    pairs.sort(key=lambda pair: (-pair["similarity_score"], pair["target_item_id"], pair["counter_item_id"]))
    assert demo.run_analysis("most_similar_pairs") == approximate_rows(pairs[:PAIRS])


def test_cart_recommendations(demo):
    votes = defaultdict(list)
    for link in demo.tables["item_neighbors"]:
        if link["item_id"] in CART and link["recommended_item_id"] not in CART:
            votes[link["recommended_item_id"]].append(link)
    scores = {item: round9(sum(link["weight"] for link in links)) for item, links in votes.items()}
    rows = []
    for item in sort_by_score(scores, str.encode):
        link = min(votes[item], key=lambda link: (-link["weight"], link["item_id"]))
        rows.append((item, scores[item], link["reason"], link["item_id"]))
    popular = get_item_ids(demo.tables["popular_items"])
    rows += [(item, None, "popular", None) for item in popular if item not in {*CART, *scores}]
    columns = ("recommended_item_id", "score", "reason", "because_of_item_id")
    expected = rank_rows([dict(zip(columns, row, strict=True)) for row in rows], demo.settings["list_size"])
    assert demo.run_analysis("cart_recommendations") == approximate_rows(expected)
