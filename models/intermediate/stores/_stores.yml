version: 2

models:
  - name: int_also_bought__store_purchases
    description: >
      One row per store, purchaser and item that they bought there. Built only if `also_bought_by_store` is true.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: purchaser_key
        description: '{{ doc("also_bought_purchaser_key") }}'
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: age_days
        description: '{{ doc("also_bought_age_days") }}'
      - name: is_counted
        description: 1 if the purchase counts, 0 if it was returned or narrowed away.

  - name: int_also_bought__store_users
    description: >
      One row per store and user who bought there. Each gets a list. Built only if `also_bought_by_store` is true.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: purchaser_key
        description: '{{ doc("also_bought_purchaser_key") }}'
      - name: user_id
        description: '{{ doc("also_bought_user_id") }}'

  - name: int_also_bought__store_sales
    description: One row per store and item that it has sold. Built only if `also_bought_by_store` is true.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: purchasers
        description: How many purchasers bought the item in the store.
      - name: fixed_purchases
        description: The sum of those purchases' time decay, in units of 2^-32.

  - name: int_also_bought__store_stock
    description: >
      One row per store and product that the items input has a flag for. Built only if `also_bought_by_store` is true.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: item_id
        description: '{{ doc("also_bought_item_id") }}'
      - name: is_available
        description: 1 if the store has any variant of the product, else 0.

  - name: int_also_bought__store_items
    description: >
      One row per store and item that it has sold or has a flag for. Each gets a list. Built only if
      `also_bought_by_store` is true.
    columns:
      - name: store_id
        description: '{{ doc("also_bought_store_id") }}'
      - name: item_key
        description: '{{ doc("also_bought_item_key") }}'
      - name: item_id
        description: '{{ doc("also_bought_item_id") }}'
      - name: is_offered
        description: 1 if the store's lists may hold the item, else 0.
      - name: purchasers
        description: How many purchasers bought the item in the store.
      - name: popularity_rank
        description: >
          The rank among the store's offered items, by its own decayed purchases and then the whole shop's. Null if the
          item is not offered or never sold.
