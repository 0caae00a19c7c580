{% macro add_indexes(relation, indexes) %}
    {{ return(adapter.dispatch('add_indexes', 'also_bought')(relation, indexes)) }}
{% endmacro %}


{% macro default__add_indexes(relation, indexes) %}{% endmacro %}
