version: 2

models:
  - name: stg_also_bought__sales
    description: >
      One row per row of `also_bought_sales`, with the package's column names and types. An optional column that the
      input lacks is null. Nothing is filtered yet, so that `input_audit` can account for every row.
    columns:
      - name: user_id
        description: The buyer's id in the input, trimmed. Null if blank.
      - name: item_id
        description: '{{ doc("also_bought_input_item_id") }}'
      - name: occurred_at
        description: '{{ doc("also_bought_occurred_at") }}'
      - name: order_id
        description: '{{ doc("also_bought_order_id") }}'
      - name: quantity
        description: '{{ doc("also_bought_quantity") }}'
      - name: status
        description: The order's status, trimmed. Null if blank.
      - name: is_delete
        description: '{{ doc("also_bought_is_delete") }}'
      - name: dropped_as
        description: '{{ doc("also_bought_dropped_as") }}'
      - name: parse_error
        description: '{{ doc("also_bought_parse_error") }}'
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'

  - name: stg_also_bought__items
    description: One row per row of `also_bought_items`. An item may have several. Built only if that input is set.
    columns:
      - name: item_id
        description: '{{ doc("also_bought_input_item_id") }}'
      - name: name
        description: The name in this row, trimmed. Null if blank.
      - name: is_available
        description: The row's availability flag as 1 or 0. Null if blank.
      - name: parent_id
        description: The product, or the next level up, that this item is a variant of. Null if none.
      - name: dropped_as
        description: '{{ doc("also_bought_dropped_as") }}'
      - name: parse_error
        description: '{{ doc("also_bought_parse_error") }}'
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: is_in_stock
        description: The flag of a row that names a store, whose `is_available` is then null.

  - name: stg_also_bought__categories
    description: >
      One row per row of `also_bought_categories`, which assigns an item to a category or deletes that assignment. Built
      only if that input is set.
    columns:
      - name: item_id
        description: '{{ doc("also_bought_input_item_id") }}'
      - name: category_id
        description: '{{ doc("also_bought_category_id") }}'
      - name: occurred_at
        description: '{{ doc("also_bought_occurred_at") }}'
      - name: is_delete
        description: '{{ doc("also_bought_is_delete") }}'
      - name: dropped_as
        description: '{{ doc("also_bought_dropped_as") }}'
      - name: parse_error
        description: '{{ doc("also_bought_parse_error") }}'

  - name: stg_also_bought__uninterested
    description: >
      One row per row of `also_bought_uninterested`, which marks an item as uninteresting to a user, or deletes such a
      mark. Built only if that input is set.
    columns:
      - name: user_id
        description: '{{ doc("also_bought_user_id") }}'
      - name: item_id
        description: '{{ doc("also_bought_input_item_id") }}'
      - name: occurred_at
        description: '{{ doc("also_bought_occurred_at") }}'
      - name: is_delete
        description: '{{ doc("also_bought_is_delete") }}'
      - name: dropped_as
        description: '{{ doc("also_bought_dropped_as") }}'
      - name: parse_error
        description: '{{ doc("also_bought_parse_error") }}'

  - name: stg_also_bought__ratings
    description: One row per row of `also_bought_ratings`, older ratings included. Built only if that input is set.
    columns:
      - name: user_id
        description: '{{ doc("also_bought_user_id") }}'
      - name: item_id
        description: '{{ doc("also_bought_input_item_id") }}'
      - name: rating
        description: The rating, on the shop's own scale. A delete needs none.
      - name: occurred_at
        description: '{{ doc("also_bought_occurred_at") }}'
      - name: is_delete
        description: '{{ doc("also_bought_is_delete") }}'
      - name: dropped_as
        description: '{{ doc("also_bought_dropped_as") }}'
      - name: parse_error
        description: '{{ doc("also_bought_parse_error") }}'

  - name: stg_also_bought__tags
    description: >
      One row per row of `also_bought_tags`, which adds a tag to an item or deletes it. Built only if that input
      is set.
    columns:
      - name: tag_id
        description: '{{ doc("also_bought_tag_id") }}'
      - name: item_id
        description: '{{ doc("also_bought_input_item_id") }}'
      - name: user_id
        description: Who set the tag, if known. A delete without a user cancels the tag for all users.
      - name: occurred_at
        description: '{{ doc("also_bought_occurred_at") }}'
      - name: is_delete
        description: '{{ doc("also_bought_is_delete") }}'
      - name: dropped_as
        description: '{{ doc("also_bought_dropped_as") }}'
      - name: parse_error
        description: '{{ doc("also_bought_parse_error") }}'

  - name: stg_also_bought__events
    description: >
      One row per row of `also_bought_events`, such as a view or a cart addition. Built only if that input is set.
    columns:
      - name: user_id
        description: '{{ doc("also_bought_user_id") }}'
      - name: item_id
        description: '{{ doc("also_bought_input_item_id") }}'
      - name: event_weight
        description: The weight of the row's type in `also_bought_event_weights`. Null for any other type.
      - name: occurred_at
        description: '{{ doc("also_bought_occurred_at") }}'
      - name: dropped_as
        description: '{{ doc("also_bought_dropped_as") }}'
      - name: parse_error
        description: '{{ doc("also_bought_parse_error") }}'

  - name: stg_also_bought__rules
    description: One row per row of `also_bought_rules`. Built only if that input is set.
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
      - name: dropped_as
        description: Why the rule is not used, as `input_audit` counts it. Null if it is used.
      - name: parse_error
        description: '{{ doc("also_bought_parse_error") }}'
