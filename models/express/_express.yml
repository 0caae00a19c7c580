version: 2

models:
  - name: also_bought__express
    description: >
      One row, with the times of the last build and express run. `dbt run --select tag:also_bought_express` first
      patches the served lists of changed users, of new items and wherever an item became unavailable, from the stored
      pairs. In a full build it patches nothing.
    columns:
      - name: built_at
        description: When the last build started, in UTC.
      - name: express_at
        description: When the last express run started, in UTC. Null if none has run since the build.
