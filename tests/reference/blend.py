"""The sources of a user's score, and the fit of their weights. Scores are integers, in billionths."""

from collections import Counter, defaultdict
from itertools import accumulate, product
from math import floor, sqrt, sumprod

from reference.basics import compute_sha256, round_half_up, sort_by_score
from reference.similarity import compute_walk_weights

SOURCES = ("also_bought", "bought_next", "popular", "trending", "buy_again")
LINK_SOURCES = SOURCES[:2]


def is_blended(settings):
    return settings.similarity == "rp3beta" and settings.aggregation == "sum"


def list_allowed_sources(data):
    any_item = data.settings.category_rule == "any" and not data.settings.by_store
    flags = (True, data.is_dated, any_item, any_item and data.is_dated, not data.settings.exclude_purchased)
    return [source for source, is_allowed in zip(SOURCES, flags, strict=True) if is_allowed]


def compute_popularity_shares(data, purchases):
    """{source: {item: share}} over the available items, from the ages of `purchases`, by (purchaser, item)."""
    half_life = data.settings.half_life_days
    shares = {}
    for source, days in {"popular": 4 * half_life, "trending": max(half_life / 8, min(half_life, 3))}.items():
        sums = Counter()
        for (purchaser, item), age in purchases.items():
            count = 1 if data.settings.exclude_purchased else len(data.purchase_rows[purchaser, item])
            sums[item] += round_half_up(data.compute_decay(age, days) * count * 2**24) if item in data.available else 0
        total = sums.total()
        shares[source] = {item: value / total for item, value in sums.items() if value}
    return shares


def compute_votes(data, user, ages, row_counts, weights, interests):
    """{source: {item of the history: its vote}}. The votes of a source add up to its weight."""
    history = sorted(ages, key=lambda item: (ages[item], compute_sha256(user, item)))[: data.settings.history_size]
    decays = {item: data.compute_decay(ages[item], 4 * data.settings.half_life_days) for item in history}
    later_ages = {item: [age for age in ages.values() if age < ages[item]] for item in history}
    order_ranks = {item: len(set(later)) + 1 for item, later in later_ages.items() if len(later) < 10}
    votes = {}
    for source, values in {
        "also_bought": decays
        | {
            item: data.compute_decay(age, 4 * data.settings.half_life_days) * weight
            for item, (age, weight) in interests.items()
        },
        "bought_next": {item: 1 / (rank * sqrt(rank)) for item, rank in order_ranks.items()},
        "buy_again": {item: decay * row_counts[item] * row_counts[item] for item, decay in decays.items()},
    }.items():
        # Whatever its weight, also_bought names the history, whose categories the fallback rows come from.
        is_kept = weights[source] or source == "also_bought"
        fixed = {item: round_half_up(value * 2**24) for item, value in values.items() if is_kept}
        votes[source] = {item: weights[source] * value / sum(fixed.values()) for item, value in fixed.items()}
    return votes


def select_sample(data):
    """{user: the items that are held out}."""
    half_life = data.settings.half_life_days
    held_out = {}
    for user, ages in data.histories.items():
        latest = min(ages.values())
        if data.is_dated:
            items = [item for item in ages if ages[item] < latest + 0.5]
        else:
            items = sorted(ages, key=lambda item: compute_sha256("fit", user, item))[: (len(ages) + 4) // 5]
        if len(items) < len(ages) and ("user", user) in data.baskets and (latest <= 2 * half_life or not half_life):
            held_out[user] = items
    users = sorted(held_out, key=lambda user: compute_sha256("sample", user, user))[:1000]
    totals = accumulate(len(data.histories[user]) for user in users)
    return {user: held_out[user] for user, total in zip(users, totals, strict=True) if total <= 30000}


def compute_remaining_ratio(data, user, source, item, link):
    """The part of a link's score that is left without this user."""
    if link.reason == "similar_tags" or link.item not in data.histories[user]:
        return 1
    walks = compute_walk_weights(data, source, item, link.item)
    count, shrinkage = len(walks), data.settings.shrinkage
    if count <= data.settings.min_both_purchasers:
        return 0
    ratio = 1 - walks["user", user] / sum(walks.values())
    ratio = ratio * (count - 1) / (count - 1 + shrinkage) * (count + shrinkage) / count
    return ratio if ratio >= link.cut_ratio else 0


def score_validation_candidates(data, neighbors, popularity, user, targets):
    """{candidate: its score in each source}, from the user's earlier purchases."""
    ages, row_counts = dict(data.histories[user]), data.count_purchase_rows(user)
    middle_age = (min(ages.values()) + max(ages.values())) / 2
    for item in targets:
        ages[item], row_counts[item] = middle_age, row_counts[item] - 1
        if data.settings.exclude_purchased or not row_counts[item]:
            del ages[item]
    weights = {source: int(source in list_allowed_sources(data)) for source in SOURCES}
    votes = compute_votes(data, user, ages, row_counts, weights, {})

    scores = {source: Counter() for source in SOURCES} | popularity
    scores["buy_again"] = {
        item: round_half_up(vote * 1e9) for item, vote in votes["buy_again"].items() if item in data.available
    }
    for source in LINK_SOURCES:
        for item, vote in votes[source].items():
            for link in neighbors[source][item][: data.settings.neighbors]:
                ratio = compute_remaining_ratio(data, user, source, item, link)
                scores[source][link.item] += round_half_up(vote * link.fixed_weight * ratio)

    excluded = ages if data.settings.exclude_purchased else {}
    candidates = set()
    for values in scores.values():
        eligible = {item: value for item, value in values.items() if value > 0 and item not in excluded}
        candidates.update(sort_by_score(eligible, data.item_key)[:20])
    return {item: [scores[source].get(item, 0) for source in SOURCES] for item in candidates}


def build_grid(data):
    """The weight vectors to compare, the default first."""
    allowed = list_allowed_sources(data)
    uses_tags = "tags" in data.given and data.settings.tag_weight > 0
    vectors = [
        (1 - next_share, next_share, popularity * (1 - trending_share), popularity * trending_share, repeat)
        for popularity, trending_share, next_share, repeat in product(
            (0, 0.5, 1, 2, 4, 8, 32),
            (0, 0.25, 0.5),
            (0.25, 0, 0.5, 0.75 if uses_tags or "events" in data.given else 1),
            (1, 0, 0.25, 4) if "buy_again" in allowed else (0,),
        )
    ]
    return [
        vector
        for vector in dict.fromkeys(vectors)
        if all(source in allowed for source, weight in zip(SOURCES, vector, strict=True) if weight)
    ]


def fit_weights(data, neighbors):
    """The weights, and the validation recall of the blend and of popularity, which is None with too few users."""
    sample, grid, popularity_only = select_sample(data), build_grid(data), (0, 0, 1, 0, 0)
    if len(sample) < 100:
        return dict(zip(SOURCES, grid[0], strict=True)), None
    earlier = {
        ((kind, id), item): age
        for ((kind, id), item), age in data.purchases.items()
        if kind != "user" or item not in sample.get(id, [])
    }
    popularity = {
        source: {item: round_half_up(share * 1e9) for item, share in shares.items()}
        for source, shares in compute_popularity_shares(data, earlier).items()
    }

    gains, recalls = Counter(), defaultdict(float)
    for user, targets in sample.items():
        candidates = score_validation_candidates(data, neighbors, popularity, user, targets)
        by_popularity = sort_by_score({item: scores[2] for item, scores in candidates.items()}, data.item_key)
        for vector in [*grid, popularity_only]:
            totals = {item: sumprod(vector, candidates[item]) for item in candidates}
            for rank, item in enumerate(sorted(by_popularity, key=totals.get, reverse=True)[:40], 1):
                if item in targets:
                    gains[vector] += floor(1e6 * (41 - rank) / len(targets))
                    recalls[vector] += (rank <= 20) / len(targets) / len(sample)
    best = max(grid, key=gains.__getitem__)
    return dict(zip(SOURCES, best, strict=True)), (recalls[best], recalls[popularity_only])


def choose_weights(data, neighbors):
    if not is_blended(data.settings):
        return {source: int(source == "also_bought") for source in SOURCES}, None
    if pinned := getattr(data.settings, "blend_weights", None):
        allowed = list_allowed_sources(data)
        return {source: pinned.get(source, 0) if source in allowed else 0 for source in SOURCES}, None
    return fit_weights(data, neighbors)
