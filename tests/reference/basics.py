"""Rounding, the order of ids, grouping and ranking."""

import hashlib
import math
import re
from collections import defaultdict


def round_half_up(value, decimals=0):
    return math.floor(value * 10**decimals + 0.5) / 10**decimals


def round9(value):
    return round_half_up(value, 9)


def to_fixed_point(value, bits):
    return math.floor(value * 2**bits + 0.5) / 2**bits


def compute_sha256(*words):
    return hashlib.sha256(" ".join(words).encode()).hexdigest()


def is_integer(text):
    return re.fullmatch("0|-?[1-9][0-9]*", text) is not None


def sort_by_score(scores: dict, id_key) -> list:
    """The ids of `scores`, highest score first, with ties in the order of `id_key`."""
    return sorted(scores, key=lambda id: (-scores[id], id_key(id)))


def group_rows(rows, *columns) -> dict:
    groups = defaultdict(list)
    for row in rows:
        groups[row[columns[0]] if len(columns) == 1 else tuple(row[column] for column in columns)].append(row)
    return groups


def group_values(pairs) -> dict:
    """The values of each key, and an empty set for any other key."""
    members = defaultdict(set)
    for key, value in pairs:
        members[key].add(value)
    return members


def rank_rows(rows, size, **key) -> list[dict]:
    return [key | row | {"recommendation_rank": rank} for rank, row in enumerate(rows[:size], 1)]
