"""Scores from one item to another, as {item: {other: (score, what they have in common)}}."""

from collections import defaultdict
from itertools import permutations
from math import ceil, log, log2, sqrt
from statistics import mean

from reference.basics import compute_sha256, round9, to_fixed_point


def compute_log_likelihood_ratio(both, own, other, customers):
    cells = [
        (both, own, other),
        (own - both, own, customers - other),
        (other - both, customers - own, other),
        (customers - own - other + both, customers - own, customers - other),
    ]
    return 2 * sum(count * log(count * customers / (row * column)) for count, row, column in cells if count)


def compute_sequence_weight(ages, item, other):
    """Purchases are numbered by time, and those of one moment share their mean position."""
    own_position, other_position = (
        sum((age > ages[id]) + (age == ages[id]) / 2 for age in ages.values()) for id in (item, other)
    )
    distance = other_position - own_position
    if distance == 0:
        return 0.5
    return (1 if distance > 0 else 0.15) / sqrt(abs(distance)) if abs(distance) <= 10 else 0


def compute_walk_weights(data, source, item, other):
    """What each common purchaser adds to the `rp3beta` link from `item` to `other`."""
    weights = {}
    for purchaser in data.buyers[item] & data.buyers[other]:
        ages = data.baskets[purchaser]
        weight = len(ages) ** -data.settings.alpha
        weight *= sqrt(data.compute_decay(ages[item]) * data.compute_decay(ages[other]))
        weight *= compute_sequence_weight(ages, item, other) if source == "bought_next" else 1
        weights[purchaser] = to_fixed_point(weight, 32)
    return weights


def compute_purchase_score(data, source, item, other):
    settings, baskets, buyers = data.settings, data.baskets, data.buyers
    common = [baskets[customer] for customer in buyers[item] & buyers[other]]
    both, n_item, n_other, customers = len(common), len(buyers[item]), len(buyers[other]), len(baskets)
    match settings.similarity:
        case "jaccard":
            return both / (n_item + n_other - both)
        case "cosine":
            return both / sqrt(n_item * n_other)
        case "log_iuf":
            return log2(both) * log2(customers / n_other)
        case "llr":
            ratio = compute_log_likelihood_ratio(both, n_item, n_other, customers)
            return 1 - 1 / (1 + ratio) if both * customers > n_item * n_other else 0
        case "bm25":
            average = sum(map(len, buyers.values())) / len(buyers)
            own, others = (2.2 / (1.2 * (0.25 + 0.75 * n / average) + 1) for n in (n_item, n_other))
            return own * others * sum(to_fixed_point(log(len(buyers) / (1 + len(ages))) ** 2, 32) for ages in common)
        case "rp3beta":
            return sum(compute_walk_weights(data, source, item, other).values()) * n_other**-settings.beta


def compute_cosines(groups, split_group=lambda group: [group]):
    """Each group is an axis, given as {item: coordinate}. Only items in one part of it add to their cosine."""
    squares = defaultdict(float)
    for group in groups:
        for item, value in group.items():
            squares[item] += value**2
    sums = defaultdict(dict)
    for group in groups:
        units = {item: value and value / sqrt(squares[item]) for item, value in group.items()}
        for item, other in (pair for block in split_group(group) for pair in permutations(block, 2)):
            total, count = sums[item].get(other, (0, 0))
            sums[item][other] = (total + to_fixed_point(units[item] * units[other], 44), count + 1)
    return sums


def compute_rating_scores(data):
    center = data.settings.rating_center
    raters = [ratings for ratings in data.ratings.values() if len(ratings) <= data.settings.max_items_per_user]
    centers = [mean(ratings.values()) if center == "user" else center or 0 for ratings in raters]
    return compute_cosines(
        [
            {item: rating - middle for item, rating in ratings.items()}
            for ratings, middle in zip(raters, centers, strict=True)
        ]
    )


def compute_pair_scores(data, source="also_bought"):
    if data.settings.similarity == "rating_cosine":
        return compute_rating_scores(data)
    scores = defaultdict(dict)
    for item, other in permutations(data.buyers, 2):
        if common := data.buyers[item] & data.buyers[other]:
            scores[item][other] = (compute_purchase_score(data, source, item, other), len(common))
    return scores


def compute_tag_scores(data):
    """The cosines, whole and over common blocks."""
    tags = [items for items in data.tags.values() if len(items) <= data.settings.max_items_per_user]
    tagged = set().union(*tags)
    groups = [dict.fromkeys(items, log(1 + len(tagged) / len(items))) for items in tags]
    item_tags = defaultdict(list)
    for items in filter(None, tags):
        tag = (len(items), min(map(data.item_key, items)))
        for item in items:
            item_tags[item].append(tag)

    def get_sort_key(item):
        return min(item_tags[item]), sum(size for size, _ in item_tags[item]), compute_sha256("tags", item, item)

    def split_into_blocks(group):
        block_count = ceil(len(group.keys() & data.available) / max(250, 10 * data.settings.list_size)) or 1
        blocks = defaultdict(list)
        for items in (group.keys() & data.available, group.keys() - data.available):
            for index, item in enumerate(sorted(items, key=get_sort_key)):
                blocks[index * block_count // len(items)].append(item)
        return blocks.values()

    return compute_cosines(groups), compute_cosines(groups, split_into_blocks)


def find_candidates(data, item, pairs, shrinkage, boosts):
    """The item's eligible {other: score} from purchases."""
    return {
        other: adjusted
        for other, (score, common) in pairs[item].items()
        if (adjusted := round9((score * common / (common + shrinkage) if shrinkage else score) * boosts.get(other, 1)))
        > 0
        and common >= data.settings.min_both_purchasers
        and data.is_candidate(item, other)
    }


def blend_tags(data, item, bought, tags):
    """The item's eligible {other: (score, reason)}, from the scores `bought` and the tags."""
    weight = data.settings.tag_weight if "tags" in data.given else 0
    whole, in_blocks = (cosines[item] for cosines in tags)
    cosines = in_blocks | {other: whole[other] for other in bought.keys() & whole.keys()}
    tag_similarity = {other: round9(score) for other, (score, _) in cosines.items() if data.is_candidate(item, other)}
    best = max(bought.values(), default=1)
    return {
        other: (score, "also_bought" if weight < 1 and other in bought else "similar_tags")
        for other in bought | tag_similarity
        if (score := round9((1 - weight) * bought.get(other, 0) + weight * best * tag_similarity.get(other, 0))) > 0
    }
