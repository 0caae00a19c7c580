{% macro quote_literal(text) %}
    {{ return(adapter.dispatch('quote_literal', 'also_bought')(text | string)) }}
{% endmacro %}


{% macro default__quote_literal(text) -%}
    '{{ text | replace("'", "''") }}'
{%- endmacro %}
