{# Expressions that give the same value on every engine. #}

{% macro as_integer(expression) %}{{ return(also_bought.get_dialect_entry('integer', expression)) }}{% endmacro %}

{% macro as_bigint(expression) %}{{ return(also_bought.get_dialect_entry('bigint', expression)) }}{% endmacro %}

{% macro as_double(expression) %}{{ return(also_bought.get_dialect_entry('double', expression)) }}{% endmacro %}

{% macro as_text(expression) %}{{ return(also_bought.get_dialect_entry('text', expression)) }}{% endmacro %}

{% macro as_timestamp(expression) %}{{ return(also_bought.get_dialect_entry('timestamp', expression)) }}{% endmacro %}

{% macro to_epoch_seconds(expression) %}{{ return(also_bought.as_double('floor(' ~ also_bought.get_dialect_entry('epoch', expression) ~ ')')) }}{% endmacro %}

{% macro matches_pattern(expression, pattern) -%}
    {{ also_bought.get_dialect_entry('matches', expression, also_bought.quote_literal(pattern)) }}
{%- endmacro %}

{% macro concat_text(expressions) -%}
    concat({% for expression in expressions %}{{ also_bought.as_text(expression) }}{{ ', ' if not loop.last }}{% endfor %})
{%- endmacro %}


{# A small table that a join reads once per row. `columns` must include its key. #}
{% macro render_lookup(relation, columns) -%}
    ({{ also_bought.get_dialect_entry('select_lookup') }} {{ columns }} from {{ relation }} as lookup_rows)
{%- endmacro %}
