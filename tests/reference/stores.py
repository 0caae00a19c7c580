"""What each store offers and sells, and the lists that are only filtered by store."""

from collections import Counter

from reference.basics import group_rows, group_values, rank_rows, to_fixed_point
from reference.rows import filter_used


class Store:
    def __init__(self, data, id, popular):
        self.id = id
        lines = [row for row in data.lines if row["store_id"] == id and row["product"] in data.catalogue]
        bought = {(row["purchaser"], row["product"]) for row in lines if row["purchaser"] != ("order", None)}
        counted = [key for key in bought & data.purchases.keys() if key[0][0] == "user" or key[0] in data.baskets]
        self.users = {id for (kind, id), _ in bought if kind == "user"}
        self.purchasers = Counter(item for _, item in counted)

        flags = [row for row in filter_used(data.rows["items"]) if row["store_id"] == id]
        variants = group_values(
            ((row["product"], row["item_id"]), row["is_in_stock"])
            for row in flags
            if row["is_in_stock"] is not None and row["product"] in data.catalogue
        )
        self.items = {item for _, item in bought} | {product for product, _ in variants}
        stocked = {product for (product, _), values in variants.items() if all(values)} if variants else self.items
        self.offered = {item for item in stocked & data.available if not data.rules.is_blocked(item, store=id)}

        sales = Counter()
        for key in counted:
            sales[key[1]] += to_fixed_point(data.compute_decay(data.purchases[key]), 32)
        self.popular = sorted((item for item in popular if item in self.offered), key=lambda item: -sales[item])

    def filter_list(self, data, rows, key_column, listed_column, size):
        """The rows of a list of all stores that this store keeps."""
        owners = {"user_id": self.users, "item_id": self.offered if listed_column == "user_id" else self.items}
        members = self.offered if listed_column.endswith("item_id") else self.users
        kept = [
            row
            for row in rows
            if row[listed_column] in members
            and (not key_column or row[key_column] in owners[key_column])
            and not (key_column == "item_id" and data.rules.is_blocked(row[listed_column], row["item_id"], self.id))
        ]
        lists = group_rows(kept, key_column).values() if key_column else [kept]
        return [row for rows in lists for row in rank_rows(rows, size, store_id=self.id)]


def find_stores(data, popular):
    ids = {row["store_id"] for row in data.lines + filter_used(data.rows["items"])} - {None}
    return [Store(data, id, popular) for id in ids]


def get_store_key(store):
    return {"store_id": store.id} if store else {}
