{% macro get_information_schema(database) %}
    {{ return(adapter.dispatch('get_information_schema', 'also_bought')(database)) }}
{% endmacro %}


{% macro default__get_information_schema(database) %}
    {{ return('information_schema') }}
{% endmacro %}
