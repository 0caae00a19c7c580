"""The fitted blend: its weights and lists against the reference, on synthetic shops that favour different sources."""

import random

import pytest
from reference.blend import SOURCES
from reference.lists import Recommender
from reference.purchases import PurchaseData
from support.compare import Build, assert_same_rows, filter_rows, get_item_ids, read_outputs, run_checked_build
from support.synthetic import Synthetic, build_sales, generate_ids, get_date, select_columns

USERS = generate_ids("u", 200)
ITEMS = generate_ids("i", 150)


def generate_sales():
    """Each user takes steps along the items, buys a bestseller or a new arrival, and reorders one item."""
    generator, rows = random.Random(1), []
    for user in USERS:
        index, last_day = generator.randrange(len(ITEMS)), generator.randrange(100, 190)
        favorite = generator.choice(ITEMS)
        for day in sorted(generator.sample(range(last_day - 60, last_day), generator.randint(2, 6))):
            index = (index + generator.randint(1, 4)) % len(ITEMS)
            bestseller = ITEMS[int(generator.expovariate(0.1)) % 40 + (40 if day > 165 else 0)]
            items = [item for item in (ITEMS[index], bestseller, favorite) if generator.random() < 0.6]
            rows += build_sales({user: items}, occurred_at=get_date(day))
    return rows


SALES = generate_sales()


def assert_reference_weights(build):
    """Returns the weights."""
    recommender = Recommender(build.data)
    assert build.settings["blend_weights"] == recommender.weights
    (row,) = build.project.rows("int_also_bought__blend_weights")
    recalls = (float(row["validation_recall"]), float(row["popularity_recall"]))
    assert recalls == pytest.approx(recommender.validation_recalls, abs=1e-5)
    assert f"is {recalls[0]:.4f}, against {recalls[1]:.4f} for popularity" in build.result.output
    return recommender.weights


def get_reasons(build):
    return {row["reason"] for row in build.tables["user_recommendations"] if row["score"] is not None}


@pytest.fixture(scope="module")
def repeat_build(create_project):
    project = create_project(
        sales=SALES,
        items=[{"item_id": item, "is_available": item != ITEMS[1]} for item in ITEMS],
        uninterested=Synthetic(1, USERS, ITEMS).generate_user_items(200),
    )
    project.configure(exclude_purchased=False, neighbors=6, list_size=10)
    return Build(project, project.run())


def test_a_fit_with_repeats_equals_the_reference(repeat_build):
    assert_reference_weights(repeat_build)
    assert get_reasons(repeat_build) >= {"bought_next", "popular", "buy_again"}
    repeat_build.check()


def test_express_scores_with_the_stored_weights(repeat_build):
    project, changed_users = repeat_build.project, ["newcomer", USERS[0]]
    recommender = Recommender(repeat_build.data)
    project.load_inputs(sales=SALES + build_sales(dict.fromkeys(changed_users, ITEMS[:3]), occurred_at=get_date(170)))
    project.express()
    recommender.data = PurchaseData(project.inputs, repeat_build.settings)
    expected = [row for user in changed_users for row in recommender.build_user_list(user)]
    expected += [row for row in repeat_build.tables["user_recommendations"] if row["user_id"] not in changed_users]
    assert_same_rows("user_recommendations", read_outputs(project)["user_recommendations"], expected)

    project.load_inputs(items=[{"item_id": item, "is_available": item not in ITEMS[:3]} for item in ITEMS])
    project.express()
    lists = read_outputs(project)["user_recommendations"]
    assert filter_rows(expected, recommended_item_id=ITEMS[0], reason="popular")
    assert not filter_rows(lists, recommended_item_id=ITEMS[0])
    assert len(lists) == len(expected)


@pytest.mark.parity
def test_a_fit_on_shuffled_rows_in_batches_equals_the_reference(create_project):
    project = create_project(sales=random.Random(2).sample(SALES, len(SALES)))
    build = Build(project, project.run(slice_rows=3000))
    assert assert_reference_weights(build)["popular"] > 0
    build.check()


@pytest.mark.slow
def test_popularity_gets_weight_where_purchases_are_independent(create_project):
    generator = random.Random(3)
    item_weights = [1 / rank for rank in range(1, len(ITEMS) + 1)]
    project = create_project(sales=build_sales({user: generator.choices(ITEMS, item_weights, k=6) for user in USERS}))
    build = Build(project, project.run())
    weights = assert_reference_weights(build)
    assert weights["popular"] >= 2
    assert weights["bought_next"] == weights["trending"] == weights["buy_again"] == 0
    build.check()


@pytest.mark.slow
def test_pinned_weights_skip_the_fit(create_project):
    weights = dict(zip(SOURCES, (0.7, 1.1, 9, 5, 0.2), strict=True))
    project = create_project(sales=SALES)
    project.configure(blend_weights=weights, exclude_purchased=False)
    build = Build(project, project.run())
    assert build.settings["blend_weights"] == weights
    assert project.rows("int_also_bought__validation_histories") == []
    assert get_reasons(build) == set(SOURCES)
    build.check()

    # Without dates and repeats, only `popular` is left of these.
    project.load_inputs(sales=select_columns(SALES, "user_id", "item_id"))
    project.configure(blend_weights=weights | {"also_bought": 0}, exclude_purchased=True)
    build = Build(project, project.run())
    assert get_reasons(build) == {"popular"}
    build.check()


def test_an_item_list_prefers_many_purchasers_and_items_that_still_sell(create_project):
    sales = build_sales({f"a{number}": ["card", "stale"] for number in range(12)}, occurred_at=get_date(0))
    sales += build_sales({f"b{number}": ["card", "envelope"] for number in range(6)}, occurred_at=get_date(0))
    sales += build_sales({f"c{number}": ["card", "necklace"] for number in range(2)}, occurred_at=get_date(0))
    sales += build_sales({f"d{number}": ["envelope"] for number in range(20)}, occurred_at=get_date(150))
    sales += build_sales({"e": ["necklace"]}, occurred_at=get_date(150))
    project = create_project(sales=sales)
    project.configure(beta=0.7, half_life_days=50)
    build = Build(project, project.run())
    rows = filter_rows(build.tables["item_recommendations"], item_id="card")
    assert [(row["recommended_item_id"], row["both_purchasers"]) for row in rows] == [
        ("envelope", 6),
        ("necklace", 2),
        ("stale", 12),
    ]
    build.check()


@pytest.mark.slow
def test_a_history_without_votes_still_gives_the_fallback_its_categories(create_project):
    categories = [{"item_id": item, "category_id": item % 2} for item in range(6)]
    project = create_project(sales=build_sales({1: [0], 2: [1, 2], 3: [1, 2, 3, 4, 5]}), categories=categories)
    build = run_checked_build(project, blend_weights={"bought_next": 1})
    assert get_item_ids(build.tables["user_recommendations"], user_id="1", reason="popular_in_category") == ["2", "4"]
