version: 2

models:
  - name: also_bought__warehouse_check
    description: >
      No rows are stored. Enabled by `also_bought_check_warehouse: true`, which builds a small built-in input under a
      scratch prefix. This model compares the results with the expected ones, and drops the scratch tables.
