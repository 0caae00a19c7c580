{% macro add_primary_key(relation, key) %}
    {{ return(adapter.dispatch('add_primary_key', 'also_bought')(relation, key)) }}
{% endmacro %}


{% macro default__add_primary_key(relation, key) %}{% endmacro %}
