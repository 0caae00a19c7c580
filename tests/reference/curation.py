"""From a list's scored rows to its served rows: the store, the limit per category, fallback rows and pins."""

from collections import Counter

from reference.basics import round9


def get_pool_size(settings, has_category_limit=False, size=None):
    is_pooled = settings.by_store or (has_category_limit and settings.max_per_category)
    return (size or settings.list_size) * (5 if is_pooled else 1)


def sort_rows(data, rows, column):
    return sorted(rows, key=lambda row: (-row[column], data.item_key(row["recommended_item_id"])))


def limit_categories(data, rows):
    counts, kept = Counter(), []
    for row in rows:
        categories = data.categories[row["recommended_item_id"]]
        counts.update(categories)
        limit = data.settings.max_per_category or len(rows)
        if row["reason"] == "pinned" or all(counts[category] <= limit for category in categories):
            kept.append(row)
    return kept[: data.settings.list_size]


def curate_list(data, scored_rows, excluded, select_fallback_rows, item, store):
    """`item` is None for a user's list, and `store` is None without stores."""
    settings, store_id = data.settings, store and store.id
    rows = sort_rows(data, scored_rows, "score")[: get_pool_size(settings, True)]
    if item:
        excluded |= {other for other, _ in data.rules.find("block", [item], [None, store_id])}
    allowed = (store.offered if store else data.available) - excluded
    if store:
        boosts = [data.rules.get_boost(row["recommended_item_id"], [None, item], store_id) for row in rows]
        boosted = [row | {"score": round9(row["score"] * boost)} for row, boost in zip(rows, boosts, strict=True)]
        rows = sort_rows(data, boosted, "score")

    pins = {other: rank for other, rank in data.rules.get_pins(item, store_id).items() if other in allowed}
    pinned = sorted(pins, key=lambda other: (pins[other], data.item_key(other)))
    rows = limit_categories(
        data,
        [{"recommended_item_id": other, "score": None, "reason": "pinned"} for other in pinned]
        + [row for row in rows if row["recommended_item_id"] in allowed - pins.keys()],
    )
    rows += select_fallback_rows(excluded | {row["recommended_item_id"] for row in rows})
    rows = limit_categories(data, rows[: get_pool_size(settings, True)])

    served, last_index = [row for row in rows if row["reason"] != "pinned"], -1
    for row in rows[: len(rows) - len(served)]:
        last_index = max(int(pins[row["recommended_item_id"]]) - 1, last_index + 1)
        served.insert(last_index, row)
    return served
