"""Trending items and the audience of each item."""

from collections import Counter
from math import ceil, floor, sqrt

from reference.basics import rank_rows, round9, round_half_up, sort_by_score
from reference.curation import get_pool_size


def build_trending_items(data):
    """Every trending item: the caller cuts the list."""
    past_weeks = min(4, floor(data.dates.compute_age(None) / 7) - 1)
    weekly = {
        (row["product"], row["purchaser"], floor(data.compute_age(row) / 7))
        for row in data.lines
        if row["occurred_at"] and row["purchaser"] != ("order", None) and past_weeks >= 1 and data.is_line_kept(row)
    }
    recent = Counter(item for item, _, week in weekly if week == 0)
    past = Counter(item for item, _, week in weekly if 1 <= week <= past_weeks)
    sold = {item for _, item in data.purchases}
    scores = {
        item: round9((recent[item] - past[item] / past_weeks) / sqrt(past[item] / past_weeks + 1))
        for item in recent.keys() & data.available & sold
    }
    rows = [
        {"item_id": item, "recent_purchasers": recent[item], "expected_purchasers": past[item] / past_weeks}
        for item in sort_by_score(scores, data.item_key)
        if scores[item] >= 3
    ]
    return rank_rows(rows, len(rows))


def rank_purchasers(data, item):
    activity = {
        user: round9(data.compute_decay(data.histories[user][item]) * len(data.histories[user]))
        for kind, user in data.buyers[item]
        if kind == "user"
    }
    return sort_by_score(activity, data.user_key)


def build_item_audiences(data, neighbors):
    settings, table = data.settings, []
    size = get_pool_size(settings, size=settings.audience_size)
    ranked_purchasers = {item: rank_purchasers(data, item) for item in data.buyers}
    tier_size, purchasers = max(250, 5 * settings.audience_size), Counter(item for _, item in data.purchases)
    for item in data.available:
        scores = Counter()
        max_users = tier_size * ceil((purchasers[item] + settings.audience_size) / tier_size)
        for link in neighbors[item][: settings.neighbors]:
            for user in ranked_purchasers.get(link.item, [])[:max_users]:
                is_owned = settings.exclude_purchased and item in data.owned.get(user, ())
                if not is_owned and item not in data.marked[user]:
                    decay = data.compute_decay(data.histories[user][link.item])
                    scores[user] += round_half_up(decay * link.fixed_weight)
        rows = [{"user_id": user, "score": scores[user] / 1e9} for user in sort_by_score(+scores, data.user_key)]
        table += rank_rows(rows, size, item_id=item)
    return table
