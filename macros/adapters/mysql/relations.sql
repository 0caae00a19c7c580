{# `read committed` keeps our reads from locking the shop's rows. The buffers let one
   batch be grouped and sorted in memory. #}
{% macro mysql__start_session() %}
    {% do run_query('set session transaction isolation level read committed') %}
    {% do run_query('set session tmp_table_size = 268435456, max_heap_table_size = 268435456, sort_buffer_size = 33554432') %}
    {% do run_query('commit') %}
{% endmacro %}


{# Held until dbt closes the model's connection. MariaDB has no endless wait, so it is a year. #}
{% macro mysql__acquire_named_lock(name) %}
    {{ return(run_query('select get_lock(' ~ also_bought.quote_literal(name) ~ ', 31536000)').rows[0][0] == 1) }}
{% endmacro %}


{# A view cannot have a comment here, so it is managed if it has the marker, or reads an internal pair table. #}
{% macro mysql__list_schema_relations(relation) %}
    {% set in_schema = 'table_schema = ' ~ also_bought.quote_literal(relation.schema) %}
    {% set query %}
        select {{ also_bought.as_text('table_name') }}, 'table', {{ also_bought.as_text('table_comment') }}, null
        from information_schema.tables
        where {{ in_schema }} and table_type <> 'VIEW'
        union all
        select
            {{ also_bought.as_text('table_name') }},
            'view',
            case when view_definition regexp '`{{ also_bought.get_view_marker() }}`|int_also_bought__(item_pairs|pair_counts|score_counts)`'
                then '{{ also_bought.format_ownership_comment('') }}' end,
            {{ also_bought.as_text('view_definition') }}
        from information_schema.views
        where {{ in_schema }}
    {% endset %}
    {{ return(run_query(query).rows) }}
{% endmacro %}


{% macro mysql__find_table(database, schema, name) %}
    {% set query %}
        select table_schema, table_name
        from information_schema.tables
        where lower(table_schema) = lower({{ also_bought.quote_literal(schema) }})
            and lower(table_name) = lower({{ also_bought.quote_literal(name) }})
    {% endset %}
    {{ return(run_query(query).rows) }}
{% endmacro %}


{# The columns of `select *`, so without an invisible primary key. #}
{% macro mysql__describe_columns(source) %}
    {{ return(run_query('show columns from ' ~ source ~ " where lower(extra) not like '%invisible%'").rows) }}
{% endmacro %}


{# Managed servers require a primary key, so a table without one gets a column that `select *` omits.
   The default storage engine may have no transactions. #}
{% macro mysql__create_keyed_table(relation, sql, key, comment) %}
    {% set primary_key = 'primary key (' ~ key | join(', ') ~ ')' if key
        else 'also_bought__row_id bigint unsigned not null auto_increment invisible primary key' %}
    {% do also_bought.run_statement('create table ' ~ relation ~ ' (' ~ primary_key ~ ') engine = InnoDB character set utf8mb4 comment '
        ~ also_bought.quote_literal(comment) ~ ' as ' ~ sql) %}
{% endmacro %}


{# Fresh statistics matter: without them the next step plans for an empty table. #}
{% macro mysql__add_indexes(relation, indexes) %}
    {% for columns in indexes %}
        {% do also_bought.run_statement('alter table ' ~ relation ~ ' add index (' ~ columns | join(', ') ~ ')') %}
    {% endfor %}
    {% do run_query('analyze table ' ~ relation) %}
{% endmacro %}


{# One rename moves both tables, so a reader never finds the name missing. #}
{% macro mysql__publish_table(new, relation, exists) %}
    {% set old = new.incorporate(path={'identifier': new.identifier ~ '_old'}) %}
    {% do also_bought.mysql__run_exclusively('rename table ' ~ (relation ~ ' to ' ~ old ~ ', ' if exists else '') ~ new ~ ' to ' ~ relation) %}
    {% do also_bought.run_statement('drop table if exists ' ~ old) %}
{% endmacro %}


{% macro mysql__publish_view(relation, sql, comment) %}
    {% do also_bought.mysql__run_exclusively('create or replace view ' ~ relation ~ ' as ' ~ also_bought.add_view_marker(sql)) %}
{% endmacro %}


{# Replacing a relation makes MySQL lock the views on it, so two of a run's threads can deadlock over a view on both. #}
{% macro mysql__run_exclusively(statement) %}
    {% set name = 'also_bought_' ~ invocation_id %}
    {% do also_bought.mysql__acquire_named_lock(name) %}
    {# New readers queue behind a statement that waits for a metadata lock, so the wait is short. #}
    {% do run_query('set session lock_wait_timeout = ' ~ also_bought.get_lock_timeout_seconds()) %}
    {% do also_bought.run_statement(also_bought.mariadb__retry_on_lock_timeout(statement) if target.type == 'mariadb' else statement) %}
    {% do run_query('set session lock_wait_timeout = default') %}
    {% do run_query('select release_lock(' ~ also_bought.quote_literal(name) ~ ')') %}
{% endmacro %}
