"""Seeded synthetic inputs with blanks, duplicates, returns and deletes."""

import random
from datetime import datetime, timedelta

START = datetime(2024, 1, 1)
# Ids that some engine would merge, reorder, truncate or read as SQL.
AWKWARD_IDS = [
    *["a1", "A1", "007", "7", "9", "10", "0", "-3", "-20", "1.10", "1.1", "1e3", "Z", "_", "e", "é", "ss", "ß"],
    *["はし", "ハシ", "ﾊｼ", "ばし", "🍣", "🍺", "a b", "o'neil", "back\\slash", "50%", "Null"],
    *["9223372036854775806", "9223372036854775807", "92233720368547758070"],
]
STATUSES = ["paid"] * 14 + ["Shipped", "Cancelled", " FAILED "]
# The last ones are equal as doubles.
INTEGER_IDS = [-20, -3, 0, *range(1, 25), 100, *range(2**63 - 4, 2**63)]


def get_date(number):
    return START + timedelta(days=number)


def generate_ids(prefix, count):
    return [f"{prefix}{number}" for number in range(count)]


def build_sales(items_by_user: dict, **columns) -> list[dict]:
    return [{"user_id": user, "item_id": item} | columns for user, items in items_by_user.items() for item in items]


def build_order(user, order_id, items, **columns) -> list[dict]:
    return build_sales({user: items}, **{"order_id": order_id, "occurred_at": get_date(100)} | columns)


def select_columns(rows, *columns):
    return [{column: row.get(column) for column in columns} for row in rows]


class Synthetic:
    """Each user prefers one range of the items, so that lists differ and can be predicted."""

    def __init__(self, seed, users, items):
        self.random = random.Random(seed)
        self.users = list(users)
        self.items = self.random.sample(items, len(items))
        self.offsets = {user: self.random.randrange(len(items)) for user in users}

    def draw_boolean(self, probability):
        return self.random.random() < probability

    def draw_time(self):
        return START + timedelta(seconds=self.random.randrange(200 * 86400))

    def draw_item(self, user):
        start = self.offsets[user] if self.draw_boolean(0.7) else 0
        return self.items[(start + int(self.random.expovariate(0.25))) % len(self.items)]

    def generate_orders(self, count):
        rows = []
        for order in range(count):
            user, time = self.random.choice(self.users), self.draw_time()
            line = {"user_id": user, "occurred_at": time, "order_id": f"o{order}"}
            rows += [line | {"item_id": self.draw_item(user)} for _ in range(self.random.randint(1, 4))]
        return rows

    def generate_sales(self, orders):
        """Orders with guests, statuses, reused numbers, blanks, repeated rows, returns and deletes."""
        rows = []
        for row in self.generate_orders(orders):
            row["quantity"] = self.random.choice([None, 1, 1, 1, 1, 2, 3, 0])
            number = int(row["order_id"][1:])
            row["status"] = None if self.draw_boolean(0.3) else STATUSES[number % len(STATUSES)]
            if number % 10 == 7:
                row["user_id"] = None
            elif number % 10 == 3:
                row["order_id"] = f"o{number - 1}"
            elif self.draw_boolean(0.1):
                row["user_id"] = None
            elif self.draw_boolean(0.15):
                row["order_id"] = None
            if self.draw_boolean(0.01):
                row["item_id"] = None
            rows += [row] * (2 if self.draw_boolean(0.05) else 1)
            if self.draw_boolean(0.12):
                time = row["occurred_at"] if self.draw_boolean(0.3) else self.draw_time()
                if self.draw_boolean(0.3):
                    time = datetime.combine(time, datetime.min.time())
                rows.append(row | {"quantity": -self.random.randint(1, 2), "occurred_at": time})
        return self.add_deletes(rows, 0.04)

    def add_deletes(self, rows, share=0.15):
        """Dates the rows, leaves a few undated, and deletes some before, at or after their time."""
        result = []
        for row in rows:
            time = None if self.draw_boolean(0.03) else row.get("occurred_at") or self.draw_time()
            result.append(row | {"occurred_at": time, "is_delete": self.random.choice([None, False])})
            if self.draw_boolean(share):
                result.append(
                    row | {"occurred_at": time if self.draw_boolean(0.3) else self.draw_time(), "is_delete": True}
                )
        return result

    def generate_user_items(self, count):
        return [{"user_id": user, "item_id": self.draw_item(user)} for user in self.random.choices(self.users, k=count)]

    def generate_labels(self, column, labels, count):
        return [{"item_id": self.random.choice(self.items), column: self.random.choice(labels)} for _ in range(count)]

    def generate_inputs(self, orders):
        """All six inputs. The second item is missing from the catalogue."""
        users, items = len(self.users), len(self.items)
        tags = self.generate_labels("tag_id", ["red", "Red", "赤", *generate_ids("t", items // 3)], 2 * items)
        return {
            "sales": self.generate_sales(orders),
            "items": [
                {
                    "item_id": item,
                    "name": f"Item {item}",
                    "is_available": self.random.choice(["yes", "Y", "1", None] * 3 + ["no"]),
                }
                for item in self.items[2:] + self.items[::5]
            ],
            "categories": self.add_deletes(
                self.generate_labels("category_id", ["tea", "Tea", "茶", "7", "007"], 3 * items // 2)
            ),
            "uninterested": self.add_deletes(self.generate_user_items(users)),
            "ratings": self.add_deletes(
                [row | {"rating": self.random.randint(2, 10) / 2} for row in self.generate_user_items(5 * users)]
            ),
            "tags": self.add_deletes(
                [row | {"user_id": self.random.choice([None, *self.users[:2]])} for row in tags * 2]
            ),
        }
