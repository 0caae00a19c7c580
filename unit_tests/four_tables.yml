version: 2

# The first three share one example: purchaser 1 bought a, b and c; 2 bought a and b; 3 bought a.
# All run only with the demo, so they do not depend on the type of a shop's ids. dbt 1.7 ignores them.
unit_tests:
  - name: item_pairs_count_common_purchasers
    description: Each pair is counted once. Purchaser 4 is a shared account, which forms no pairs.
    model: int_also_bought__item_pairs
    config: &demo_only
      enabled: "{{ (project_name == 'also_bought' and var('also_bought_sales', none) is none) | as_bool }}"
    overrides:
      vars: {also_bought_similarity: jaccard}
    given:
      - input: ref('int_also_bought__parameters')
        rows: []
      - input: ref('int_also_bought__items')
        rows:
          - {item_key: 1, item_id: a, paired_purchasers: 3}
          - {item_key: 2, item_id: b, paired_purchasers: 2}
          - {item_key: 3, item_id: c, paired_purchasers: 1}
      - input: ref('int_also_bought__purchases')
        rows:
          - {purchaser_key: 1, item_key: 1, forms_pairs: 1}
          - {purchaser_key: 1, item_key: 2, forms_pairs: 1}
          - {purchaser_key: 1, item_key: 3, forms_pairs: 1}
          - {purchaser_key: 2, item_key: 1, forms_pairs: 1}
          - {purchaser_key: 2, item_key: 2, forms_pairs: 1}
          - {purchaser_key: 3, item_key: 1, forms_pairs: 1}
          - {purchaser_key: 4, item_key: 2, forms_pairs: 0}
          - {purchaser_key: 4, item_key: 3, forms_pairs: 0}
    expect:
      rows: &item_pairs
        - {target_key: 0, counter_key: 1, both_count: 3}
        - {target_key: 0, counter_key: 2, both_count: 2}
        - {target_key: 0, counter_key: 3, both_count: 1}
        - {target_key: 1, counter_key: 2, both_count: 2}
        - {target_key: 1, counter_key: 3, both_count: 1}
        - {target_key: 2, counter_key: 3, both_count: 1}

  - name: both_items_purchasers_has_each_pair_by_id
    model: both_items_purchasers
    config: *demo_only
    given:
      - input: ref('int_also_bought__item_pairs')
        rows: *item_pairs
      - &item_purchasers
        input: ref('int_also_bought__item_purchasers')
        rows:
          - {item_key: 1, item_id: a, purchasers: 3}
          - {item_key: 2, item_id: b, purchasers: 2}
          - {item_key: 3, item_id: c, purchasers: 1}
    expect:
      rows: &both_items_purchasers
        - {target_item_id: a, counter_item_id: b, both_purchasers: 2}
        - {target_item_id: a, counter_item_id: c, both_purchasers: 1}
        - {target_item_id: b, counter_item_id: c, both_purchasers: 1}

  - name: all_purchasers_counts_a_common_purchaser_once
    model: all_purchasers
    config: *demo_only
    given:
      - input: ref('also_bought', 'both_items_purchasers')
        rows: *both_items_purchasers
      - *item_purchasers
    expect:
      rows:
        - {target_item_id: a, counter_item_id: b, all_purchasers: 3}
        - {target_item_id: a, counter_item_id: c, all_purchasers: 3}
        - {target_item_id: b, counter_item_id: c, all_purchasers: 2}

  - name: item_similarity_score_divides_without_truncation
    model: item_similarity_score
    config: *demo_only
    given:
      - input: ref('also_bought', 'all_purchasers')
        rows:
          - {target_item_id: a, both_purchasers: 1, all_purchasers: 2}
          - {target_item_id: b, both_purchasers: 3, all_purchasers: 8}
          - {target_item_id: c, both_purchasers: 5, all_purchasers: 5}
    expect:
      rows:
        - {target_item_id: a, similarity_score: 0.5}
        - {target_item_id: b, similarity_score: 0.375}
        - {target_item_id: c, similarity_score: 1}

  - name: normalized_score_adds_a_tenth_per_standard_deviation
    description: The mean is 0.5 and the standard deviation 0.25.
    model: item_similarity_normalized_score
    config: *demo_only
    given:
      - input: ref('also_bought', 'item_similarity_score')
        rows:
          - {target_item_id: a, similarity_score: 0.25}
          - {target_item_id: b, similarity_score: 0.75}
    expect:
      rows:
        - {target_item_id: a, similarity_score: 0.4}
        - {target_item_id: b, similarity_score: 0.6}

  - name: normalized_score_is_a_half_when_all_scores_are_equal
    model: item_similarity_normalized_score
    config: *demo_only
    given:
      - input: ref('also_bought', 'item_similarity_score')
        rows: [{similarity_score: 0.25}, {similarity_score: 0.25}]
    expect:
      rows: [{similarity_score: 0.5}, {similarity_score: 0.5}]
