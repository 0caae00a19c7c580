"""Rules, stores, events, the category limit and campaigns against the reference, after a build and after express."""

import pytest
from reference import compute_expected_tables
from support.compare import (
    ALL_LISTS,
    Build,
    assert_same_rows,
    filter_rows,
    get_item_ids,
    read_outputs,
    run_checked_build,
)
from support.features import FEATURE_SETTINGS, ITEMS, USERS, generate_feature_inputs, generate_rules
from support.synthetic import Synthetic, build_sales, get_date


def select_inputs(inputs, *features):
    """The inputs without the rules and events that are not among `features`."""
    return {name: rows for name, rows in inputs.items() if name not in ("rules", "events") or name in features}


@pytest.fixture(scope="module")
def together(create_project):
    project = create_project(**generate_feature_inputs(1))
    project.configure(by_store=True, max_per_category=2, **FEATURE_SETTINGS)
    return Build(project, project.dbt("build"))


@pytest.mark.parity
@pytest.mark.parametrize("name", [*ALL_LISTS, "input_audit"])
def test_all_features_together_equal_the_reference(together, name):
    assert together.expected[name]
    together.check(name)


@pytest.mark.parity
def test_every_list_starts_with_the_store_and_holds_only_what_it_offers(together):
    for name in ALL_LISTS:
        assert next(iter(together.tables[name][0])) == "store_id"
    flags = filter_rows([row for row in together.inputs["items"] if "store_id" in row], is_available="yes")
    for store in ("UK", "FR", "new"):
        listed = set(get_item_ids(together.tables["item_recommendations"], store_id=store))
        assert set() < listed <= set(get_item_ids(flags, store_id=store))
    assert filter_rows(together.tables["item_recommendations"], store_id="new", reason="also_bought")


def test_the_described_columns_are_the_built_ones(together):
    relations = together.project.database.relations()
    for node in together.project.manifest()["nodes"].values():
        if node["name"] in relations and (rows := together.project.rows(node["name"])):
            assert set(rows[0]) == set(node["columns"]), node["name"]


def test_recommend_prints_a_stores_list(together):
    rows = together.tables["user_recommendations"]
    user = filter_rows(rows, store_id="FR", reason="pinned")[0]["user_id"]
    output = together.project.operation("recommend", {"user": user, "store": "FR"}).output
    printed = [line.split()[1] for line in output.splitlines() if line[:1].isdigit() and ":" not in line]
    assert printed == get_item_ids(rows, store_id="FR", user_id=user)
    error = together.project.dbt("run-operation", "recommend", "--args", "{item: i1}", succeeds=False).output
    assert "needs the argument store" in error


def assert_express_applies_new_rules(build):
    """With the sales unchanged, express gives the lists of items that a build gives."""
    inputs = {"rules": generate_rules(Synthetic(2, USERS, ITEMS), 70)}
    if build.settings["by_store"]:
        stock = build.inputs["items"]
        inputs["items"] = [*stock[:-30], *(row | {"is_available": "yes"} for row in stock[-30:])]
    build.project.load_inputs(**inputs)
    assert "refreshes every list" in build.project.express().output
    tables, expected = read_outputs(build.project), compute_expected_tables(build.project.inputs, build.settings)
    assert tables["item_recommendations"] != build.tables["item_recommendations"]
    for name in set(ALL_LISTS) - {"item_audiences"}:
        assert_same_rows(name, tables[name], expected[name])
    return tables


@pytest.fixture(scope="module")
def after_new_rules(together):
    return assert_express_applies_new_rules(together)


@pytest.mark.parity
def test_express_applies_new_rules_and_stock(after_new_rules):
    assert filter_rows(after_new_rules["item_recommendations"], reason="pinned")


def test_express_then_follows_one_users_purchase_and_an_erasure(together, after_new_rules):
    project, before = together.project, after_new_rules
    buyer, erased = (before["item_audiences"][index] for index in (0, -1))
    inputs = {
        name: [row for row in rows if row.get("user_id") != erased["user_id"]] for name, rows in project.inputs.items()
    }
    purchase = {"occurred_at": get_date(150), "store_id": buyer["store_id"]}
    inputs["sales"] += build_sales({buyer["user_id"]: [buyer["item_id"]]}, **purchase)
    project.load_inputs(**inputs)
    assert "refreshes every list" not in project.express().output

    after = read_outputs(project)
    removed = [
        row
        for row in before["item_audiences"]
        if row["user_id"] == erased["user_id"]
        or (row["user_id"], row["item_id"]) == (buyer["user_id"], buyer["item_id"])
    ]
    assert [row["score"] for row in after["item_audiences"]] == [
        row["score"] for row in before["item_audiences"] if row not in removed
    ]
    own_list = get_item_ids(after["user_recommendations"], user_id=buyer["user_id"], store_id=buyer["store_id"])
    assert own_list and buyer["item_id"] not in own_list
    assert after["item_recommendations"] == before["item_recommendations"]
    tables = [name for name in project.database.relations() if not name.startswith("shop_")]
    assert [name for name in tables if any(erased["user_id"] in row.values() for row in project.rows(name))] == []
    tests = [node for node in together.result.nodes if node["unique_id"].startswith("test.")]
    assert [node["unique_id"] for node in tests if project.query(node["compiled_code"])] == []


@pytest.mark.slow
def test_rules_alone_equal_the_reference_with_a_popularity_source(create_project):
    project = create_project(**select_inputs(generate_feature_inputs(3), "rules"))
    weights = {"also_bought": 1, "bought_next": 0.5, "popular": 4, "buy_again": 0.25}
    build = run_checked_build(project, blend_weights=weights, exclude_purchased=False, **FEATURE_SETTINGS)
    assert_express_applies_new_rules(build)


@pytest.mark.parametrize(
    ("features", "settings"),
    [
        ([], {"by_store": True, "category_rule": "different"}),
        ([], {"max_per_category": 1}),
        (["events"], {"exclude_purchased": False}),
        (["events"], {"similarity": "cosine", "event_weights": {"view": 1, "scroll": 0.01}}),
    ],
    ids=["stores", "category limit", "events", "events without a blend"],
)
@pytest.mark.slow
def test_each_feature_alone_equals_the_reference(create_project, features, settings):
    project = create_project(**select_inputs(generate_feature_inputs(4), *features))
    run_checked_build(project, list_size=6, **settings)
