# A project that uses also_bought as a package. In this directory: dbt deps, then dbt build.
# Its synthetic orders are enough for the evaluation: dbt run --vars '{also_bought_evaluate: true}'
name: shop
version: "1.0.0"
config-version: 2
profile: shop

flags:
  send_anonymous_usage_stats: false

vars:
  also_bought_sales: "{{ ref('shop', 'paid_order_lines') }}"
  also_bought_sales_columns:
    user_id: customer_id
    item_id: sku
    occurred_at: ordered_at
