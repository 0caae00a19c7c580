{% macro cast_id(text, column) %}
    {{ return(adapter.dispatch('cast_id', 'also_bought')(text, column)) }}
{% endmacro %}


{% macro default__cast_id(text, column) -%}
    {%- set converted = 'try_cast(' ~ text ~ ' as ' ~ column.type ~ ')' -%}
    case when {{ also_bought.as_text(converted) }} = {{ text }} then {{ converted }} end
{%- endmacro %}
