version: 2

models:
  - name: both_items_purchasers
    description: >
      One row per pair of items with a common purchaser. The first of the four tables that compute the Jaccard index as
      DeNA's article does (see the home page), and the numerator of `item_similarity_score`.
    columns:
      - name: target_item_id
        description: '{{ doc("also_bought_target_item_id") }}'
        tests:
          - also_bought.satisfies:
              name: pair_is_in_id_order
              arguments:
                condition: target_item_id < counter_item_id
      - name: counter_item_id
        description: '{{ doc("also_bought_counter_item_id") }}'
      - name: both_purchasers
        description: '{{ doc("also_bought_both_purchasers") }}'

  - name: all_purchasers
    description: >
      One row per pair of items with a common purchaser. The second of the article's four tables, and the denominator
      of `item_similarity_score`.
    columns:
      - name: target_item_id
        description: '{{ doc("also_bought_target_item_id") }}'
      - name: counter_item_id
        description: '{{ doc("also_bought_counter_item_id") }}'
      - name: all_purchasers
        description: '{{ doc("also_bought_all_purchasers") }}'
      - name: both_purchasers
        description: '{{ doc("also_bought_both_purchasers") }}'

  - name: item_similarity_score
    description: >
      One row per pair of items with a common purchaser. The third of the article's four tables, with the share of
      the pair's purchasers who bought both. It keeps this formula whatever `also_bought_similarity` the lists use.
      The analysis `most_similar_pairs` shows its top with names.
    columns:
      - name: target_item_id
        description: '{{ doc("also_bought_target_item_id") }}'
      - name: counter_item_id
        description: '{{ doc("also_bought_counter_item_id") }}'
      - name: both_purchasers
        description: '{{ doc("also_bought_both_purchasers") }}'
      - name: all_purchasers
        description: '{{ doc("also_bought_all_purchasers") }}'
      - name: similarity_score
        description: '{{ doc("also_bought_similarity_score") }}'
        tests:
          - also_bought.satisfies:
              name: similarity_score_is_within_bounds
              arguments:
                condition: >-
                  similarity_score > 0 and similarity_score <= 1 and both_purchasers between 1 and all_purchasers

  - name: item_similarity_normalized_score
    description: >
      One row per pair of items with a common purchaser. The last of the article's four tables, which spreads the
      scores around 0.5 without reordering them.
    columns:
      - name: target_item_id
        description: '{{ doc("also_bought_target_item_id") }}'
      - name: counter_item_id
        description: '{{ doc("also_bought_counter_item_id") }}'
      - name: similarity_score
        description: >
          (score - mean) / (10 x population standard deviation) + 0.5 over all of `item_similarity_score`, clamped
          to 0..1. It is 0.5 where all scores are equal.
        tests:
          - also_bought.satisfies:
              name: normalized_score_is_within_bounds
              arguments:
                condition: similarity_score between 0 and 1

  - name: score_distribution
    description: >
      One row per score and bucket that holds a pair. The article's histograms, before and after normalizing.
    columns:
      - name: score_name
        description: >
          The table whose scores are counted, `item_similarity_score` or `item_similarity_normalized_score`.
      - name: bucket
        description: The score to the nearest tenth, floor(10 x score + 0.5) / 10.
      - name: pair_count
        description: How many pairs fall into the bucket.
      - name: bar
        description: The count drawn in asterisks, 50 for the score's fullest bucket.
