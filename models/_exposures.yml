version: 2

# Typical readers, for this project's own docs. A host declares its real ones, so these stay out of it.
exposures:
  - name: product_page
    label: Product page
    type: application
    description: Shows "customers also bought" and "frequently bought together", each one look-up by `item_id`.
    owner: &shop {name: The shop's developers}
    config: &root_only
      enabled: "{{ (project_name == 'also_bought') | as_bool }}"
    depends_on:
      - ref('item_recommendations')
      - ref('bought_together')

  - name: personal_page
    label: Personal page and mail
    type: application
    description: >
      Shows "recommended for you" and "buy again" by `user_id`, and popular items to a visitor who has no list.
    owner: *shop
    config:
      enabled: >-
        {{ (project_name == 'also_bought'
        and var('also_bought_user_recommendations', true) | string | lower not in ['false', 'no', 'n', '0']) | as_bool }}
    depends_on:
      - ref('user_recommendations')
      - ref('buy_again')
      - ref('popular_items')

  - name: similarity_review
    label: Similarity review
    type: analysis
    description: An analyst looks at which items go together, and at how the scores are spread.
    owner: &analysts {name: The shop's analysts}
    config: *root_only
    depends_on:
      - ref('item_similarity_normalized_score')
      - ref('score_distribution')

  - name: monitoring
    label: Monitoring
    type: dashboard
    description: Alerts when the lists grow old, or when the share of input rows that are used falls.
    owner: *analysts
    config: *root_only
    depends_on:
      - ref('build_info')
      - ref('input_audit')
