# Choose an engine with `dbt run --target NAME`. A host project uses its own profile instead.
also_bought:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: "{{ env_var('ALSO_BOUGHT_DUCKDB_PATH', 'also_bought.duckdb') }}"
      schema: "{{ env_var('ALSO_BOUGHT_SCHEMA', 'main') }}"
      threads: 4
      # max_vacuum_tasks: every build replaces its tables, so compacting them would only cost time, memory and file size.
      # memory_limit: for example 4GB. It is left out unless set, since DuckDB 1.x has no value that means its default.
      config_options: >-
        {{ dict(
          {'memory_limit': env_var('ALSO_BOUGHT_DUCKDB_MEMORY_LIMIT')} if env_var('ALSO_BOUGHT_DUCKDB_MEMORY_LIMIT', '') else {},
          autoinstall_known_extensions=false,
          max_vacuum_tasks=0,
        ) | as_native }}

    mariadb: &mariadb
      type: mariadb
      server: "{{ env_var('ALSO_BOUGHT_HOST', '127.0.0.1') }}"
      port: "{{ env_var('ALSO_BOUGHT_PORT', '3306') | as_number }}"
      username: "{{ env_var('ALSO_BOUGHT_USER') }}"
      password: "{{ env_var('DBT_ENV_SECRET_ALSO_BOUGHT_PASSWORD') }}"
      schema: "{{ env_var('ALSO_BOUGHT_SCHEMA', 'also_bought') }}"
      charset: utf8mb4
      # The driver's default collation exists only on MySQL.
      collation: utf8mb4_general_ci
      threads: 2

    mysql:
      <<: *mariadb
      type: mysql
      collation: utf8mb4_0900_ai_ci

    postgres:
      type: postgres
      host: "{{ env_var('ALSO_BOUGHT_HOST', '127.0.0.1') }}"
      port: "{{ env_var('ALSO_BOUGHT_PORT', '5432') | as_number }}"
      user: "{{ env_var('ALSO_BOUGHT_USER') }}"
      password: "{{ env_var('DBT_ENV_SECRET_ALSO_BOUGHT_PASSWORD') }}"
      dbname: "{{ env_var('ALSO_BOUGHT_DATABASE', 'postgres') }}"
      schema: "{{ env_var('ALSO_BOUGHT_SCHEMA', 'also_bought') }}"
      threads: 2

    # The emulator that `scripts/with_server snowflake` starts.
    snowflake:
      type: snowflake
      account: emulated
      host: 127.0.0.1
      port: "{{ env_var('ALSO_BOUGHT_PORT') | as_number }}"
      protocol: http
      # 0 keeps the connector from probing cloud metadata addresses.
      platform_detection_timeout_seconds: 0
      user: "{{ env_var('ALSO_BOUGHT_USER') }}"
      password: "{{ env_var('DBT_ENV_SECRET_ALSO_BOUGHT_PASSWORD') }}"
      database: "{{ env_var('ALSO_BOUGHT_DATABASE') }}"
      schema: "{{ env_var('ALSO_BOUGHT_SCHEMA', 'also_bought') }}"
      threads: 1

    spark:
      type: spark
      method: session
      # The adapter requires a host, which a session never uses.
      host: localhost
      schema: "{{ env_var('ALSO_BOUGHT_SCHEMA', 'also_bought') }}"
      threads: 2
