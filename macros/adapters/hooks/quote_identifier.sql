{% macro quote_identifier(name) %}
    {{ return(adapter.dispatch('quote_identifier', 'also_bought')(name)) }}
{% endmacro %}


{# adapter.quote escapes its quote mark in some versions of dbt only. #}
{% macro default__quote_identifier(name) %}
    {% set quote_mark = adapter.quote('name')[0] %}
    {{ return(quote_mark ~ name | replace(quote_mark, quote_mark ~ quote_mark) ~ quote_mark) }}
{% endmacro %}
