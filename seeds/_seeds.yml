version: 2

# Ids get a width, since MariaDB and MySQL would load them as unbounded text.
# No cell is blank: the Spark session adapter would load it as the text None.
seeds:
  - name: demo_sales
    description: One row per order line of a small synthetic shop, with a few returns.
    config:
      enabled: "{{ (project_name == 'also_bought' and var('also_bought_sales', none) is none) | as_bool }}"
      alias: also_bought__demo_sales
      column_types:
        user_id: varchar(32)
        item_id: varchar(32)
        order_id: varchar(32)
    columns:
      - name: user_id
        description: The buyer.
      - name: item_id
        description: The item bought or returned.
      - name: occurred_at
        description: When the order was placed or the item came back.
      - name: order_id
        description: The order.
      - name: quantity
        description: Units bought, negative for a return.

  - name: demo_items
    description: One row per item of the synthetic shop. One is sold out, and two have never sold.
    config:
      enabled: "{{ (project_name == 'also_bought' and var('also_bought_sales', none) is none) | as_bool }}"
      alias: also_bought__demo_items
      column_types:
        item_id: varchar(32)
    columns:
      - name: item_id
        description: The item.
      - name: name
        description: Its name in the shop.
      - name: is_available
        description: False if it is sold out.

  - name: demo_categories
    description: One row per item and category of the synthetic shop.
    config:
      enabled: "{{ (project_name == 'also_bought' and var('also_bought_sales', none) is none) | as_bool }}"
      alias: also_bought__demo_categories
      column_types:
        item_id: varchar(32)
        category_id: varchar(32)
    columns:
      - name: item_id
        description: The item.
      - name: category_id
        description: A category that it is in.

  - name: demo_uninterested
    description: One row per synthetic user and item that they declined.
    config:
      enabled: "{{ (project_name == 'also_bought' and var('also_bought_sales', none) is none) | as_bool }}"
      alias: also_bought__demo_uninterested
      column_types:
        user_id: varchar(32)
        item_id: varchar(32)
    columns:
      - name: user_id
        description: The user.
      - name: item_id
        description: The item that they do not want to see.

  - name: demo_ratings
    description: One row per synthetic user and item that they rated.
    config:
      enabled: "{{ (project_name == 'also_bought' and var('also_bought_sales', none) is none) | as_bool }}"
      alias: also_bought__demo_ratings
      column_types:
        user_id: varchar(32)
        item_id: varchar(32)
    columns:
      - name: user_id
        description: The rater.
      - name: item_id
        description: The item.
      - name: rating
        description: Stars, out of 5.

  - name: demo_tags
    description: One row per tag and item of the synthetic shop.
    config:
      enabled: "{{ (project_name == 'also_bought' and var('also_bought_sales', none) is none) | as_bool }}"
      alias: also_bought__demo_tags
      column_types:
        tag_id: varchar(32)
        item_id: varchar(32)
    columns:
      - name: tag_id
        description: The tag.
      - name: item_id
        description: An item that has it.

  - name: demo_rules
    description: One row per merchandising rule of the synthetic shop.
    config:
      enabled: "{{ (project_name == 'also_bought' and var('also_bought_sales', none) is none) | as_bool }}"
      alias: also_bought__demo_rules
      column_types:
        item_id: varchar(32)
        recommended_item_id: varchar(32)
    columns:
      - name: action
        description: Whether to pin, block or boost.
      - name: item_id
        description: The item whose list the rule is about.
      - name: recommended_item_id
        description: The item to pin, block or boost.
      - name: value
        description: The rank of a pin, or the factor of a boost. A block ignores it.

  - name: demo_events
    description: One row per synthetic view or cart addition.
    config:
      enabled: "{{ (project_name == 'also_bought' and var('also_bought_sales', none) is none) | as_bool }}"
      alias: also_bought__demo_events
      column_types:
        user_id: varchar(32)
        item_id: varchar(32)
    columns:
      - name: user_id
        description: The visitor.
      - name: item_id
        description: The item.
      - name: event_type
        description: Either `view` or `cart`.
