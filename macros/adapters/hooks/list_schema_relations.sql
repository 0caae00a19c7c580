{% macro list_schema_relations(relation) %}
    {{ return(adapter.dispatch('list_schema_relations', 'also_bought')(relation)) }}
{% endmacro %}


{# The SQL standard has no comment column, and engines call it `comment` or `table_comment`. #}
{% macro default__list_schema_relations(relation) %}
    {% set information_schema = also_bought.get_information_schema(relation.database) %}
    {% set query %}
        select tables.*, views.view_definition
        from {{ information_schema }}.tables as tables
        left join {{ information_schema }}.views as views
            on tables.table_catalog = views.table_catalog
            and tables.table_schema = views.table_schema
            and tables.table_name = views.table_name
        where lower(tables.table_schema) = lower({{ also_bought.quote_literal(relation.schema) }})
            and lower(tables.table_catalog) = lower({{ also_bought.quote_literal(relation.database) }})
    {% endset %}
    {% set result = run_query(query) %}
    {% set relations = [] %}
    {% for values in result.rows %}
        {% set row = dict(zip(result.column_names | map('lower') | list, values | list)) %}
        {% set type = 'view' if row.table_type == 'VIEW' else 'table' %}
        {% do relations.append((row.table_name, type, row.get('comment') or row.get('table_comment'), row.view_definition)) %}
    {% endfor %}
    {{ return(relations) }}
{% endmacro %}
