"""The stated result of each kind of rule and event, on a shop small enough to work out by hand."""

from datetime import UTC, datetime

import pytest
from support.compare import filter_rows, get_item_ids, read_outputs, run_checked_build
from support.features import build_rule
from support.synthetic import build_sales, generate_ids, get_date

# The earlier an item comes here, the more purchasers it shares with `hub`.
SPOKES = [f"s{number:02}" for number in range(75)]
SIZES = ["s08-small", "s08-large"]
TODAY = datetime.now(UTC).replace(tzinfo=None, hour=0, minute=0, second=0, microsecond=0)
RULES = [
    *[build_rule("block", item, "hub") for item in SPOKES[:50]],
    build_rule("pin", "s71", "s00", 2),
    build_rule("pin", "s70", "s00", 2),
    build_rule("pin", "s72", "s01", 99),
    build_rule("pin", "sold-out", "s02"),
    build_rule("pin", "s73", "s03", ends_at=get_date(1)),
    build_rule("pin", "s73", "s04", ends_at=TODAY),
    build_rule("pin", "s73", "s05"),
    build_rule("block", "s73", "s05"),
    build_rule("boost", "s74", "s06", 1000),
    *[build_rule("boost", size, "s07", 1.5) for size in SIZES],
    build_rule("block", "mistyped"),
]
EVENTS = build_sales({"visitor": ["s10", "s10"], "fan": ["s50", "s50"]}, event_type="view")


@pytest.fixture(scope="module")
def build(create_project):
    users = generate_ids("u", 77)
    bought = {user: ["hub", "sold-out", *SPOKES[: index + 1]] for index, user in enumerate(users)} | {"fan": ["hub"]}
    project = create_project(
        sales=build_sales(bought, occurred_at=get_date(1)),
        items=[
            {"item_id": item, "is_available": item != "sold-out", "parent_id": "s08" if item in SIZES else None}
            for item in ["hub", "sold-out", *SPOKES, *SIZES]
        ],
        rules=RULES,
        events=EVENTS,
    )
    return run_checked_build(project, list_size=10, similarity="jaccard")


def get_list(build, item):
    return get_item_ids(build.tables["item_recommendations"], item_id=item)


def test_a_list_is_full_of_scored_rows_with_its_best_50_candidates_blocked(build):
    assert get_item_ids(build.tables["item_recommendations"], item_id="hub", reason="also_bought") == SPOKES[50:60]
    assert get_item_ids(build.tables["item_neighbors"], item_id="hub")[:10] == SPOKES[50:60]


def test_of_two_pins_on_one_rank_the_smaller_id_gets_it_and_the_other_follows(build):
    assert get_list(build, "s00")[:4] == ["hub", "s70", "s71", "s01"]


def test_a_pin_past_the_end_is_last(build):
    assert get_list(build, "s01")[9:] == ["s72"]


def test_a_sold_out_item_an_expired_pin_and_a_blocked_pin_are_not_listed(build):
    for item in ("s02", "s03", "s05"):
        assert filter_rows(build.tables["item_recommendations"], item_id=item, reason="pinned") == []
        assert len(get_list(build, item)) == 10


def test_an_end_date_includes_that_day(build):
    assert get_list(build, "s04")[0] == "s73"


def test_a_boost_lifts_a_candidate_from_below_the_cut(build):
    assert get_list(build, "s06")[0] == "s74"


def test_a_boost_of_each_size_is_one_boost_of_the_product(build):
    (row,) = filter_rows(build.tables["item_recommendations"], item_id="s07", recommended_item_id="s08")
    assert row["score"] == pytest.approx(1.5 * 69 / 70)


def test_a_rule_about_an_unknown_item_is_a_warning(build):
    warnings = filter_rows(build.project.rows("data_warnings"), warning_type="unmatched_rule")
    assert [row["subject_id"] for row in warnings] == ["mistyped"]


def test_views_vote_but_are_not_purchases(build):
    rows = build.tables["user_recommendations"]
    assert {row["because_of_item_id"] for row in filter_rows(rows, user_id="visitor")} == {"s10"}
    assert "s50" in get_item_ids(rows, user_id="fan")
    assert build.tables["buy_again"] == []


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        (build_rule("promote", "s01"), 'holds "promote". Write pin, block or boost'),
        (build_rule("boost", "s01", value=0), "the boost of s01 needs a value"),
    ],
)
def test_an_invalid_rule_is_refused_and_the_lists_stay(build, rule, message):
    build.project.load_inputs(rules=[*RULES, rule])
    assert message in build.project.express(succeeds=False).errors
    assert read_outputs(build.project) == build.tables
