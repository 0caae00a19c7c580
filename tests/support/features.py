"""Synthetic inputs with rules, stores and events."""

from datetime import datetime

from support.synthetic import Synthetic, build_sales, generate_ids, get_date

USERS, ITEMS = generate_ids("u", 70), generate_ids("i", 45)
STORES = ["UK", "FR", "fr"]
FEATURE_SETTINGS = {"list_size": 6, "audience_size": 4, "similar_users": True, "predicted_ratings": True}


def build_rule(action, recommended_item_id, item_id=None, value=None, **columns):
    return {"action": action, "recommended_item_id": recommended_item_id, "item_id": item_id, "value": value} | columns


def generate_rules(source, count):
    """Rules of every action and scope, some of them not in force."""
    rules = []
    for _ in range(count):
        action = source.random.choice(["pin", "Block", "boost", "boost"])
        is_for_all_lists = source.draw_boolean(0.4 if action == "boost" else 0.15)
        rules.append(
            build_rule(
                action,
                source.draw_item(USERS[0]),
                None if is_for_all_lists else source.draw_item(USERS[0]),
                source.random.choice([0.25, 1.5, 40] if action == "boost" else [None, 1, 2, 2, 5, 9]),
                store_id=source.random.choice([None, None, *STORES[:2]]),
                starts_at=source.random.choice([None] * 6 + [get_date(0), datetime(2099, 1, 1)]),
                ends_at=source.random.choice([None] * 6 + [get_date(9), datetime(2099, 1, 1)]),
            )
        )
    return rules


def generate_feature_inputs(seed):
    """Every input. The store `fr` has no flags of its own, and `new` has flags but no sales."""
    source = Synthetic(seed, USERS, ITEMS)
    inputs = source.generate_inputs(orders=330)
    inputs["sales"] += build_sales(dict.fromkeys(USERS[:12], ["craze", ITEMS[0]]), occurred_at=get_date(199))
    for row in inputs["sales"]:
        row["store_id"] = source.random.choice([None, *STORES, "UK", "UK", "FR"])
    inputs["items"] += [{"item_id": "craze"}, {"item_id": "small", "parent_id": source.items[3]}]
    inputs["items"] += [
        {"item_id": item, "store_id": store, "is_available": "yes" if source.draw_boolean(0.9) else "no"}
        for store in ["UK", "FR", "new"]
        for item in ["craze", *source.random.sample(ITEMS, 38)]
    ]
    visitors = [{"user_id": user, "item_id": item} for user in ("visitor", "browser") for item in source.items[4:7]]
    inputs["events"] = [
        row
        | {"event_type": source.random.choice(["view", "View", "cart", "scroll"]), "occurred_at": source.draw_time()}
        for row in source.generate_user_items(150) + visitors * 3
    ]
    inputs["rules"] = [*generate_rules(source, 70), build_rule("boost", "small", value=3), build_rule(None, None)]
    return inputs
