{# Each database has its own. Unquoted, a name resolves in upper case, as dbt creates it. #}
{% macro snowflake__get_information_schema(database) %}
    {% set is_plain = modules.re.fullmatch('[A-Za-z_][A-Za-z0-9_$]*', database) %}
    {{ return((database if is_plain else also_bought.quote_identifier(database)) ~ '.information_schema') }}
{% endmacro %}


{# The emulator stores no comment on a view, so views carry the marker. #}
{% macro snowflake__list_schema_relations(relation) %}
    {% set information_schema = also_bought.get_information_schema(relation.database) %}
    {% set in_schema = 'lower(table_schema) = lower(' ~ also_bought.quote_literal(relation.schema) ~ ')' %}
    {% set query %}
        select table_name, 'table' as relation_type, comment, null as view_definition
        from {{ information_schema }}.tables
        where {{ in_schema }} and table_type <> 'VIEW'
        union all
        select
            table_name,
            'view',
            case when view_definition ilike '%{{ also_bought.get_view_marker() }}%' then '{{ also_bought.format_ownership_comment('') }}' end,
            view_definition
        from {{ information_schema }}.views
        where {{ in_schema }}
    {% endset %}
    {{ return(run_query(query).rows) }}
{% endmacro %}


{# With the standard names of Snowflake's types. `describe table` accepts a view too. #}
{% macro snowflake__describe_columns(source) %}
    {% set columns = [] %}
    {% for row in run_query('describe table ' ~ source) %}
        {% set type = 'timestamp with time zone' if row[1].startswith(('TIMESTAMP_TZ', 'TIMESTAMP_LTZ')) else row[1] %}
        {% do columns.append((row[0], type | replace('NUMBER', 'decimal'))) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}


{# Each DDL statement commits, so one statement replaces the table. `swap with` would swap the grants too. #}
{% macro snowflake__publish_table(new, relation, exists) %}
    {% set comment = also_bought.format_ownership_comment(also_bought.find_relation(new).build_id) %}
    {% do also_bought.run_statement('create or replace table ' ~ relation ~ ' copy grants comment = '
        ~ also_bought.quote_literal(comment) ~ ' as select * from ' ~ new) %}
    {% do also_bought.run_statement('drop table ' ~ new) %}
{% endmacro %}


{% macro snowflake__publish_view(relation, sql, comment) %}
    {% do also_bought.run_statement('create or replace view ' ~ relation ~ ' copy grants as ' ~ also_bought.add_view_marker(sql)) %}
{% endmacro %}


{# dbt-snowflake autocommits. By default a failed statement leaves its transaction open, for the next DDL to commit. #}
{% macro snowflake__run_atomically(statements) %}
    {% do run_query('alter session set transaction_abort_on_error = true') %}
    {% do also_bought.run_in_explicit_transaction(statements) %}
    {% do run_query('alter session unset transaction_abort_on_error') %}
{% endmacro %}
