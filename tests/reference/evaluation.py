"""The holdout and its metrics."""

from itertools import permutations
from math import ceil, floor, log2
from statistics import mean

from reference.basics import compute_sha256, group_rows, group_values
from reference.purchases import PurchaseData


def build_holdout_predicate(data):
    """A function that says whether a clean row of any input is hidden from training."""
    sales = [row for row in data.rows["sales"] if not row["is_dropped"]]
    times = sorted(filter(None, map(data.clamp_time, sales)), reverse=True)
    if len(set(times)) >= 2:
        cut = times[ceil(len(sales) / 10) - 1]
        return lambda row: row["occurred_at"] is not None and row["occurred_at"] >= cut

    hidden = set()
    for user, items in group_values((row["user_id"], row["item_id"]) for row in sales if row["user_id"]).items():
        order = sorted((compute_sha256("split", user, item), item) for item in items)
        hidden |= {(user, item) for _, item in order[: floor(len(items) / 5 + 0.5)]}
    return lambda row: (row["user_id"], row["item_id"]) in hidden


class Holdout:
    def __init__(self, inputs, settings):
        full_data = PurchaseData(inputs, settings)
        is_held_out = build_holdout_predicate(full_data)
        held_out = {
            (name, index) for name in inputs for index, row in enumerate(full_data.rows[name]) if is_held_out(row)
        }
        self.training = {
            name: [row for index, row in enumerate(rows) if (name, index) not in held_out]
            for name, rows in inputs.items()
        }
        self.data = PurchaseData(inputs, settings, held_out)
        self.bought = {
            (row["user_id"], row["product"]) for row in filter(is_held_out, full_data.lines) if row["user_id"]
        }
        self.targets = group_values(
            (user, item)
            for user, item in self.bought
            if user in self.data.histories and not (settings["exclude_purchased"] and item in self.data.owned[user])
        )

    def compute_pair_recall(self, item_recommendations):
        sold = {item for _, item in self.data.purchases}
        baskets = [
            items for items in group_values(pair for pair in self.bought if pair[1] in sold).values() if len(items) > 1
        ]
        listed = {
            (str(row["item_id"]), str(row["recommended_item_id"]))
            for row in item_recommendations
            if row["recommendation_rank"] <= 10
        }
        hits = sum(1 / (len(items) - 1) for items in baskets for pair in permutations(items, 2) if pair in listed)
        return hits / sum(map(len, baskets))

    def compute_metrics(self, user_recommendations):
        size = self.data.settings.list_size
        lists = group_rows([row | {"user_id": str(row["user_id"])} for row in user_recommendations], "user_id")
        per_user = []
        for user, targets in self.targets.items():
            hits = [row["recommendation_rank"] for row in lists[user] if str(row["recommended_item_id"]) in targets]
            ideal = sum(1 / log2(rank + 1) for rank in range(1, min(len(targets), size) + 1))
            per_user.append(
                {
                    "recall": len(hits) / len(targets),
                    "precision_at_k": len(hits) / size,
                    "ndcg": sum(1 / log2(rank + 1) for rank in hits) / ideal,
                    "hit_rate": float(bool(hits)),
                }
            )
        recommended = {row["recommended_item_id"] for user in self.targets for row in lists[user]}
        means = {name: mean(scores[name] for scores in per_user) for name in per_user[0]}
        return means | {"coverage": len(recommended) / len(self.data.catalogue), "users": len(per_user)}
