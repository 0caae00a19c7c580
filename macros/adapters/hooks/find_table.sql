{% macro find_table(database, schema, name) %}
    {{ return(adapter.dispatch('find_table', 'also_bought')(database, schema, name)) }}
{% endmacro %}


{% macro default__find_table(database, schema, name) %}
    {% set query %}
        select table_catalog, table_schema, table_name
        from {{ also_bought.get_information_schema(database or target.database) }}.tables
        where lower(table_catalog) = lower({{ also_bought.quote_literal(database or target.database) }})
            and lower(table_schema) = lower({{ also_bought.quote_literal(schema) }})
            and lower(table_name) = lower({{ also_bought.quote_literal(name) }})
    {% endset %}
    {{ return(run_query(query).rows) }}
{% endmacro %}
