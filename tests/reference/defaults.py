"""The settings that are derived from the purchases unless they are set."""

from math import log, sqrt

from reference.basics import round_half_up

DERIVED_SETTINGS = ("alpha", "beta", "gamma", "half_life_days", "neighbors", "history_size")


def clamp_value(value, lower, upper):
    return min(max(value, lower), upper)


def derive_settings(data):
    purchase_count = max(sum(map(len, data.baskets.values())), 1)
    per_item = purchase_count / max(len(data.buyers), 1)
    evidence = purchase_count / max(len(data.baskets), 1) * sqrt(per_item)
    richness = clamp_value(log(evidence / 30) / log(8), 0, 1)
    mean_age = data.dates.compute_mean_age(data.purchases.values())
    return {
        "alpha": 0.6 if data.is_dated else 0.75,
        "beta": round_half_up(min(0.1 + 0.6 * richness, 0.3 + 0.1 * log(per_item)), 2),
        "gamma": round_half_up(0.05 + 0.25 * richness, 2),
        "half_life_days": round_half_up(max(14, mean_age * clamp_value(40 / evidence, 0.333, 1))) if mean_age else 0,
        "neighbors": clamp_value(int(round_half_up(1.5 * (purchase_count / max(len(data.baskets), 1)))), 20, 40),
        "history_size": 100,
    }
