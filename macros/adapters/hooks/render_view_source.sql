{% macro render_view_source(relation) %}
    {{ return(adapter.dispatch('render_view_source', 'also_bought')(relation)) }}
{% endmacro %}


{% macro default__render_view_source(relation) %}
    {{ return(relation) }}
{% endmacro %}
