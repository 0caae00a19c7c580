"""Pins, blocks and boosts. A rule's scope is (store, item), where None stands for all."""

from collections import defaultdict
from datetime import UTC, datetime, time, timedelta
from math import prod


def is_in_force(rule):
    now = datetime.now(UTC).replace(tzinfo=None)
    end = rule["ends_at"] or datetime.max
    end += timedelta(days=1 if end.time() == time.min else 0)
    return (rule["starts_at"] or datetime.min) <= now < end


class Rules:
    def __init__(self, rows):
        self.rows = rows

    def find(self, action, items, stores):
        return [
            (row["recommended_product"], 1 if row["value"] is None else row["value"])
            for row in self.rows
            if row["action"] == action and row["product"] in items and row["store_id"] in stores
        ]

    def is_blocked(self, other, item=None, store=None):
        return other in dict(self.find("block", [item], [store]))

    def get_boost(self, other, items=(None,), store=None):
        return prod(self.get_scope_boost(other, item, store) for item in set(items))

    def get_scope_boost(self, other, item, store):
        factors = defaultdict(lambda: 1)
        for row in self.rows:
            if (row["action"], row["recommended_product"], row["product"], row["store_id"]) == (
                "boost",
                other,
                item,
                store,
            ):
                factors[row["item_id"], row["recommended_item_id"]] *= row["value"]
        return min(max(max(factors.values(), default=1), 0.001), 1000)

    def get_pins(self, item, store):
        """{pinned item: its rank} for an item's list or, with no item, a user's."""
        return dict(sorted(self.find("pin", [None, item], [None, store]), key=lambda pin: -pin[1]))
