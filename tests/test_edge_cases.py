"""Inputs of an extreme shape, each compared with the reference and with what can be worked out by hand."""

import pytest
from support.compare import LISTS, filter_rows, get_item_ids, run_checked_build
from support.synthetic import INTEGER_IDS, Synthetic, build_sales, generate_ids, get_date, select_columns

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def undated_build(create_project):
    """Sales alone, with integer ids and no dates, where ties abound and a hash cuts the histories."""
    sales = select_columns(Synthetic(2, INTEGER_IDS, INTEGER_IDS).generate_orders(90), "user_id", "item_id")
    sales += build_sales({999: [9, 10], 998: [501, 502]})
    sales += build_sales({1000 + user: [501 + user % 2] for user in range(29999)})
    return run_checked_build(create_project(sales=sales), history_size=4, list_size=3)


def test_a_jaccard_of_one_in_30000_keeps_its_digits(undated_build):
    (row,) = filter_rows(undated_build.tables["item_similarity_score"], target_item_id="501")
    assert row["similarity_score"] == pytest.approx(1 / 30000, rel=1e-12, abs=0)


def test_integer_ids_keep_their_type_and_order(undated_build):
    pairs = [
        (row["target_item_id"], row["counter_item_id"]) for row in undated_build.project.rows("both_items_purchasers")
    ]
    assert (9, 10) in pairs
    assert all(target < counter for target, counter in pairs)
    rows = undated_build.project.rows("user_recommendations")
    assert {type(row[column]) for row in rows for column in ("user_id", "recommended_item_id")} == {int}


def test_an_input_that_is_not_set_costs_no_model(undated_build):
    words = ["categor", "uninterested", "rating", "tag", "variant", "similar_users", "evaluation", "demo"]
    ran = [*undated_build.result.statuses, *undated_build.project.database.relations()]
    assert [name for name in ran if any(word in name for word in words)] == []
    nodes = [
        node
        for node in undated_build.project.manifest()["nodes"].values()
        if node["resource_type"] in ("model", "seed")
    ]
    lineage = {node["name"] for node in nodes if node["config"]["materialized"] != "ephemeral"}
    assert lineage == set(undated_build.result.statuses)


def test_equal_scores_normalize_to_a_half_and_ties_go_to_the_smaller_id(create_project):
    items = ["-20", "-3", "007", "10", "7", "9", "A1", "a1", "茶", "🍣"]
    # Every Jaccard is 1/3, which a sum of doubles does not average to exactly.
    sales = build_sales({"all": items} | {f"only-{item}": [item] for item in items})
    build = run_checked_build(create_project(sales=sales), similarity="jaccard", min_both_purchasers=1)
    assert {row["similarity_score"] for row in build.tables["item_similarity_normalized_score"]} == {0.5}
    assert get_item_ids(build.tables["item_recommendations"], item_id="9") == [item for item in items if item != "9"]


def test_with_no_pair_at_all_lists_hold_popular_items(create_project):
    """The only user with two items has over a tenth of all purchases, and so forms no pairs."""
    items = generate_ids("i", 120)
    sales = build_sales({f"u{user}": [items[user % 7]] for user in range(1000)} | {"shared-account": items})
    build = run_checked_build(create_project(sales=sales), list_size=3)
    assert build.tables["both_items_purchasers"] == []
    assert {row["reason"] for row in build.tables["user_recommendations"]} == {"popular"}
    assert "shared account" in build.result.output


def test_where_all_are_guests_each_order_is_a_purchaser(create_project):
    sales = [
        row | {"user_id": None}
        for row in Synthetic(3, generate_ids("u", 30), generate_ids("i", 25)).generate_sales(150)
    ]
    build = run_checked_build(create_project(sales=sales), similar_users=True)
    assert filter_rows(build.tables["item_recommendations"], reason="also_bought")
    assert build.tables["user_recommendations"] == []


def test_lists_stay_full_when_most_candidates_are_ruled_out(create_project):
    stocked, sold_out = generate_ids("i", 70), generate_ids("gone", 640)
    # Sold-out items are everyone's best candidates, and then the items in stock, in order.
    bought = {f"u{user}": sold_out[:20] + stocked[: user + 1] for user in range(70)}
    project = create_project(
        sales=build_sales(bought | {"many-marks": ["i0"], "no-neighbors": ["unpaired"]}, occurred_at=get_date(1)),
        items=[{"item_id": item, "is_available": item in stocked} for item in [*stocked, *sold_out]]
        + [{"item_id": "unpaired"}],
        categories=[{"item_id": item, "category_id": "all"} for item in stocked + sold_out],
        uninterested=build_sales({"many-marks": stocked[1:51], "no-neighbors": stocked[1:51]}),
    )
    build = run_checked_build(project, neighbors=15, gamma=0, list_size=12)

    rows = build.tables["user_recommendations"]
    assert get_item_ids(rows, user_id="many-marks", reason="also_bought") == stocked[51:63]
    assert get_item_ids(rows, user_id="no-neighbors", reason="popular") == ["i0", *stocked[51:62]]
    assert len(build.tables["item_recommendations"]) == 12 * 711
    for name in build.tables.keys() & LISTS:
        assert set(get_item_ids(build.tables[name])) <= {*stocked, "unpaired"}


def test_text_parents_over_integer_ids_under_a_table_prefix(create_project):
    rows = Synthetic(4, range(40), list(range(40))).generate_inputs(orders=150)
    rows["items"] += [{"item_id": item, "parent_id": f"P{item % 4}"} for item in range(14)]
    rows["items"] = [row | {"item_id": str(row["item_id"])} for row in rows["items"]]
    rows["items"].append({"item_id": "P3", "parent_id": "family"})
    rows["uninterested"] = [row | {"user_id": str(row["user_id"])} for row in rows["uninterested"]]
    rows["uninterested"].append({"user_id": "007", "item_id": 20})
    project = create_project(**rows)
    build = run_checked_build(project, table_prefix="recs_", ignored_items=["P2"], predicted_ratings=True)
    assert {"P0", "family"} <= {row["item_id"] for row in project.rows("recs_item_recommendations")}
    assert filter_rows(build.tables["input_audit"], input_name="uninterested", outcome="unmatched_id")
    assert {name for name in project.database.relations() if not name.startswith("recs_")} == {
        f"shop_{name}" for name in rows
    }


@pytest.fixture(scope="module")
def reduced_build(create_project):
    """A build with optional tables, then one without them."""
    sales = build_sales({"5": ["a"], "6": ["a", "b"], "7": ["a"]})
    project = create_project(sales=sales, categories=[{"item_id": "a", "category_id": "old"}])
    project.run(similar_users=True)
    assert project.rows("popular_items_by_category") and project.rows("similar_users")
    return project, project.run(categories=None)


def test_lists_that_are_no_longer_built_are_emptied_and_internal_tables_dropped(reduced_build):
    project, _ = reduced_build
    for name in ["popular_items_by_category", "similar_users"]:
        assert project.rows(name) == []
    assert "stg_also_bought__categories" not in project.database.relations()
    assert get_item_ids(project.rows("user_recommendations"), user_id="7") == ["b"]


def test_recommend_offers_popular_items_only_to_an_unknown_user(reduced_build):
    project, _ = reduced_build
    for arguments in [{"user": "6"}, {"items": ["a", "b"]}]:
        assert "Nothing is left to recommend" in project.operation("recommend", arguments).output
    output = project.operation("recommend", {"user": "8"}).output
    assert "User 8 is unknown" in output
    assert "Popular items instead" in output
