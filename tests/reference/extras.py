"""Bought together, buy again, similar users and Slope One."""

from collections import Counter, defaultdict
from datetime import timedelta
from fractions import Fraction
from itertools import pairwise, permutations
from math import floor, sqrt
from operator import itemgetter
from statistics import mean

from reference.basics import group_rows, group_values, rank_rows, round9, round_half_up, sort_by_score
from reference.curation import get_pool_size


def build_bought_together(data):
    settings = data.settings
    items = {item for _, item in data.purchases} if settings.min_purchasers > 1 else data.catalogue
    lines = [
        row
        for row in data.lines
        if row["order_id"]
        and row["product"] in items
        and data.is_in_window(data.compute_age(row))
        and data.is_line_kept(row)
    ]
    orders = group_values(((row["purchaser"], row["order_id"]), row["product"]) for row in lines)
    orders = {key: order for key, order in orders.items() if len(order) <= settings.max_items_per_user}
    singles = Counter(item for order in orders.values() for item in order)
    doubles = Counter(pair for order in orders.values() for pair in permutations(order, 2))
    purchasers = group_values(
        (pair, purchaser) for (purchaser, _), order in orders.items() for pair in permutations(order, 2)
    )

    table = []
    for item in singles:
        rows = [
            {
                "recommended_item_id": other,
                "both_orders": both,
                "support": both / len(orders),
                "confidence": both / singles[item],
                "lift": float(lift),
            }
            for other in sort_by_score({other: doubles[item, other] for other in singles}, data.item_key)
            if (both := doubles[item, other]) >= settings.min_both_orders
            and len(purchasers[item, other]) >= settings.min_both_purchasers
            and (lift := Fraction(both * len(orders), singles[item] * singles[other])) > 1
            and data.is_candidate(item, other)
        ]
        table += rank_rows(rows, get_pool_size(settings), item_id=item)
    return table


def find_repeat_purchases(data):
    """{(user, item): [the time of each occasion]} for the purchases with two occasions or more."""
    lines = [row for row in data.lines if data.is_line_kept(row) and data.is_in_window(data.compute_age(row))]
    repeats = {}
    for (user, item), rows in group_rows(lines, "user_id", "product").items():
        times = group_values(
            (row["order_id"] or (data.clamp_time(row) and data.clamp_time(row).date()), data.clamp_time(row))
            for row in rows
        )
        if item in data.histories.get(user, {}) and len(times) >= 2:
            repeats[user, item] = [max(filter(None, occasion), default=None) for occasion in times.values()]
    return repeats


def list_intervals(times):
    return [(later - earlier).total_seconds() for earlier, later in pairwise(sorted(filter(None, times)))]


def build_buy_again(data, learned_data=None):
    """The items' intervals come from `learned_data` if that is given, as in an express run."""
    item_intervals = defaultdict(list)
    for (_, item), times in find_repeat_purchases(learned_data or data).items():
        item_intervals[item] += list_intervals(times)

    rows = []
    for (user, item), times in find_repeat_purchases(data).items():
        last, intervals, due = max(filter(None, times), default=None), list_intervals(times), None
        if intervals:
            seconds = sum(intervals) + data.dates.compute_age(last) * 86400 + mean(item_intervals[item] or intervals)
            due = last + timedelta(hours=floor(seconds / (len(intervals) + 1) / 3600 + 0.500001))
        score = round9(sum(round9(data.compute_decay(data.dates.compute_age(time))) for time in times))
        if item in data.available - data.marked[user]:
            row = {"user_id": user, "item_id": item, "times_bought": len(times), "last_bought_at": last, "due_at": due}
            rows.append(((-score, data.item_key(item)), row))
    lists = group_rows([row for _, row in sorted(rows, key=itemgetter(0))], "user_id").values()
    return [row for rows in lists for row in rank_rows(rows, get_pool_size(data.settings))]


def build_similar_users(data):
    baskets = {id: set(items) for (kind, id), items in data.baskets.items() if kind == "user"}
    too_common = {item for item, buyers in data.buyers.items() if len(buyers) > data.settings.max_items_per_user}
    table = []
    for user, items in baskets.items():
        scores = {
            other: round9(len(common) / sqrt(len(items) * len(other_items)))
            for other, other_items in baskets.items()
            if other != user and (common := items & other_items - too_common)
        }
        rows = [{"similar_user_id": other, "score": scores[other]} for other in sort_by_score(scores, data.user_key)]
        table += rank_rows(rows, get_pool_size(data.settings), user_id=user)
    return table


def build_predicted_ratings(data):
    scale = [rating for ratings in data.ratings.values() for rating in ratings.values()]
    lowest, highest = min(scale), max(scale)
    differences = defaultdict(list)
    for ratings in data.ratings.values():
        if len(ratings) <= data.settings.max_items_per_user:
            for item, other in permutations(ratings, 2):
                differences[item, other].append(ratings[item] - ratings[other])

    links = defaultdict(list)
    for item, other in sorted(differences, key=lambda pair: (-len(differences[pair]), data.item_key(pair[0]))):
        if len(differences[item, other]) >= data.settings.min_both_purchasers:
            links[other].append(item)

    table = []
    for user, ratings in data.ratings.items():
        estimates = defaultdict(list)
        for other, rating in ratings.items():
            for item in links[other][: max(100, 5 * data.settings.list_size)]:
                estimates[item] += [rating + step for step in differences[item, other]]
        items = estimates.keys() & data.available - set(ratings) - data.marked[user]
        means = {item: sum(estimates[item]) / len(estimates[item]) for item in items}
        order = {
            item: (-round_half_up(means[item] * 1e6), -len(estimates[item]), data.item_key(item)) for item in items
        }
        rows = [
            {"item_id": item, "predicted_rating": round9(min(max(means[item], lowest), highest))}
            for item in sorted(items, key=order.get)
        ]
        table += rank_rows(rows, get_pool_size(data.settings), user_id=user)
    return table
