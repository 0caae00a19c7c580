version: 2

models:
  - name: int_also_bought__item_pairs
    description: >
      One row per pair of items with a common purchaser, and under `target_key` 0 one row per item with a purchaser.
      This is the one self-join of purchases; the article's four tables and the lists all read it.
    columns:
      - name: target_key
        description: The smaller `item_key` of the pair, or 0 in an item's own row.
        tests: [also_bought.unique_pair]
      - name: counter_key
        description: The larger `item_key` of the pair, or the item's in its own row.
      - name: both_count
        description: How many purchasers bought both items. In an item's own row, how many bought that item.
      - name: weight_sum
        description: >
          The sum, over the common purchasers, of the product of their two purchases' weights, in units of 2^-32.
          Only similarities that weigh purchases have this column.
      - name: item_id
        description: The item's id in its own row, null in a pair's.
      - name: weight_forward_sum
        description: >
          The same sum for `bought_next` from the target to the counter, each product weighed by the order and distance
          of the two purchases. It is null without dates. Only blended builds have this column and the next.
      - name: weight_backward_sum
        description: The same from the counter to the target.

  - name: int_also_bought__item_purchasers
    description: >
      One row per item that forms pairs, with its number of purchasers. It is a view of the rows under `target_key` 0
      in `int_also_bought__item_pairs`, and their only reader.
    columns:
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: item_id
        description: '{{ doc("also_bought_item_id") }}'
      - name: purchasers
        description: How many purchasers bought the item. Shared accounts are left out.

  - name: int_also_bought__score_frequencies
    description: One row per distinct `similarity_score`. The histograms read this summary in place of every pair.
    columns:
      - name: similarity_score
        description: '{{ doc("also_bought_similarity_score") }}'
      - name: pair_count
        description: How many pairs have this score.

  - name: int_also_bought__order_pairs
    description: One row per pair of items that share at least `also_bought_min_both_orders` orders.
    columns:
      - name: target_key
        description: '{{ doc("also_bought_target_key") }}'
      - name: counter_key
        description: '{{ doc("also_bought_counter_key") }}'
      - name: both_count
        description: How many orders hold both items.

  - name: int_also_bought__rating_pairs
    description: >
      One row per pair of items with a common rater. Built only for `rating_cosine` and `predicted_ratings`.
    columns:
      - name: target_key
        description: '{{ doc("also_bought_target_key") }}'
      - name: counter_key
        description: '{{ doc("also_bought_counter_key") }}'
      - name: both_count
        description: '{{ doc("also_bought_common_raters") }}'
      - name: weight_sum
        description: The cosine of the two items' centred ratings, in units of 2^-44.
      - name: difference_sum
        description: The counter's rating less the target's, summed over the common raters, in millionths.
