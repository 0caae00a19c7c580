{# Code points trimmed from text: space, tab, line feed, return, no-break and ideographic space. #}
{% macro get_whitespace_code_points() %}
    {{ return([32, 9, 10, 13, 160, 12288]) }}
{% endmacro %}


{# A column's trimmed text, or null where that is empty. #}
{% macro trim_text(column) %}
    {{ return(adapter.dispatch('trim_text', 'also_bought')(column)) }}
{% endmacro %}


{% macro default__trim_text(column) -%}
    {%- set whitespace = ('%c' * also_bought.get_whitespace_code_points() | length) | format(*also_bought.get_whitespace_code_points()) -%}
    nullif(trim({{ also_bought.as_text(column.sql) }}, {{ also_bought.quote_literal(whitespace) }}), '')
{%- endmacro %}


{# An id's text, by which inputs, settings and arguments are matched. For a binary id it is lower-case hexadecimal. #}
{% macro id_to_text(expression) %}
    {% set binary = also_bought.get_binary_syntax() %}
    {{ return(also_bought.as_text(expression) if not binary else also_bought.as_text('case when ' ~ binary.is_binary.format(expression)
        ~ ' then ' ~ binary.to_hex.format(expression) ~ ' else ' ~ also_bought.as_text(expression) ~ ' end')) }}
{% endmacro %}


{% macro is_id_in(expression, ids) %}
    {% if not ids %}
        {{ return('false') }}
    {% endif %}
    {% set texts = ids | map('string') | map('trim') | list %}
    {% set hex_texts = [] %}
    {% for text in texts if also_bought.normalize_hex(text) not in [none, text] %}
        {% do hex_texts.append(also_bought.normalize_hex(text)) %}
    {% endfor %}
    {% set binary = also_bought.get_binary_syntax() %}
    {% set predicate = also_bought.id_to_text(expression) ~ ' in (' ~ also_bought.quote_literals(texts) ~ ')' %}
    {{ return(predicate if not (binary and hex_texts) else '(' ~ predicate ~ ' or (' ~ binary.is_binary.format(expression)
        ~ ' and ' ~ also_bought.id_to_text(expression) ~ ' in (' ~ also_bought.quote_literals(hex_texts) ~ ')))') }}
{% endmacro %}


{# A binary id may be written in either letter case, after 0x, or with a UUID's hyphens. None if `text` is not hexadecimal. #}
{% macro normalize_hex(text) %}
    {% set digits = modules.re.sub('^0x|-', '', text | lower) %}
    {{ return(digits if modules.re.fullmatch('([0-9a-f]{2})+', digits) else none) }}
{% endmacro %}


{% macro quote_literals(texts) -%}
    {% for text in texts %}{{ also_bought.quote_literal(text) }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}


{# Text as an id of another column's type, or null where no such id has exactly that text. #}
{% macro text_to_id(text, column) -%}
    {%- if column.kind == 'text' -%}
        {{ text }}
    {%- elif column.kind == 'binary' -%}
        {%- set digits = 'replace(regexp_replace(lower(' ~ text ~ "), '^0x', ''), '-', '')" -%}
        case when {{ also_bought.matches_pattern(digits, '^([0-9a-f][0-9a-f])+$') }} then {{ also_bought.get_binary_syntax().from_hex.format(digits) }} end
    {%- else -%}
        {{ also_bought.cast_id(text, column) }}
    {%- endif -%}
{%- endmacro %}


{# A repeatable shuffle of a user's items, the same on every engine. #}
{% macro hash_pair(salt, user_id, item_id) -%}
    {{ also_bought.get_dialect_entry('sha256', "concat('" ~ salt ~ "', " ~ also_bought.id_to_text(user_id) ~ ", ' ', " ~ also_bought.id_to_text(item_id) ~ ')') }}
{%- endmacro %}


{# Expressions for binary ids, with {0} for the operand, or none on an engine without them. is_binary and to_hex must be valid for an
   operand of any type. from_hex takes hexadecimal digits. to_key gives a binary column a type that the engine can index. #}
{% macro get_binary_syntax() %}
    {{ return(adapter.dispatch('get_binary_syntax', 'also_bought')()) }}
{% endmacro %}


{% macro default__get_binary_syntax() %}
    {{ return(none) }}
{% endmacro %}
