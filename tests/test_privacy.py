"""No list shows one purchaser's basket, and an erased customer leaves every table."""

import random
from collections import defaultdict
from contextlib import closing
from itertools import permutations

import pytest
from support.cart import query_cart
from support.compare import filter_rows, get_item_ids, read_outputs, snapshot_relations
from support.synthetic import Synthetic, build_order, generate_ids, get_date

PRIVATE_ITEMS = {"private-1", "private-2", "private-3"}
BACKGROUND = Synthetic(13, generate_ids("u", 80), generate_ids("i", 30)).generate_orders(300)


@pytest.fixture(scope="module")
def project(create_project):
    sales = [*BACKGROUND, *build_order("a", "a1", ["lamp", *sorted(PRIVATE_ITEMS)]), *build_order("b", "b1", ["lamp"])]
    for order_id in ("r1", "r2"):
        sales += build_order("repeater", order_id, ["ointment", "bandage"])
    for user in generate_ids("honest", 3):
        sales += build_order(user, user, ["bestseller", "accessory"])
    for order_id in generate_ids("fake", 150):
        sales += build_order("spammer", order_id, ["bestseller", "promoted"])
        sales += build_order(
            "spammer", f"{order_id}-credit", ["bestseller", "promoted"], quantity=-1, occurred_at=get_date(101)
        )
    project = create_project(sales=sales)
    project.run()
    return project


def test_buying_a_rare_item_does_not_reveal_its_other_purchasers_basket(project):
    items = get_item_ids(project.rows("user_recommendations"), user_id="b")
    assert len(items) == 20
    assert not PRIVATE_ITEMS & set(items)


def test_a_cart_with_a_rare_item_does_not_reveal_its_purchasers_basket(project):
    output = project.operation("recommend", {"items": ["lamp"]}).output
    assert "popular" in output
    assert "private-" not in output


def test_one_customers_repeated_order_is_not_bought_together(project):
    assert filter_rows(project.rows("bought_together"), item_id="ointment") == []


def test_returned_orders_do_not_rank_in_bought_together(project):
    rows = filter_rows(project.rows("bought_together"), item_id="bestseller")
    assert [(row["recommended_item_id"], row["both_orders"], row["confidence"]) for row in rows] == [
        ("accessory", 3, 1)
    ]


def generate_random_shop(seed):
    """Sales of a random size and density, and each purchaser's orders without the returned items."""
    generator = random.Random(seed)
    users = generate_ids(f"s{seed}-u", generator.randint(1, 12))
    items = generate_ids(f"s{seed}-i", generator.randint(2, 14))
    guest_share = generator.choice([0, 0.3, 1])
    sales, orders = [], defaultdict(list)
    for order_id in generate_ids(f"s{seed}-o", generator.randint(2, 25)):
        user = None if generator.random() < guest_share else generator.choice(users)
        order = generator.sample(items, generator.randint(1, min(4, len(items))))
        sales += build_order(user, order_id, order + order[:1], occurred_at=get_date(generator.randrange(100)))
        orders[user or order_id].append(set(order))
    for user in sorted(orders.keys() & set(users)):
        returned = generator.choice(items)
        sales += build_order(user, f"{user}-credit", [returned], quantity=-99)
        orders[user] = [order - {returned} for order in orders[user]]
    return sales, orders


class RandomShops:
    """60 shops with disjoint ids, in one build, and the purchasers behind each pair of items."""

    def __init__(self, create_project, settings):
        sales, self.purchasers, self.order_purchasers = [], defaultdict(set), defaultdict(set)
        for shop_sales, orders_by_purchaser in map(generate_random_shop, range(60)):
            sales += shop_sales
            for purchaser, orders in orders_by_purchaser.items():
                for pair in permutations(set().union(*orders), 2):
                    self.purchasers[pair].add(purchaser)
                for pair in (pair for order in orders for pair in permutations(order, 2)):
                    self.order_purchasers[pair].add(purchaser)
        self.min_count = settings.get("min_both_purchasers", 2)
        self.project = create_project(sales=sales)
        self.project.run(**settings)
        self.tables = read_outputs(self.project)

    def assert_supported(self, links, purchasers):
        """Some pairs are under the minimum, none of them is a link, and some link is exactly at it."""
        assert any(0 < len(ids) < self.min_count for ids in purchasers.values())
        assert min(len(purchasers[link]) for link in links) == self.min_count


@pytest.fixture(
    scope="module",
    params=[{}, {"min_both_purchasers": 3, "blend_weights": {"also_bought": 0.25, "bought_next": 0.75}}],
    ids=["defaults", "three purchasers"],
)
def shops(request, create_project):
    return RandomShops(create_project, request.param)


@pytest.mark.parametrize(
    ("name", "source_column"),
    [
        ("item_recommendations", "item_id"),
        ("item_neighbors", "item_id"),
        ("user_recommendations", "because_of_item_id"),
    ],
)
def test_every_link_of_a_list_has_enough_purchasers(shops, name, source_column):
    rows = [row for row in shops.tables[name] if row["reason"] in ("also_bought", "bought_next")]
    if name == "user_recommendations" and shops.min_count == 3:
        assert filter_rows(rows, reason="bought_next")
    shops.assert_supported([(row[source_column], row["recommended_item_id"]) for row in rows], shops.purchasers)


def test_every_pair_in_bought_together_has_enough_purchasers(shops):
    links = [(row["item_id"], row["recommended_item_id"]) for row in shops.tables["bought_together"]]
    shops.assert_supported(links, shops.order_purchasers)


@pytest.mark.engines("duckdb")
def test_every_item_for_a_cart_has_enough_purchasers(shops):
    links = []
    with closing(shops.project.database.connect()) as connection:
        for cart in ((f"s{seed}-i0", f"s{seed}-i1") for seed in range(60)):
            for item, _ in query_cart(shops.project, connection, *cart):
                links.append(max(((source, item) for source in cart), key=lambda link: len(shops.purchasers[link])))
    shops.assert_supported(links, shops.purchasers)


def find_relations_with_value(project, value):
    return sorted(
        name for name, rows in snapshot_relations(project).items() if any(value in row.values() for row in rows)
    )


def test_express_erases_a_customer_from_every_table_after_a_refused_build(create_project):
    project = create_project(sales=BACKGROUND)
    project.configure(similar_users=True)
    project.run()
    project.run(max_pairs=1, succeeds=False)
    assert "similar_users" in find_relations_with_value(project, "u7")
    project.load_inputs(sales=[row for row in BACKGROUND if row["user_id"] != "u7"])
    project.express()
    assert find_relations_with_value(project, "u7") == []


@pytest.mark.slow
def test_a_build_in_two_invocations_empties_the_list_of_a_removed_option(create_project):
    project = create_project(sales=BACKGROUND)
    project.run(similar_users=True)
    assert "similar_users" in find_relations_with_value(project, "u7")
    project.load_inputs(sales=[row for row in BACKGROUND if row["user_id"] != "u7"])
    project.run("--select", "+both_items_purchasers")
    project.run("--exclude", "+both_items_purchasers")
    assert project.rows("similar_users") == []
    assert find_relations_with_value(project, "u7") == []
