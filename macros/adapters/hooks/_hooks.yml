version: 2

# The engine hooks. A project overrides one with `<adapter type>__<hook>` and a `dispatch:` entry: see docs/engines.md.
macros:
  - name: get_dialect
    description: >-
      Returns a mapping of the engine's SQL templates and tuning values. An engine returns only the entries that
      differ from `default__get_dialect`, which lists them all.

  - name: quote_literal
    description: >-
      Returns a string literal that evaluates to exactly `text`.
    arguments:
      - name: text
        type: string
        description: Any text, which may come from a user.

  - name: quote_identifier
    description: >-
      Returns `name` as a quoted identifier.
    arguments:
      - name: name
        type: string
        description: A schema, table or column name, which may come from a user.

  - name: cast_id
    description: >-
      Returns an expression that converts text to an id of the column's type, or to null if no id has exactly that
      text.
    arguments:
      - name: text
        type: string
        description: A SQL expression of type text.
      - name: column
        type: dict[string, any]
        description: The id column, from `get_columns`.

  - name: start_session
    description: >-
      Prepares the connection before each model, and raises an error for a profile that the package cannot build with.

  - name: acquire_named_lock
    description: >-
      Waits for an exclusive lock and holds it until the model ends. Returns false on an engine without locks.
    arguments:
      - name: name
        type: string
        description: The lock's name.

  - name: list_schema_relations
    description: >-
      Returns one row for each table and view in the relation's schema: name, `table` or `view`, comment, and a view's
      definition or null.
    arguments:
      - name: relation
        type: relation
        description: Any relation in the schema.

  - name: find_table
    description: >-
      Returns the tables and views that match a name in any letter case, each as the parts of its full name.
    arguments:
      - name: database
        type: optional[string]
        description: The database, or none for the target's.
      - name: schema
        type: string
        description: The schema.
      - name: name
        type: string
        description: The table's name.

  - name: get_information_schema
    description: >-
      Returns the name of the information schema that describes a database, for the default catalog hooks.
    arguments:
      - name: database
        type: string
        description: The database.

  - name: describe_columns
    description: >-
      Returns one row for each column of an input or table, which starts with the name and the SQL type.
    arguments:
      - name: source
        type: any
        description: A relation, or the SQL that follows `from`.

  - name: create_keyed_table
    description: >-
      Creates a table from a query, with a comment. The key is added here or in `add_primary_key`.
    arguments:
      - name: relation
        type: relation
        description: The table or view.
      - name: sql
        type: string
        description: One `select` statement.
      - name: key
        type: list[string]
        description: The columns of the primary key. Empty for a table without one.
      - name: comment
        type: string
        description: The ownership comment, which `list_schema_relations` must return.

  - name: add_primary_key
    description: >-
      Adds the primary key once a new table has all its rows. The default adds none.
    arguments:
      - name: relation
        type: relation
        description: The table or view.
      - name: key
        type: list[string]
        description: The columns of the primary key. Empty for a table without one.

  - name: add_indexes
    description: >-
      Adds secondary indexes and statistics to a new table. The default adds none.
    arguments:
      - name: relation
        type: relation
        description: The table or view.
      - name: indexes
        type: list[list[string]]
        description: The columns of each index.

  - name: publish_table
    description: >-
      Replaces a table with a new one, atomically if the engine can. The new table's name is gone afterwards.
    arguments:
      - name: new
        type: relation
        description: The complete scratch table.
      - name: relation
        type: relation
        description: The table that readers query.
      - name: exists
        type: bool
        description: Whether that table exists.

  - name: publish_view
    description: >-
      Creates or replaces a view, with a comment.
    arguments:
      - name: relation
        type: relation
        description: The table or view.
      - name: sql
        type: string
        description: One `select` statement.
      - name: comment
        type: string
        description: The ownership comment, which `list_schema_relations` must return.

  - name: render_view_source
    description: >-
      Returns a relation as a view's definition should name it.
    arguments:
      - name: relation
        type: relation
        description: The table or view.

  - name: patch_tables
    description: >-
      Replaces some rows of several tables, in one transaction if the engine has them.
    arguments:
      - name: patches
        type: list[dict[string, any]]
        description: >-
          Each has `relation`, `column`, `stale` and `fresh`. The rows whose `column` is in the table `stale` are
          replaced by their rows in the table `fresh`. Without `column` all rows are; without `fresh` they are deleted.

  - name: run_atomically
    description: >-
      Runs statements so that all or none take effect. The default relies on the transaction that dbt opens for the
      model.
    arguments:
      - name: statements
        type: list[string]
        description: SQL statements without a final semicolon.

  - name: set_grants
    description: >-
      Applies dbt's `grants` config to a published relation.
    arguments:
      - name: relation
        type: relation
        description: The table or view.
      - name: grants
        type: dict[string, list[string]]
        description: The grantees of each privilege.
