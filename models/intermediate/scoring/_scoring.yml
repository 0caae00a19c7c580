version: 2

models:
  - name: int_also_bought__purchase_candidates
    description: >
      One row per item and other item that may be recommended beside it, scored by `also_bought_similarity`. The two
      have `also_bought_min_both_purchasers` common purchasers. It is a CTE of the models that rank it, not a table.
    columns:
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: recommended_key
        description: '{{ doc("also_bought_recommended_key") }}'
      - name: both_count
        description: '{{ doc("also_bought_both_purchasers") }}'
      - name: score
        description: The similarity from the item to the recommended one.
      - name: sequence_score
        description: The same formula on the `bought_next` sums. Only blended builds on dated sales have this column.

  - name: int_also_bought__tag_candidates
    description: >
      One row per item and other item that shares a block of a tag with it and may be recommended beside it. It is a
      CTE of the models that rank it, not a table. Used only if `also_bought_tags` is set.
    columns:
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: recommended_key
        description: '{{ doc("also_bought_recommended_key") }}'
      - name: fixed_score
        description: The cosine of the two items' tags, summed over their common blocks, x 10^9, as an integer.

  - name: int_also_bought__item_scores
    description: >
      One row per item and rank, with the scored rows of `item_recommendations` by integer keys. A pair needs
      `also_bought_min_both_purchasers` common purchasers, or a shared tag.
    columns:
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: recommendation_rank
        description: '{{ doc("also_bought_recommendation_rank") }}'
      - name: recommended_key
        description: '{{ doc("also_bought_recommended_key") }}'
      - name: fixed_score
        description: '{{ doc("also_bought_fixed_score") }}'
      - name: is_by_tags
        description: '{{ doc("also_bought_is_by_tags") }}'
      - name: both_count
        description: How many purchasers bought both items. Null where only tags link them.

  - name: int_also_bought__nearest_items
    description: >
      One row per item, kind of link and rank, with the item's most similar available items. It keeps the top
      `also_bought_neighbors` rows of `int_also_bought__purchase_candidates` for `int_also_bought__neighbors`: by
      `score`, blended with tag similarity if there are tags, and by `sequence_score`. Under `rp3beta` a score from c
      common purchasers is discounted by c / (c + `also_bought_shrinkage`).
    columns:
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: recommendation_rank
        description: '{{ doc("also_bought_neighbor_rank") }}'
      - name: recommended_key
        description: '{{ doc("also_bought_recommended_key") }}'
      - name: fixed_score
        description: '{{ doc("also_bought_fixed_score") }}'
      - name: is_by_tags
        description: '{{ doc("also_bought_is_by_tags") }}'
      - name: source_key
        description: '{{ doc("also_bought_source_key") }}'

  - name: int_also_bought__neighbors
    description: >
      One row per item and neighbour, with the weight that a purchase of the item adds to the neighbour's score in each
      kind of link. A kind's columns are null if the two have no such link. It rescales the scores of
      `int_also_bought__nearest_items`. `item_neighbors` has the same links, blended and under the shop's ids.
    columns:
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: recommended_key
        description: '{{ doc("also_bought_recommended_key") }}'
      - name: also_bought_fixed_weight
        description: >
          The link's weight x 10^9, as an integer. Under `rp3beta` the score is divided by sqrt(the sum of the item's
          kept scores x its `own_weight`), then by (the sum of the neighbour's scaled scores from all
          items)^`also_bought_gamma`, and multiplied by (the neighbour's
          `relative_popularity`)^`also_bought_popularity_weight`. Under other similarities it is the score itself.
      - name: also_bought_cut_ratio
        description: >
          The score of the item's last kept neighbour over this link's, or 0 if the item has room for more.
      - name: also_bought_link_rank
        description: '{{ doc("also_bought_neighbor_rank") }}'
      - name: bought_next_fixed_weight
        description: As `also_bought_fixed_weight`, for the `bought_next` link.
      - name: bought_next_cut_ratio
        description: As `also_bought_cut_ratio`, for the `bought_next` link.
      - name: bought_next_link_rank
        description: '{{ doc("also_bought_neighbor_rank") }}'
      - name: is_by_tags
        description: '{{ doc("also_bought_is_by_tags") }}'

  - name: int_also_bought__histories
    description: >
      One row per user and purchase in the history, with its weight in each source, or null if it has none there. The
      purchases are among the user's latest `also_bought_history_size`. A deterministic hash breaks ties in age.
    columns:
      - name: purchaser_key
        description: '{{ doc("also_bought_purchaser_key") }}'
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: also_bought_weight
        description: >
          The purchase's part of the weight of `also_bought`. Without a blend it is the time decay, which is 1 for the
          newest sale, halves every `also_bought_half_life_days`, and is never under 1/1024.
      - name: bought_next_weight
        description: The purchase's part of the weight of `bought_next`.
      - name: buy_again_weight
        description: The purchase's part of the weight of `buy_again`.
      - name: also_bought_skips
        description: >
          How many of this item's `also_bought` neighbours the user marked as uninteresting. As many spare neighbours
          replace them. Only if `also_bought_uninterested` is set.
      - name: bought_next_skips
        description: As `also_bought_skips`, for the `bought_next` neighbours.

  - name: int_also_bought__user_scores
    description: >
      One row per user and rank, with the scored rows of `user_recommendations` by integer keys. It joins
      `int_also_bought__histories` to `int_also_bought__neighbors`, sums history weight x neighbour weight per
      recommended item, adds `int_also_bought__popular_scores` and the user's own repeats, removes the user's excluded
      items and keeps the top `also_bought_list_size`. On DuckDB and PostgreSQL it is a CTE of that model.
    columns:
      - name: purchaser_key
        description: '{{ doc("also_bought_purchaser_key") }}'
      - name: recommendation_rank
        description: '{{ doc("also_bought_recommendation_rank") }}'
      - name: recommended_key
        description: '{{ doc("also_bought_recommended_key") }}'
      - name: fixed_score
        description: '{{ doc("also_bought_fixed_score") }}'
      - name: because_key
        description: >
          The `item_key` of the purchase with the largest vote in that source. Null unless the source is a link.
      - name: source_key
        description: '{{ doc("also_bought_source_key") }}'

  - name: int_also_bought__popularity
    description: >
      One row per available item with a purchase that counts, in order of popularity. It is the source of
      `popular_items` and of every list's fallback rows.
    columns:
      - name: popularity_rank
        description: '{{ doc("also_bought_popularity_rank") }}'
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: item_id
        description: '{{ doc("also_bought_item_id") }}'
      - name: purchasers
        description: '{{ doc("also_bought_purchasers") }}'
      - name: latest_age_days
        description: The age of the item's latest purchase.
      - name: fixed_popular
        description: The item's purchases, each decayed at four times `also_bought_half_life_days`, in units of 2^-24.
      - name: fixed_trending
        description: The same at an eighth of the half-life, and at least 3 days.
      - name: popular_share
        description: The item's share of all `fixed_popular`.
      - name: trending_share
        description: The item's share of all `fixed_trending`.
      - name: relative_popularity
        description: The mean of the two shares, scaled so that the average item has 1.

  - name: int_also_bought__category_popularity
    description: One row per category and popular item in it. Built only if `also_bought_categories` is set.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: category_id
        description: '{{ doc("also_bought_category_id") }}'
      - name: category_rank
        description: The item's rank within the category, from 1, in the order of `popularity_rank`.
      - name: popularity_rank
        description: '{{ doc("also_bought_popularity_rank") }}'
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: item_id
        description: '{{ doc("also_bought_item_id") }}'
      - name: purchasers
        description: '{{ doc("also_bought_purchasers") }}'

  - name: int_also_bought__customer_groups
    description: >
      One row per purchaser and item that they bought, for pairing users. Where that joins fewer rows, also one per
      purchaser and pair of items. An item with more than `also_bought_max_items_per_user` purchasers is left out.
      Built only for `similar_users`.
    columns:
      - name: group_key
        description: The item's key or, for a pair of items, a higher number made of both keys.
      - name: is_candidate
        description: 1 if this row can put its user in the lists of the group's other users.
      - name: purchaser_key
        description: '{{ doc("also_bought_purchaser_key") }}'
      - name: is_item_pair
        description: 1 if the group is a pair of items, 0 if it is one item.
      - name: forms_pairs
        description: '{{ doc("also_bought_forms_pairs") }}'

  - name: int_also_bought__rating_differences
    description: One row per item and each of the items that share most raters with it. Built only for `predicted_ratings`.
    columns:
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: recommended_key
        description: '{{ doc("also_bought_recommended_key") }}'
      - name: both_count
        description: '{{ doc("also_bought_common_raters") }}'
      - name: difference_sum
        description: The recommended item's rating less this item's, summed over the common raters, in millionths.

  - name: int_also_bought__item_weights
    description: >
      One row per item that forms pairs, with the weight of all its purchases. Empty unless the similarity is `rp3beta`.
    columns:
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: own_weight
        description: The `weight_sum` that the item would have in a pair with itself.

  - name: int_also_bought__validation_histories
    description: >
      One row per purchase of the users on whom the blend is fitted, who are at most 1,000, with at most 30,000
      purchases. It marks what is held out, and ranks the earlier purchases. Empty if the weights are not fitted.
    columns:
      - name: purchaser_key
        description: '{{ doc("also_bought_purchaser_key") }}'
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: item_count
        description: How many purchases the user has.
      - name: is_target
        description: 1 if the purchase is held out.
      - name: pair_weight
        description: The purchase's `weight` in `int_also_bought__purchases`.
      - name: sequence_position
        description: As in `int_also_bought__purchases`.
      - name: purchase_age_days
        description: '{{ doc("also_bought_age_days") }}'
      - name: age_days
        description: The age in the earlier history. It differs from `purchase_age_days` only for a held-out purchase.
      - name: row_count
        description: The purchase's rows in the earlier history. With 0 it is not in that history.
      - name: history_rank
        description: Numbers the earlier purchases from the latest, with a hash for ties.
      - name: recency_rank
        description: 1 + the earlier history's later purchases.
      - name: order_rank
        description: 1 + the earlier history's later moments of purchase.

  - name: int_also_bought__validation_candidates
    description: >
      One row per user of `int_also_bought__validation_histories` and item that some source ranks in its first 20,
      scored from the user's earlier purchases. On DuckDB and PostgreSQL it is a CTE of `int_also_bought__blend_weights`.
    columns:
      - name: purchaser_key
        description: '{{ doc("also_bought_purchaser_key") }}'
      - name: recommended_key
        description: '{{ doc("also_bought_recommended_key") }}'
      - name: also_bought
        description: The score of the source `also_bought` at a weight of 1, x 10^9, as an integer.
      - name: bought_next
        description: The score of the source `bought_next` at a weight of 1, x 10^9, as an integer.
      - name: popular
        description: The score of the source `popular` at a weight of 1, x 10^9, as an integer.
      - name: trending
        description: The score of the source `trending` at a weight of 1, x 10^9, as an integer.
      - name: buy_again
        description: The score of the source `buy_again` at a weight of 1, x 10^9, as an integer.
      - name: is_target
        description: 1 if the user's purchase of the item is held out.
      - name: target_count
        description: How many of the user's purchases are held out.

  - name: int_also_bought__blend_weights
    description: >
      One row, with the weight of each source of a user's score. It is the vector of a small grid that ranks the
      held-out items of `int_also_bought__validation_candidates` best, unless `also_bought_blend_weights` pins it.
    columns:
      - name: also_bought
        description: The weight of the source `also_bought`.
      - name: bought_next
        description: The weight of the source `bought_next`.
      - name: popular
        description: The weight of the source `popular`.
      - name: trending
        description: The weight of the source `trending`.
      - name: buy_again
        description: The weight of the source `buy_again`.
      - name: validation_users
        description: How many users have held-out purchases. With under 100 the weights are the defaults.
      - name: validation_recall
        description: >
          Recall at 20 of these weights on those users. It is optimistic, since they were chosen on it. Null without a
          fit.
      - name: popularity_recall
        description: The same for the source `popular` alone.

  - name: int_also_bought__popular_scores
    description: >
      One row per item to which popularity adds a score, the same for every user. Empty if neither source has a weight.
    columns:
      - name: score_rank
        description: The item's rank by the sum of the two scores, from 1.
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: popular_score
        description: The weight of `popular` x the item's `popular_share` x 10^9, as an integer.
      - name: trending_score
        description: The same for `trending`.

  - name: int_also_bought__purchaser_tiers
    description: >
      One row per item and user who bought it, for `item_audiences`. Built only if `also_bought_audience_size` is set.
    columns:
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: tier
        description: >
          1 for the item's first max(250, 5 x `also_bought_audience_size`) users, by time decay times the user's
          purchases, 2 for the next as many, and so on.
      - name: purchaser_key
        description: '{{ doc("also_bought_purchaser_key") }}'
      - name: decay
        description: The purchase's time decay.
