{% macro acquire_named_lock(name) %}
    {{ return(adapter.dispatch('acquire_named_lock', 'also_bought')(name)) }}
{% endmacro %}


{% macro default__acquire_named_lock(name) %}
    {{ return(false) }}
{% endmacro %}
