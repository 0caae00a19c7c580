version: 2

models:
  - name: int_also_bought__sales_lines
    description: >
      One row per row of the sales. A blank user, date or status is filled from the order's other lines. A guest's row
      has a null `user_id`, and its order in `guest_order_id`.
    columns:
      - name: user_id
        description: '{{ doc("also_bought_buyer_id") }}'
      - name: guest_id
        description: '{{ doc("also_bought_guest_id") }}'
      - name: guest_order_id
        description: '{{ doc("also_bought_guest_order_id") }}'
      - name: item_id
        description: '{{ doc("also_bought_input_item_id") }}'
      - name: occurred_at
        description: '{{ doc("also_bought_occurred_at") }}'
      - name: order_id
        description: '{{ doc("also_bought_order_id") }}'
      - name: quantity
        description: '{{ doc("also_bought_quantity") }}'
      - name: is_delete
        description: '{{ doc("also_bought_is_delete") }}'
      - name: dropped_as
        description: '{{ doc("also_bought_dropped_as") }}'
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'

  - name: int_also_bought__sales_summary
    description: >
      One row, with the size of the sales and the times that ages are measured by. Seconds count from an origin that
      depends on the engine, and are 0 without dates.
    columns:
      - name: input_rows
        description: '{{ doc("also_bought_input_rows") }}'
      - name: has_orders
        description: 1 if any row has an order id. If 0, `bought_together` is empty.
      - name: newest_at
        description: '{{ doc("also_bought_newest_at") }}'
      - name: early_second
        description: >
          The first sale on the day of the 1st percentile of the sales' dates. An undated row takes this time.
      - name: late_second
        description: The last sale on the day of the 99th percentile.
      - name: reference_second
        description: >
          The newest sale that is not an outlier. Ages are measured from it, so they do not depend on the time of the
          run.

  - name: int_also_bought__variants
    description: >
      One row per item that has a parent, with the product that it rolls up to. Built only if `also_bought_items` is
      set.
    columns:
      - name: item_id
        description: The variant, such as one size of a shirt.
      - name: product_id
        description: The variant's root ancestor, following each item's most frequent parent for at most three levels.

  - name: int_also_bought__products
    description: >
      One row per product in the items input, its rows and variants collapsed. Built only if `also_bought_items` is
      set.
    columns:
      - name: item_id
        description: '{{ doc("also_bought_item_id") }}'
      - name: name
        description: '{{ doc("also_bought_name") }}'
      - name: is_available
        description: '{{ doc("also_bought_is_available") }}'

  - name: int_also_bought__net_purchases
    description: >
      One row per purchaser and item, after deletes, returns and the roll-up of variants. A purchaser is a user or a
      guest's order. A row whose `outcome` is `used` is a purchase, the unit that all scores are computed from. Quantity
      and repeat orders do not weigh it.
    columns:
      - name: user_id
        description: '{{ doc("also_bought_buyer_id") }}'
      - name: guest_order_id
        description: '{{ doc("also_bought_guest_order_id") }}'
      - name: item_id
        description: '{{ doc("also_bought_item_id") }}'
      - name: age_days
        description: '{{ doc("also_bought_age_days") }}'
      - name: row_count
        description: How many sales rows with a positive quantity are aggregated into this row.
      - name: outcome
        description: >
          Either `used`, or why the purchase does not count: `guest_without_order`, `returned`, `outside_window`,
          `outside_categories` or `rare_item`. `input_audit` explains and counts them.

  - name: int_also_bought__purchasers
    description: >
      One row per purchaser, which is a user or a guest's order, even if all their purchases were returned or filtered
      out.
    columns:
      - name: purchaser_key
        description: Numbers the purchasers 1, 2, 3 for this build, since integers join faster than ids.
      - name: user_id
        description: '{{ doc("also_bought_buyer_id") }}'
      - name: guest_order_id
        description: '{{ doc("also_bought_guest_order_id") }}'
      - name: item_count
        description: How many different items the purchaser has purchases of that count.
      - name: is_shared
        description: >
          1 for a shared account or a bot, which forms no pairs. It has more than `also_bought_max_items_per_user`
          items, or over a tenth of all purchases among 1,000 purchasers or more.

  - name: int_also_bought__parameters
    description: >
      One row, with the size of the data and the settings derived from it. A setting given as a var overrides its
      column here; `build_info` has the values in use.
    columns:
      - name: users
        description: '{{ doc("also_bought_users") }}'
      - name: purchases
        description: '{{ doc("also_bought_all_purchases") }}'
      - name: paired_purchasers
        description: How many purchasers form pairs.
      - name: paired_items
        description: '{{ doc("also_bought_paired_items") }}'
      - name: paired_purchases
        description: How many purchases form pairs.
      - name: pair_rows
        description: How many rows the self-join of purchases has. `also_bought_max_pairs` caps it.
      - name: shared_accounts
        description: How many purchasers are shared accounts or bots.
      - name: max_item_purchasers
        description: How many purchasers the most bought item has.
      - name: mean_age_days
        description: >
          The mean age of the purchases, clamped to the 1st and 99th percentiles of the dates and counted from the
          99th.
      - name: max_age_days
        description: The age of the oldest purchase. 0 where the sales have no dates.
      - name: alpha
        description: The default of `also_bought_alpha`, the exponent that discounts a purchaser by their item count.
      - name: beta
        description: >
          The default of `also_bought_beta`, the exponent that discounts a recommended item by its purchasers.
      - name: gamma
        description: >
          The default of `also_bought_gamma`, the exponent that discounts an item that is the neighbour of many items.
      - name: neighbors
        description: >
          The default of `also_bought_neighbors`, how many similar items each purchase contributes to a user's list.
      - name: half_life_days
        description: The default of `also_bought_half_life_days`, the age at which a purchase weighs half.
      - name: history_size
        description: >
          The default of `also_bought_history_size`, how many of a user's latest purchases their list is scored from.

  - name: int_also_bought__items
    description: >
      One row per item in the catalogue, which is every product that the sales, items, categories, tags or ratings
      name, within `also_bought_only_categories`.
    columns:
      - name: item_key
        description: Numbers the items 1, 2, 3 in the order of their ids, for this build. The smaller key wins a tie.
      - name: item_id
        description: '{{ doc("also_bought_item_id") }}'
      - name: name
        description: '{{ doc("also_bought_name") }}'
      - name: is_available
        description: '{{ doc("also_bought_is_available") }}'
      - name: purchasers
        description: '{{ doc("also_bought_purchasers") }}'
      - name: paired_purchasers
        description: How many of those form pairs, which shared accounts do not.

  - name: int_also_bought__purchases
    description: >
      One row per purchaser and item that they ever bought. It is `int_also_bought__net_purchases` with integer keys in
      place of ids, and the input of `int_also_bought__item_pairs`. Returned and filtered purchases are kept with both
      flags 0, so that user lists can exclude them.
    columns:
      - name: purchaser_key
        description: '{{ doc("also_bought_purchaser_key") }}'
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: age_days
        description: '{{ doc("also_bought_age_days") }}'
      - name: weight
        description: >
          The purchase's weight. Under `rp3beta` it falls with the purchase's age and the purchaser's item count. A
          pair's `weight_sum` adds the product of its two purchases' weights. Only similarities that weigh purchases,
          such as `rp3beta` and `bm25`, have this column.
      - name: is_in_history
        description: >
          1 for a user's purchase that counts. 0 for a guest's, and for one that was returned or filtered out.
      - name: forms_pairs
        description: '{{ doc("also_bought_forms_pairs") }}'
      - name: row_count
        description: How many positive sales rows the purchase has.
      - name: recency_rank
        description: >
          1 + the purchaser's later purchases. It is null without dates. Only blended builds have this column and the
          next two.
      - name: order_rank
        description: 1 + the purchaser's later moments of purchase.
      - name: sequence_position
        description: Twice the mean position of the purchases of this moment, counted from the latest.

  - name: int_also_bought__order_items
    description: >
      One row per order and item in it, guests' orders included. Fully returned lines are left out. An order with more
      than `also_bought_max_items_per_user` items is left out.
    columns:
      - name: order_key
        description: Numbers the orders 1, 2, 3 for this build. An order is a purchaser and an `order_id`.
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: purchaser_key
        description: '{{ doc("also_bought_purchaser_key") }}'
      - name: forms_pairs
        description: '{{ doc("also_bought_forms_pairs") }}'

  - name: int_also_bought__item_categories
    description: One row per item and category that it is in now. Built only if `also_bought_categories` is set.
    columns:
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: category_id
        description: '{{ doc("also_bought_category_id") }}'

  - name: int_also_bought__item_tags
    description: >
      One row per tag and item that has it now. A tag on more than `also_bought_max_items_per_user` items is left
      out. Built only if `also_bought_tags` is set.
    columns:
      - name: tag_key
        description: The tag's number, in the order of the tag ids.
      - name: block_key
        description: >
          `tag_key` x 2^31, plus the index of the item's block. A tag on up to 250 available items has one block.
      - name: is_available
        description: 1 if the item may be recommended, else 0.
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: weight
        description: >
          The tag's rarity, ln(1 + tagged items / items with this tag), scaled so that the squares of an item's
          weights add up to 1.
      - name: forms_pairs
        description: '{{ doc("also_bought_forms_pairs") }}'

  - name: int_also_bought__ratings
    description: >
      One row per rater and item, with the latest rating. Built only for `rating_cosine` and `predicted_ratings`.
    columns:
      - name: rater_key
        description: Numbers the raters 1, 2, 3 for this build. A rater need not have bought anything.
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: user_id
        description: '{{ doc("also_bought_user_id") }}'
      - name: millionths
        description: The rating times 1,000,000, a whole number that adds up exactly.
      - name: weight
        description: The rating less `also_bought_rating_center`, over the norm of the item's centred ratings.
      - name: forms_pairs
        description: '{{ doc("also_bought_forms_pairs") }}'

  - name: int_also_bought__uninterested
    description: >
      One row per user and item that they currently mark as uninteresting. Built only if `also_bought_uninterested` is
      set.
    columns:
      - name: user_id
        description: '{{ doc("also_bought_user_id") }}'
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: purchaser_key
        description: The user's number in `int_also_bought__purchasers`. Null if they have bought nothing.

  - name: int_also_bought__fingerprints
    description: >
      One row per user, with a digest of the input rows that their lists were made from. An express run compares it with
      the input to find the users whose rows changed.
    columns:
      - name: user_id
        description: '{{ doc("also_bought_user_id") }}'
      - name: fingerprint
        description: The sum of the hashes of the user's sales, uninterested and ratings rows.

  - name: int_also_bought__interests
    description: >
      One row per user and item that they looked at but never bought, for their latest `also_bought_history_size` such
      items. Built only if `also_bought_events` is set.
    columns:
      - name: purchaser_key
        description: '{{ doc("also_bought_purchaser_key") }}'
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: age_days
        description: The age of the latest event, in days.
      - name: event_weight
        description: The highest weight among the events.

  - name: int_also_bought__repeat_purchases
    description: >
      One row per user and item that they bought on two occasions or more. An occasion is an order or, without one, a
      day.
    columns:
      - name: user_id
        description: '{{ doc("also_bought_user_id") }}'
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: fixed_score
        description: The sum of the occasions' time decay, in whole billionths.
      - name: times_bought
        description: The number of occasions.
      - name: last_bought_at
        description: The latest occasion. Null if none has a date.
      - name: interval_count
        description: The number of intervals between the dated occasions.
      - name: span_seconds
        description: The time from the first dated occasion to the last.

  - name: int_also_bought__item_rates
    description: One row per item, with how fast it sells and how soon it is reordered.
    columns:
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: recent_purchasers
        description: How many purchasers bought the item in the last seven days of the sales.
      - name: expected_purchasers
        description: The mean of the same count over up to four weeks before.
      - name: reorder_seconds
        description: The mean interval between one user's purchases of the item. Null if nobody bought it twice.
