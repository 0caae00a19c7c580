{% macro describe_columns(source) %}
    {{ return(adapter.dispatch('describe_columns', 'also_bought')(source)) }}
{% endmacro %}


{% macro default__describe_columns(source) %}
    {% set columns = [] %}
    {% for column in adapter.get_column_schema_from_query(dbt.get_empty_subquery_sql('select * from ' ~ source)) %}
        {% do columns.append((column.name, column.data_type)) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}
