version: 2

models:
  - name: int_also_bought__rules
    description: >
      One row per rule that is in force, with variants resolved to their products. Built only if `also_bought_rules` is
      set.
    columns:
      - name: action
        description: One of `pin`, `block` and `boost`.
      - name: recommended_item_id
        description: The item to pin, block or boost.
      - name: item_id
        description: The item whose list the rule is about. Null for all item and user lists.
      - name: store_id
        description: The store that the rule is about. Null for all stores.
      - name: value
        description: The rank of a pin, or the factor of a boost.
      - name: given_item_id
        description: >
          `item_id` as the rule gives it, which may be a variant.
      - name: given_recommended_item_id
        description: >
          `recommended_item_id` as the rule gives it, which may be a variant.

  - name: int_also_bought__rule_effects
    description: >
      One row per store, list and recommended item that a rule names, with what all those rules do together.
    columns:
      - name: store_id
        description: The store that the rule is about. Null for all stores.
      - name: item_key
        description: The key of the item whose list it is about, or 0 for all lists.
      - name: recommended_key
        description: '{{ doc("also_bought_recommended_key") }}'
      - name: is_blocked
        description: 1 if a rule blocks the item, else 0.
      - name: boost
        description: The product of the boosts. 1 if there is none.
      - name: pin_rank
        description: '{{ doc("also_bought_pin_rank") }}'

  - name: int_also_bought__curated_item_scores
    description: >
      One row per item list and rank, with its pins and then the rows of `int_also_bought__item_scores` that the store
      offers and the limit per category allows. Built only with rules, stores or `also_bought_max_per_category`.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: recommendation_rank
        description: The position from 1, with the pins first.
      - name: recommended_key
        description: '{{ doc("also_bought_recommended_key") }}'
      - name: fixed_score
        description: The score in whole billionths, after the store's boosts. Null for a pin.
      - name: pin_rank
        description: '{{ doc("also_bought_pin_rank") }}'
      - name: both_count
        description: '{{ doc("also_bought_both_purchasers") }}'
      - name: is_by_tags
        description: '{{ doc("also_bought_is_by_tags") }}'

  - name: int_also_bought__curated_user_scores
    description: >
      One row per user list and rank, with its pins and then the rows of `int_also_bought__user_scores` that the store
      offers and the limit per category allows. Built only with rules, stores or `also_bought_max_per_category`.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: purchaser_key
        description: '{{ doc("also_bought_purchaser_key") }}'
      - name: recommendation_rank
        description: The position from 1, with the pins first.
      - name: recommended_key
        description: '{{ doc("also_bought_recommended_key") }}'
      - name: fixed_score
        description: The score in whole billionths, after the store's boosts. Null for a pin.
      - name: pin_rank
        description: '{{ doc("also_bought_pin_rank") }}'
      - name: source_key
        description: The key of the source that added most to the score.
      - name: because_key
        description: The key of the item that cast that source's largest vote.
