version: 2

models:
  - name: input_audit
    description: >
      One row per input and outcome that occurs. An input's counts add up to its rows, so look here first when a
      number seems too small.
    columns:
      - name: input_name
        description: The input, one of `sales`, `items`, `categories`, `uninterested`, `ratings`, `tags`, `events` and `rules`.
      - name: outcome
        description: |
          Whether the rows are used, and if not, why.

          - `used`: they count.
          - `unmatched_id`: an id cannot be cast to the id type of the sales.
          - `missing_item`, `missing_value`: the item, or another required column, is blank.
          - `ignored_item`, `ignored_user`: a setting ignores the id, or a guest gave the rating or the uninterested mark.
          - `ignored_status`: the order's status is in `also_bought_ignored_statuses`.
          - `ignored_event_type`: the type has no weight in `also_bought_event_weights`.
          - `inactive_rule`: the rule has ended, or has not started.
          - `delete`, `deleted`: a delete, and the rows that it cancels.
          - `return`, `returned`: a negative quantity, and the purchases of which nothing is left.
          - `zero_quantity`: nothing was bought.
          - `guest_without_order`: the row has neither a user nor an order.
          - `outside_window`: older than `also_bought_window_days`.
          - `outside_categories`: in none of `also_bought_only_categories`.
          - `rare_item`: the item has fewer purchasers than `also_bought_min_purchasers`.
          - `shared_account`: the buyer has too many items to form pairs.
          - `superseded`: the user rated the item again.
      - name: row_count
        description: How many input rows had this outcome.

  - name: build_info
    description: One row, about the last finished build. It is built after every list, so monitor its times.
    columns:
      - name: built_at
        description: When the build started, in UTC.
      - name: express_at
        description: When the last express run started, in UTC. Null if none has run since the build.
      - name: newest_purchase_at
        description: '{{ doc("also_bought_newest_at") }}'
      - name: input_rows
        description: '{{ doc("also_bought_input_rows") }}'
      - name: purchases
        description: '{{ doc("also_bought_all_purchases") }}'
      - name: users
        description: '{{ doc("also_bought_users") }}'
      - name: items
        description: '{{ doc("also_bought_paired_items") }}'
      - name: pairs
        description: How many pairs of items have a common purchaser, and so a row in the article's tables.
      - name: is_demo
        description: 1 if the lists come from the demo seeds, else 0.
      - name: inputs
        description: The input vars of the build, as JSON.
      - name: settings
        description: Every setting that shapes the lists, as JSON under its var name, derived values included.
      - name: setup_hash
        description: A digest of the inputs, the settings and the tables' layout, which an express run compares with its own.

  - name: data_warnings
    description: >
      One row per warning about the data, with the setting that answers it. It names shared accounts by their user ids,
      so it is not for the readers of the lists.
    columns:
      - name: warning_type
        description: >
          One of `suspected_non_product`, `dead_stock`, `shared_account`, `unmatched_rule` and `dropped_rows`. The
          first two have at most ten rows.
      - name: subject_id
        description: The id of the item or purchaser as text, or the input and outcome of the dropped rows.
      - name: message
        description: What was found, and what to do about it.
