version: 2

models:
  - name: paid_order_lines
    description: One row per line of a paid order. also_bought reads it as its sales.
  - name: units_sold
    description: One row per SKU. It has nothing to do with also_bought.
    columns:
      - name: sku
        tests: [unique]

seeds:
  - name: order_lines
    description: One row per line of a synthetic order.
