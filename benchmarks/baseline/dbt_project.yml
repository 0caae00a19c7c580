# The same job in plain dbt SQL, as an analyst would first write it. It shares the product's
# profile, and reads the Parquet or CSV file in the var `also_bought_sales`.
name: baseline
profile: also_bought
flags:
  send_anonymous_usage_stats: false
models:
  baseline:
    +materialized: table
