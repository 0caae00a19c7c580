"""From clean rows to purchases, purchasers and the catalogue."""

from collections import Counter, defaultdict
from types import SimpleNamespace

from reference.basics import group_rows, group_values
from reference.dates import DateRange
from reference.defaults import derive_settings
from reference.rows import filter_used, get_offset_time, normalize_text, read_inputs
from reference.rules import Rules


def sum_quantities_since(rows):
    """For each time in one purchaser's `rows` of one variant, the sum of the quantities from that time on."""
    times = set(map(get_offset_time, rows))
    return {time: sum(row["quantity"] for row in rows if get_offset_time(row) >= time) for time in times}


def set_outcome(rows, outcome):
    for row in rows:
        row["outcome"] = outcome


class PurchaseData:
    def __init__(self, inputs, settings, held_out=()):
        self.given = set(inputs)
        self.settings = SimpleNamespace(**settings)
        self.rows, integer_columns = read_inputs(inputs, settings, held_out)
        # Sort keys that equal the output columns' own `<`.
        self.item_key = int if "item_id" in integer_columns else str.encode
        self.user_key = int if "user_id" in integer_columns else str.encode
        sales = self.rows["sales"]
        set_outcome([row for row in filter_used(sales) if row["quantity"] == 0], "zero_quantity")
        self.surviving = filter_used(sales)
        self.lines = [row for row in self.surviving if row["quantity"] > 0]

        positive = [row for row in sales if row["quantity"] > 0 and not row["is_dropped"] and not row["is_delete"]]
        self.dates = DateRange([row["occurred_at"] for row in positive if row["occurred_at"]])
        self.rules = Rules(filter_used(self.rows["rules"]))
        self.find_catalogue()
        self.find_purchases()
        self.find_purchasers()
        self.is_dated = any(self.purchases.values())
        self.settings = SimpleNamespace(**derive_settings(self) | settings)

        self.owned = group_values((row["user_id"], row["product"]) for row in self.surviving if row["user_id"])
        self.marked = group_values((row["user_id"], row["product"]) for row in filter_used(self.rows["uninterested"]))
        self.tags = group_values((row["tag_id"], row["product"]) for row in self.filter_by_catalogue("tags"))
        self.ratings = {
            user: {row["product"]: row["rating"] for row in rows}
            for user, rows in group_rows(self.filter_by_catalogue("ratings"), "user_id").items()
        }

    def list_users(self):
        return {user for user, items in self.owned.items() if items} | {
            row["user_id"] for row in filter_used(self.rows["events"])
        }

    def find_interests(self, user):
        """{item: (age, weight)} for the latest items that the user has events for but never bought."""
        rows = [row for row in self.filter_by_catalogue("events") if row["user_id"] == user]
        interests = {
            item: (
                min(map(self.compute_age, events)),
                max(self.settings.event_weights[row["event_type"]] for row in events),
            )
            for item, events in group_rows(rows, "product").items()
            if item not in self.owned.get(user, ())
        }
        latest = sorted(interests, key=lambda item: (interests[item][0], -interests[item][1], self.item_key(item)))
        return {item: interests[item] for item in latest[: self.settings.history_size]}

    def filter_by_catalogue(self, name):
        return [row for row in filter_used(self.rows[name]) if row["product"] in self.catalogue]

    def clamp_time(self, row):
        return min(row["occurred_at"], self.dates.newest) if row["occurred_at"] else None

    def compute_age(self, row):
        return self.dates.compute_age(row["occurred_at"])

    def compute_decay(self, age, half_life=None):
        half_life = half_life or self.settings.half_life_days
        return max(2 ** (-age / half_life), 2**-10) if half_life else 1

    def count_purchase_rows(self, user):
        return {item: len(self.purchase_rows[("user", user), item]) for item in self.histories.get(user, {})}

    def is_in_window(self, age):
        return self.settings.window_days is None or age <= self.settings.window_days

    def find_catalogue(self):
        self.categories = group_values(
            (row["product"], row["category_id"]) for row in filter_used(self.rows["categories"])
        )
        described = [row for name in ("items", "categories", "tags", "ratings") for row in filter_used(self.rows[name])]
        self.catalogue = {row["product"] for row in self.surviving + described}
        if only_categories := set(map(normalize_text, self.settings.only_categories)):
            self.catalogue = {item for item in self.catalogue if self.categories[item] & only_categories}

        items = filter_used(self.rows["items"])
        self.available = {item for item in self.catalogue if not self.rules.is_blocked(item)}
        if any(row["has_flag"] for row in items):
            self.available &= {row["product"] for row in items}
        for product, rows in group_rows(items, "product").items():
            variants = group_rows([row for row in rows if row["is_variant"]] or rows, "item_id")
            if not any(all(row["is_available"] for row in variant) for variant in variants.values()):
                self.available.discard(product)

    def find_purchases(self):
        """`purchases` holds the age of each (purchaser, product) that counts."""
        set_outcome([row for row in self.surviving if row["quantity"] < 0], "return")
        set_outcome([row for row in self.lines if row["purchaser"] == ("order", None)], "guest_without_order")
        variants = group_rows(self.surviving, "purchaser", "item_id")
        self.quantities_since = {key: sum_quantities_since(rows) for key, rows in variants.items()}
        self.purchase_rows = group_rows(filter_used(self.lines), "purchaser", "product")
        ages = {}
        for (purchaser, product), rows in self.purchase_rows.items():
            kept = [self.compute_age(row) for row in rows if self.is_variant_kept(row)]
            if not kept:
                set_outcome(rows, "returned")
            elif not self.is_in_window(min(kept)):
                set_outcome(rows, "outside_window")
            elif product not in self.catalogue:
                set_outcome(rows, "outside_categories")
            else:
                ages[purchaser, product] = min(kept)

        purchasers = Counter(product for _, product in ages)
        self.purchases = {key: age for key, age in ages.items() if purchasers[key[1]] >= self.settings.min_purchasers}
        for key in ages.keys() - self.purchases.keys():
            set_outcome(self.purchase_rows[key], "rare_item")

    def is_variant_kept(self, line):
        return max(self.quantities_since[line["purchaser"], line["item_id"]].values()) > 0

    def is_line_kept(self, line):
        """Returns offset the latest purchases first."""
        since, line_time = self.quantities_since[line["purchaser"], line["item_id"]], get_offset_time(line)
        return since[line_time] > max([0, *(total for time, total in since.items() if time > line_time)])

    def find_purchasers(self):
        """`histories` has every user's {item: age}; `baskets` has that of each purchaser who forms pairs."""
        baskets = defaultdict(dict)
        for (purchaser, product), age in self.purchases.items():
            baskets[purchaser][product] = age
        self.histories = {id: items for (kind, id), items in baskets.items() if kind == "user"}

        max_items = self.settings.max_items_per_user
        if len(baskets) >= 1000:
            max_items = min(max_items, len(self.purchases) / 10)
        self.baskets = {purchaser: items for purchaser, items in baskets.items() if len(items) <= max_items}
        for purchaser in baskets.keys() - self.baskets.keys():
            for product in baskets[purchaser]:
                set_outcome(self.purchase_rows[purchaser, product], "shared_account")
        self.buyers = group_values((item, purchaser) for purchaser, items in self.baskets.items() for item in items)

    def passes_category_rule(self, categories, item):
        shares = bool(categories & self.categories[item])
        return {"any": True, "same": shares, "different": not shares}[self.settings.category_rule]

    def is_candidate(self, item, other):
        is_eligible = other != item and other in self.available and not self.rules.is_blocked(other, item)
        return is_eligible and self.passes_category_rule(self.categories[item], other)

    def count_outcomes(self):
        counts = Counter((name, row["outcome"]) for name, rows in self.rows.items() for row in rows)
        return [{"input_name": name, "outcome": outcome, "row_count": n} for (name, outcome), n in counts.items()]
