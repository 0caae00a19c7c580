version: 2

# Run each with `dbt run-operation NAME --args '{...}'`.
macros:
  - name: recommend
    description: >-
      Prints one list of the last build. Give exactly one of `item`, `user` and `items`. For an unknown id it prints
      the popular items.
    arguments:
      - name: item
        type: string
        description: An item id, in quotes. A variant is resolved to its product.
      - name: user
        type: string
        description: A user id, in quotes.
      - name: items
        type: list[string]
        description: The item ids of a cart. The list is the sum of their `item_neighbors`.
      - name: store
        type: string
        description: A store id, in quotes. Required if the build had `also_bought_by_store`.

  - name: report
    description: >-
      Prints one HTML page about the last build, with no user id. Run `dbt --quiet run-operation report > report.html`.

  - name: export
    description: Writes the lists of the last build to files. DuckDB only.
    arguments:
      - name: to
        type: string
        description: The output directory, `out` by default. With the format `duckdb`, the path of the new file.
      - name: format
        type: string
        description: >-
          `csv` (the default) or `parquet` for one file per list, or `duckdb` for one database with the lists and
          `build_info`.

  - name: generate_sales
    description: >-
      Writes synthetic sales to the table `also_bought__synthetic_sales`. The same arguments give the same rows.
    arguments:
      - name: rows
        type: integer
        description: The row count, 100,000 by default.
      - name: users
        type: integer
        description: The largest user id, 10,000 by default.
      - name: items
        type: integer
        description: The largest item id, 10,000 by default.
      - name: shape
        type: string
        description: >-
          `uniform` (the default), or `skewed` for power-law item popularity and log-normal user activity.
      - name: seed
        type: integer
        description: The random seed, 1 by default.
      - name: days
        type: integer
        description: If above 0, the sales get `order_id` and an `occurred_at` within this many days.
