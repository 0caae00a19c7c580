"""A tag on many items and an item with many purchasers take time that grows with their size, not with its square."""

from collections import Counter

import pytest
from support.compare import filter_rows, run_checked_build
from support.synthetic import build_sales

AVAILABLE_ITEMS, DISCONTINUED_ITEMS = range(260), range(300, 560)
BESTSELLER, ACCESSORY, NICHE_ITEM = 0, 2, 259


@pytest.fixture(scope="module")
def build(create_project):
    """Every item has the tag `all` and a color. The bestseller's first tier holds only owners of the accessory."""
    items = [
        {"item_id": item, "is_available": int(item in AVAILABLE_ITEMS)}
        for item in (*AVAILABLE_ITEMS, *DISCONTINUED_ITEMS)
    ]
    tags = [
        {"tag_id": tag, "item_id": row["item_id"]} for row in items for tag in ("all", f"color {row['item_id'] % 2}")
    ]
    bought = {user: [BESTSELLER, ACCESSORY] if user >= 60 else [BESTSELLER] for user in range(320)}
    bought |= {user: [BESTSELLER, NICHE_ITEM] for user in (400, 401)} | {500: [BESTSELLER, 4]}
    bought |= {user: [NICHE_ITEM, 4] for user in (501, 502)}
    project = create_project(sales=build_sales(bought), items=items, tags=tags)
    return run_checked_build(project, list_size=3, audience_size=50)


def test_a_large_tag_is_cut_into_blocks_with_equal_shares_of_available_items(build):
    rows = build.project.rows("int_also_bought__item_tags")
    assert list(Counter((row["block_key"], row["is_available"]) for row in rows).values()) == [130] * 8


def test_every_item_of_a_large_tag_lists_items_with_the_same_tags(build):
    rows = filter_rows(build.tables["item_recommendations"], reason="similar_tags")
    assert len({row["item_id"] for row in rows}) == 520
    assert all(int(row["item_id"]) % 2 == int(row["recommended_item_id"]) % 2 for row in rows)


def test_an_audience_reads_past_the_items_own_purchasers(build):
    audience = filter_rows(build.tables["item_audiences"], item_id=str(ACCESSORY))
    assert len(audience) == 50


def test_a_niche_item_reads_only_the_most_active_purchasers_of_a_bestseller(build):
    audience = filter_rows(build.tables["item_audiences"], item_id=str(NICHE_ITEM))
    # User 500 bought both of its neighbours and would be first, but is in the bestseller's second tier.
    assert [int(row["user_id"]) for row in audience] == list(range(60, 110))
