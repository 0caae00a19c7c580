{% macro duckdb__list_schema_relations(relation) %}
    {% set in_schema = 'lower(database_name) = lower(' ~ also_bought.quote_literal(relation.database)
        ~ ') and lower(schema_name) = lower(' ~ also_bought.quote_literal(relation.schema) ~ ')' %}
    {% set query %}
        select lower(table_name), 'table', comment, null from duckdb_tables() where {{ in_schema }}
        union all
        select lower(view_name), 'view', comment, sql from duckdb_views() where {{ in_schema }}
    {% endset %}
    {{ return(run_query(query).rows) }}
{% endmacro %}


{# Two parts may also be an attached database and a table in its main schema. #}
{% macro duckdb__find_table(database, schema, name) %}
    {% set query %}
        select table_catalog, table_schema, table_name
        from system.information_schema.tables
        where lower(table_name) = lower({{ also_bought.quote_literal(name) }})
            and lower(table_catalog || '.' || table_schema) in (
                lower({{ also_bought.quote_literal((database or target.database) ~ '.' ~ schema) }})
                {% if not database %}, lower({{ also_bought.quote_literal(schema ~ '.main') }}){% endif %}
            )
    {% endset %}
    {{ return(run_query(query).rows) }}
{% endmacro %}


{% macro duckdb__describe_columns(source) %}
    {{ return(run_query('describe select * from ' ~ source).rows) }}
{% endmacro %}
