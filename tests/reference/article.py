"""The article's four tables and its histogram, by set arithmetic on exact fractions."""

import math
import statistics
from collections import Counter
from fractions import Fraction
from itertools import combinations

from reference.basics import round9


def compute_tables(data):
    buyers = data.buyers
    counts = {
        (target, counter): (len(buyers[target] & buyers[counter]), len(buyers[target] | buyers[counter]))
        for target, counter in combinations(sorted(buyers, key=data.item_key), 2)
        if buyers[target] & buyers[counter]
    }
    scores = {pair: Fraction(both, either) for pair, (both, either) in counts.items()}
    mean = statistics.mean(scores.values()) if scores else 0
    deviation = statistics.pstdev(scores.values()) if scores else 0
    normalized = {
        pair: min(max((score - mean) / (10 * deviation) + 0.5, 0), 1) if deviation else 0.5
        for pair, score in scores.items()
    }

    def build_table(**columns):
        return [
            {"target_item_id": pair[0], "counter_item_id": pair[1]}
            | {name: values[pair] for name, values in columns.items()}
            for pair in counts
        ]

    both = {pair: count[0] for pair, count in counts.items()}
    either = {pair: count[1] for pair, count in counts.items()}
    scores = {pair: float(score) for pair, score in scores.items()}
    buckets = Counter(
        (name, math.floor(10 * round9(score) + 0.5) / 10)
        for name, values in [("item_similarity_score", scores), ("item_similarity_normalized_score", normalized)]
        for score in values.values()
    )
    return {
        "both_items_purchasers": build_table(both_purchasers=both),
        "all_purchasers": build_table(both_purchasers=both, all_purchasers=either),
        "item_similarity_score": build_table(both_purchasers=both, all_purchasers=either, similarity_score=scores),
        "item_similarity_normalized_score": build_table(similarity_score=normalized),
        "score_distribution": [
            {"score_name": name, "bucket": bucket, "pair_count": count} for (name, bucket), count in buckets.items()
        ],
    }
