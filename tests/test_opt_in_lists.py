"""The shortcuts of similar_users change no list, and predicted_ratings ranks before it clamps."""

import random

import pytest
from support.compare import filter_rows, get_item_ids, run_checked_build
from support.synthetic import build_sales


@pytest.fixture(scope="module")
def bestsellers(create_project):
    """Many small baskets, mostly of a few items. Item 0 has too many customers to count."""
    generator = random.Random(5)
    items, weights = range(64), [1 / (item + 1) for item in range(64)]
    bought = {user: sorted(set(generator.choices(items, weights, k=generator.randint(1, 3)))) for user in range(700)}
    bought |= {900: [0, 1, 2, 40, 41, 42], 901: [0, 1, 2, 40, 41, 43], 902: [40, 41, 42]}
    ratings = [row | {"rating": generator.choice([1, 4, 5, 5])} for row in build_sales(bought)]
    rated = {950: range(100, 220), 951: range(100, 220), 952: [100]}
    ratings += [row | {"rating": 1 + row["item_id"] / 100} for row in build_sales(rated)]
    project = create_project(sales=build_sales(bought), ratings=ratings)
    return run_checked_build(project, similar_users=True, predicted_ratings=True, list_size=3, max_items_per_user=200)


def test_users_meet_in_pairs_of_items_where_that_joins_less(bestsellers):
    groups = bestsellers.project.rows("int_also_bought__customer_groups")
    assert filter_rows(groups, is_item_pair=1) and filter_rows(groups, is_candidate=0)
    scores = {
        row["similar_user_id"]: row["score"] for row in filter_rows(bestsellers.tables["similar_users"], user_id="900")
    }
    assert (scores["902"], scores["901"]) == pytest.approx((3 / 18**0.5, 4 / 6))


@pytest.mark.slow
def test_slices_do_not_change_the_similar_users(bestsellers, create_project):
    project = create_project(sales=bestsellers.project.inputs["sales"])
    project.run(similar_users=True, list_size=3, max_items_per_user=200, slice_rows=1)
    assert project.snapshot("similar_users") == bestsellers.project.snapshot("similar_users")


@pytest.mark.slow
def test_too_many_pairs_of_users_stop_the_run_before_their_groups_are_stored(create_project):
    generator = random.Random(6)
    project = create_project(sales=build_sales({user: generator.sample(range(12), 2) for user in range(600)}))
    result = project.run(succeeds=False, similar_users=True, list_size=3, max_pairs=1000)
    assert result.statuses["int_also_bought__customer_groups"] == "error"
    assert "pairing users by their items" in result.errors


@pytest.mark.slow
def test_users_meet_in_items_alone_where_baskets_are_large(create_project):
    build = run_checked_build(
        create_project(sales=build_sales({user: range(user, 20) for user in range(12)})), similar_users=True
    )
    assert not filter_rows(build.project.rows("int_also_bought__customer_groups"), is_item_pair=1)
    assert len(build.tables["similar_users"]) == 12 * 11


def test_predictions_at_the_top_of_the_scale_are_not_ordered_by_id(bestsellers):
    at_the_top = filter_rows(bestsellers.tables["predicted_ratings"], predicted_rating=5)
    lists = [list(map(int, get_item_ids(at_the_top, user_id=row["user_id"]))) for row in at_the_top]
    assert any(items != sorted(items) for items in lists)


def test_a_rated_item_predicts_only_its_100_best_supported_items(bestsellers):
    assert get_item_ids(bestsellers.tables["predicted_ratings"], user_id="952") == ["200", "199", "198"]
