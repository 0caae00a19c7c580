"""Popular, item and user lists."""

from collections import Counter, defaultdict, namedtuple
from functools import partial
from math import log, sqrt
from operator import itemgetter

from reference.basics import compute_sha256, rank_rows, round9, round_half_up, sort_by_score, to_fixed_point
from reference.blend import LINK_SOURCES, SOURCES, choose_weights, compute_popularity_shares, compute_votes, is_blended
from reference.curation import curate_list, sort_rows
from reference.similarity import (
    blend_tags,
    compute_pair_scores,
    compute_tag_scores,
    compute_walk_weights,
    find_candidates,
)
from reference.stores import find_stores, get_store_key

Link = namedtuple("Link", "item fixed_weight reason cut_ratio")


class Recommender:
    """Learns neighbours, popularity and the blend once. Swapping `data` afterwards is what an express run does."""

    def __init__(self, data):
        self.data = data
        self.settings = data.settings
        self.pairs = compute_pair_scores(data)
        self.tags = compute_tag_scores(data)

        self.purchasers = Counter(item for _, item in data.purchases)
        popularity = self.popularity = Counter()
        for (_, item), age in data.purchases.items():
            popularity[item] += to_fixed_point(data.compute_decay(age), 32)
        self.popular = [item for item in sort_by_score(popularity, data.item_key) if item in data.available]
        self.shares = compute_popularity_shares(data, data.purchases)
        self.relative_popularity = {
            item: (self.shares["popular"][item] + self.shares["trending"][item]) / 2 * len(self.popular)
            for item in self.popular
        }
        self.item_factors = {item: self.compute_item_factor(item) for item in self.popular}
        self.stores = find_stores(data, self.popular)
        self.neighbors = {source: self.find_neighbors(source) for source in LINK_SOURCES}
        self.weights, self.validation_recalls = choose_weights(data, self.neighbors)

    def compute_item_factor(self, item):
        half_life = self.settings.half_life_days
        latest_age = min(age for (_, other), age in self.data.purchases.items() if other == item)
        staleness = self.data.compute_decay(max(0, latest_age - max(60, half_life)), 7) if half_life else 1
        return (1 + self.relative_popularity[item] / 10) ** (2 * self.settings.popularity_weight) * staleness

    def rank_candidates(self, item, pairs, shrinkage, boosts, source="also_bought"):
        """The item's (other, score, reason), best first."""
        if self.settings.similarity == "popularity":
            return []
        is_walk = self.settings.similarity == "rp3beta"
        bought = find_candidates(self.data, item, pairs, shrinkage if is_walk else 0, boosts if is_walk else {})
        if source == "also_bought":
            candidates = blend_tags(self.data, item, bought, self.tags)
        else:
            candidates = {other: (score, source) for other, score in bought.items()}
        scores = {other: score for other, (score, _) in candidates.items()}
        return [(other, *candidates[other]) for other in sort_by_score(scores, self.data.item_key)]

    def find_neighbors(self, source):
        """Each item's links, best first, spare ones included."""
        data, settings, neighbors = self.data, self.settings, defaultdict(list)
        if source == "bought_next" and not (is_blended(settings) and data.is_dated):
            return neighbors
        pairs = self.pairs if source == "also_bought" else compute_pair_scores(data, source)
        kept = settings.neighbors
        stored = kept + (settings.spare_neighbors if "uninterested" in data.given else 0)
        nearest = {
            item: best[:stored]
            for item in data.catalogue
            if (best := self.rank_candidates(item, pairs, settings.shrinkage, {}, source))
        }
        if settings.similarity != "rp3beta":
            for item, best in nearest.items():
                neighbors[item] = [Link(other, round_half_up(score * 1e9), reason, 0) for other, score, reason in best]
            return neighbors

        divisors, inflow = {}, Counter()
        for item, best in nearest.items():
            total = round9(sum(score for _, score, _ in best[:kept]))
            own_weight = sum(compute_walk_weights(data, "also_bought", item, item).values())
            divisors[item] = sqrt(total * (own_weight or total))
            for other, score, _ in best[:kept]:
                inflow[other] += to_fixed_point(score / divisors[item], 32)
        for item, best in nearest.items():
            cut_score = best[kept - 1][1] if len(best) >= kept else 0
            for other, score, reason in best:
                share = score / divisors[item]
                weight = share / (inflow[other] or share) ** settings.gamma
                weight *= self.relative_popularity.get(other, 1) ** settings.popularity_weight
                neighbors[item].append(Link(other, round_half_up(weight * 1e9), reason, cut_score / score))
        return neighbors

    def select_fallback_rows(self, categories, store, excluded):
        data, popular = self.data, (store or self).popular
        items = [item for item in popular if item not in excluded and data.passes_category_rule(categories, item)]
        is_plain = self.settings.similarity == "popularity" and self.settings.category_rule == "any"
        near = [item for item in items if categories & data.categories[item] and not is_plain]
        reasons = dict.fromkeys(near, "popular_in_category") | {item: "popular" for item in items if item not in near}
        return [{"recommended_item_id": item, "score": None, "reason": reason} for item, reason in reasons.items()]

    def build_item_list(self, item, store=None):
        candidates = self.rank_candidates(item, self.pairs, 3 * self.settings.shrinkage, self.item_factors)
        rows = [
            {
                "recommended_item_id": other,
                "score": round9(score * self.data.rules.get_boost(other, [None, item])),
                "reason": reason,
                "both_purchasers": self.pairs[item][other][1] if reason == "also_bought" else None,
            }
            for other, score, reason in candidates
        ]
        fallback = partial(self.select_fallback_rows, self.data.categories[item], store)
        rows = [{"both_purchasers": None} | row for row in curate_list(self.data, rows, {item}, fallback, item, store)]
        return rank_rows(rows, self.settings.list_size, item_id=item, **get_store_key(store))

    def compute_user_votes(self, user):
        data, ages = self.data, self.data.histories.get(user, {})
        interests = data.find_interests(user)
        if is_blended(self.settings):
            return compute_votes(data, user, ages, data.count_purchase_rows(user), self.weights, interests)
        history = sorted(ages, key=lambda item: (ages[item], compute_sha256(user, item)))[: self.settings.history_size]
        interests |= {item: (ages[item], 1) for item in history}
        return defaultdict(
            dict, also_bought={item: data.compute_decay(age) * weight for item, (age, weight) in interests.items()}
        )

    def collect_contributions(self, user, votes):
        """{candidate: {source: [(contribution in billionths, the history's item, reason)]}}."""
        contributions = defaultdict(lambda: defaultdict(list))
        for source in LINK_SOURCES:
            for item, vote in votes[source].items():
                links = [link for link in self.neighbors[source][item] if link.item not in self.data.marked[user]]
                for link in links[: self.settings.neighbors]:
                    boosted = round_half_up(vote * link.fixed_weight) * self.data.rules.get_boost(link.item, [item])
                    contributions[link.item][source].append((round_half_up(boosted), item, link.reason))
        for source, shares in self.shares.items():
            for item, share in shares.items():
                contributions[item][source].append((round_half_up(self.weights[source] * share * 1e9), None, source))
        for item in votes["buy_again"].keys() & self.data.available:
            contributions[item]["buy_again"].append((round_half_up(votes["buy_again"][item] * 1e9), None, "buy_again"))
        return contributions

    def build_user_list(self, user, store=None):
        data, settings = self.data, self.settings
        excluded = data.marked[user] | (data.owned[user] if settings.exclude_purchased else set())
        votes = self.compute_user_votes(user)

        scored = {}
        for other, parts in self.collect_contributions(user, votes).items():
            totals = {source: self.aggregate_votes([part[0] for part in parts[source]]) for source in SOURCES}
            if other not in excluded and sum(totals.values()) > 0:
                main_parts = parts[max(totals, key=totals.get)]
                _, cause, reason = min(main_parts, key=lambda part: (-part[0], part[1] and data.item_key(part[1])))
                score = round_half_up(sum(totals.values()) * data.rules.get_boost(other)) / 1e9
                scored[other] = {"score": score, "reason": reason, "because_of_item_id": cause}
        rows = [row | {"recommended_item_id": other} for other, row in scored.items()]
        categories = set().union(*(data.categories[item] for history in votes.values() for item in history))
        fallback = partial(self.select_fallback_rows, categories, store)
        rows = [{"because_of_item_id": None} | row for row in curate_list(data, rows, excluded, fallback, None, store)]
        return rank_rows(rows, settings.list_size, user_id=user, **get_store_key(store))

    def aggregate_votes(self, parts):
        if self.settings.aggregation == "sum" or not parts:
            return sum(parts)
        return round_half_up(sum(parts) / len(parts) * log(len(parts) + 1))

    def build_item_neighbors(self):
        table = []
        for item in self.data.catalogue:
            parts = defaultdict(list)
            for source in LINK_SOURCES:
                for link in self.neighbors[source][item][: self.settings.neighbors]:
                    boost = self.data.rules.get_boost(link.item, [None, item])
                    if weight := round_half_up(round_half_up(self.weights[source] * link.fixed_weight) * boost):
                        parts[link.item].append((weight, link.reason))
            weights = {other: sum(weight for weight, _ in links) / 1e9 for other, links in parts.items()}
            rows = [
                {
                    "recommended_item_id": other,
                    "weight": weights[other],
                    "reason": max(parts[other], key=itemgetter(0))[1],
                }
                for other in sort_by_score(weights, self.data.item_key)
            ]
            table += self.split_neighbors(item, rows) if self.stores else rank_rows(rows, len(rows), item_id=item)
        return table

    def split_neighbors(self, item, rows):
        table = []
        for store in self.stores:
            boosts = [self.data.rules.get_boost(row["recommended_item_id"], [None, item], store.id) for row in rows]
            boosted = [
                row | {"item_id": item, "weight": round9(row["weight"] * boost)}
                for row, boost in zip(rows, boosts, strict=True)
            ]
            table += store.filter_list(
                self.data, sort_rows(self.data, boosted, "weight"), "item_id", "recommended_item_id", None
            )
        return table

    def build_item_recommendations(self):
        keys = [
            (item, store) for store in self.stores or [None] for item in (store.items if store else self.data.catalogue)
        ]
        return [row for key in keys for row in self.build_item_list(*key)]

    def build_user_recommendations(self):
        keys = [
            (user, store)
            for store in self.stores or [None]
            for user in (store.users if store else self.data.list_users())
        ]
        return [row for key in keys for row in self.build_user_list(*key)]

    def build_popular_items(self, **key):
        table = []
        for store in self.stores or [None]:
            shop = store or self
            items = [item for item in shop.popular if not key or key["category_id"] in self.data.categories[item]]
            rows = [{"item_id": item, "purchasers": shop.purchasers[item]} for item in items]
            table += rank_rows(rows, self.settings.list_size, **key, **get_store_key(store))
        return table

    def build_popular_items_by_category(self):
        categories = set().union(*self.data.categories.values())
        return [row for category in categories for row in self.build_popular_items(category_id=category)]
