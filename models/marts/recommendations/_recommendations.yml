version: 2

models:
  - name: item_recommendations
    description: >
      One row per item and rank. "Customers who bought this also bought", for every item in the catalogue, even one that
      never sold. The scored rows come from `int_also_bought__item_scores`. Fallback rows from
      `int_also_bought__popularity` complete a short list.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: item_id
        description: The item whose page shows the list. It is never in its own list.
      - name: recommendation_rank
        description: '{{ doc("also_bought_recommendation_rank") }}'
        tests: [also_bought.rank_sequence]
      - name: recommended_item_id
        description: '{{ doc("also_bought_recommended_item_id") }}'
        tests: [also_bought.unique_in_list]
      - name: score
        description: >
          The similarity from the item to the recommended one under `also_bought_similarity`, blended with shared tags
          by `also_bought_tag_weight`, to nine decimals. `rp3beta` discounts pairs with few purchasers and favours
          bestsellers a little. It is not a probability, and is comparable only within one list. Null in a fallback row.
        tests:
          - also_bought.satisfies:
              name: item_score_is_within_bounds
              arguments:
                # The upper bound catches NaN, which the engines that have it sort above every number.
                condition: &list_score >-
                  score > 0 and score < 1e300 or score is null and reason in ('popular', 'popular_in_category', 'pinned')
      - name: reason
        description: '{{ doc("also_bought_reason") }}'
      - name: both_purchasers
        description: How many purchasers bought both items. Null unless the reason is `also_bought`.

  - name: user_recommendations
    description: >
      One row per user and rank. "Recommended for you". The scored rows come from `int_also_bought__user_scores`: recent
      purchases add weight to their items' neighbours, blended with popularity. Fallback rows from
      `int_also_bought__popularity` complete a short list. A list excludes items that the user marked as uninteresting
      and, unless `also_bought_exclude_purchased` is false, items that they bought. The analysis `why_recommended`
      splits a score by source and purchase.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: user_id
        description: '{{ doc("also_bought_user_id") }}'
      - name: recommendation_rank
        description: '{{ doc("also_bought_recommendation_rank") }}'
        tests: [also_bought.rank_sequence]
      - name: recommended_item_id
        description: '{{ doc("also_bought_recommended_item_id") }}'
        tests: [also_bought.unique_in_list]
      - name: score
        description: >
          The weighted sum of the sources, to nine decimals. Without a blend it is the sum, over the user's recent
          purchases, of the `item_neighbors` weight x the purchase's time decay or, with `also_bought_aggregation` set
          to `mean_log_count`, the terms' mean x ln(count + 1). Null in a fallback row.
        tests:
          - also_bought.satisfies:
              name: user_score_is_within_bounds
              arguments:
                condition: *list_score
      - name: reason
        description: '{{ doc("also_bought_reason") }}'
      - name: because_of_item_id
        description: >
          The user's purchase that added most to the score, for "because you bought". Null unless the reason is a link.

  - name: popular_items
    description: >
      One row per rank. The available items that are bought most, recent purchases weighing more. Show it to a
      visitor who has no list.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: recommendation_rank
        description: '{{ doc("also_bought_recommendation_rank") }}'
        tests: [also_bought.rank_sequence]
      - name: item_id
        description: '{{ doc("also_bought_item_id") }}'
        tests: [also_bought.unique_in_list]
      - name: purchasers
        description: '{{ doc("also_bought_purchasers") }}'

  - name: popular_items_by_category
    description: >
      One row per category and rank, ordered like `popular_items`. Built only if `also_bought_categories` is set.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: category_id
        description: '{{ doc("also_bought_category_id") }}'
      - name: recommendation_rank
        description: '{{ doc("also_bought_recommendation_rank") }}'
        tests: [also_bought.rank_sequence]
      - name: item_id
        description: '{{ doc("also_bought_item_id") }}'
        tests: [also_bought.unique_in_list]
      - name: purchasers
        description: '{{ doc("also_bought_purchasers") }}'

  - name: bought_together
    description: >
      One row per item and rank. "Frequently bought together", the items that share an order with it more often than
      chance, by confidence. It has no fallback rows, and is empty where the sales have no `order_id`.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: item_id
        description: '{{ doc("also_bought_item_id") }}'
      - name: recommendation_rank
        description: '{{ doc("also_bought_recommendation_rank") }}'
        tests: [also_bought.rank_sequence]
      - name: recommended_item_id
        description: '{{ doc("also_bought_recommended_item_id") }}'
        tests: [also_bought.unique_in_list]
      - name: both_orders
        description: How many orders hold both items, guests' included. At least `also_bought_min_both_orders`.
      - name: support
        description: The share of all orders that hold both items.
      - name: confidence
        description: The share of this item's orders that also hold the recommended one.
      - name: lift
        description: The confidence over the recommended item's share of all orders. Always above 1, which is chance.
        tests:
          - also_bought.satisfies:
              name: rule_measures_are_within_bounds
              arguments:
                condition: support > 0 and support <= confidence and confidence <= 1 and lift > 1

  - name: buy_again
    description: >
      One row per user and rank. The available items that the user bought on two occasions or more, ranked by those
      occasions with time decay. Empty where the sales have neither `order_id` nor `occurred_at`.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: user_id
        description: '{{ doc("also_bought_user_id") }}'
      - name: recommendation_rank
        description: '{{ doc("also_bought_recommendation_rank") }}'
        tests: [also_bought.rank_sequence]
      - name: item_id
        description: '{{ doc("also_bought_item_id") }}'
        tests: [also_bought.unique_in_list]
      - name: times_bought
        description: On how many occasions the user bought the item. An occasion is an order or, without one, a day. A returned line is none.
      - name: last_bought_at
        description: The latest of those occasions. Null where they have no dates.
      - name: due_at
        description: >
          When the user is likely to reorder, from their own intervals and the item's. It may be in the past. Null
          without two dated occasions.

  - name: similar_users
    description: >
      One row per user and rank, with the users who bought the most alike. Shared accounts are left out. Built only
      if `also_bought_similar_users` is true.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: user_id
        description: '{{ doc("also_bought_user_id") }}'
      - name: recommendation_rank
        description: '{{ doc("also_bought_recommendation_rank") }}'
        tests: [also_bought.rank_sequence]
      - name: similar_user_id
        description: The other user.
        tests: [also_bought.unique_in_list]
      - name: score
        description: Common items / sqrt(one user's items x the other's), the cosine, to nine decimals.
        tests:
          - also_bought.satisfies:
              name: user_similarity_is_within_bounds
              arguments:
                condition: score > 0 and score <= 1

  - name: predicted_ratings
    description: >
      One row per rater and rank, with the unrated items that they would rate highest, by weighted Slope One. Built
      only if `also_bought_ratings` is set and `also_bought_predicted_ratings` is true.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: user_id
        description: '{{ doc("also_bought_user_id") }}'
      - name: recommendation_rank
        description: '{{ doc("also_bought_recommendation_rank") }}'
        tests: [also_bought.rank_sequence]
      - name: item_id
        description: '{{ doc("also_bought_item_id") }}'
        tests: [also_bought.unique_in_list]
      - name: predicted_rating
        description: >
          The mean, weighted by common raters, of each of the user's ratings plus how much higher others rate this
          item than that one. Clamped to the range of the current ratings.

  - name: item_neighbors
    description: >
      One row per item and rank, with the links that user lists are summed from. To score a cart or an anonymous
      session, add up `weight` per recommended item over its items. Every link has `also_bought_min_both_purchasers`
      common purchasers, or a shared tag.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: item_id
        description: '{{ doc("also_bought_item_id") }}'
      - name: recommendation_rank
        description: >
          The neighbour's rank by weight, from 1. An item has up to `also_bought_neighbors` links of each of the two
          kinds.
        tests: [also_bought.rank_sequence]
      - name: recommended_item_id
        description: '{{ doc("also_bought_recommended_item_id") }}'
        tests: [also_bought.unique_in_list]
      - name: weight
        description: What one new purchase of the item adds to the score of the recommended item.
        tests:
          - also_bought.satisfies:
              name: neighbor_weight_is_within_bounds
              arguments:
                condition: weight > 0 and weight < 1e300
      - name: reason
        description: '{{ doc("also_bought_reason") }}'

  - name: trending_items
    description: >
      One row per rank. The available items whose purchasers in the last seven days lie at least three standard
      deviations above their own past rate, the furthest first. Empty without two weeks of dated sales.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: recommendation_rank
        description: '{{ doc("also_bought_recommendation_rank") }}'
        tests: [also_bought.rank_sequence]
      - name: item_id
        description: '{{ doc("also_bought_item_id") }}'
        tests: [also_bought.unique_in_list]
      - name: recent_purchasers
        description: How many purchasers bought the item in the last seven days of the sales.
      - name: expected_purchasers
        description: The mean of the same count over up to four weeks before.

  - name: item_audiences
    description: >
      One row per available item and rank, with the best users to tell about it. It has the exclusions of
      `user_recommendations`. Built only if `also_bought_audience_size` is set.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: item_id
        description: '{{ doc("also_bought_item_id") }}'
      - name: recommendation_rank
        description: The position from 1, up to `also_bought_audience_size`.
        tests: [also_bought.rank_sequence]
      - name: user_id
        description: '{{ doc("also_bought_user_id") }}'
        tests: [also_bought.unique_in_list]
      - name: score
        description: >
          The sum, over the item's neighbours that the user bought, of the link's weight times the purchase's time
          decay. A neighbour with many purchasers counts only for the most active.
