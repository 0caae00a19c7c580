{# An id keeps its column's width, up to what an index can hold: temporary tables pad text to full width.
   A bit column is bytes until it is used as a number. #}
{% macro mysql__trim_text(column) -%}
    {%- set text = also_bought.as_text(column.sql ~ ' + 0' if column.type.startswith('bit') else column.sql) -%}
    {%- set declared_width = modules.re.match('(?:var)?char[(]([0-9]+)', column.type) -%}
    {%- set width = [declared_width.group(1) | int if declared_width else 256, 256] | min -%}
    {%- set whitespace_pattern = "[" ~ ("%c" * also_bought.get_whitespace_code_points() | length) | format(*also_bought.get_whitespace_code_points()) ~ "]+" -%}
    nullif(left(regexp_replace({{ text }}, {{ also_bought.quote_literal('^' ~ whitespace_pattern ~ '|' ~ whitespace_pattern ~ '$') }}, ''), {{ width }}), '')
{%- endmacro %}


{% macro mysql__cast_id(text, column) -%}
    {%- if column.kind == 'other' -%}
        case when {{ text }} regexp '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then cast({{ text }} as uuid) end
    {%- else -%}
        {%- set type, lowest, highest = ('decimal(65, 0)', 1 - 10 ** 65, 10 ** 65 - 1) if column.type.startswith('decimal')
            else ('unsigned', 0, 2 ** 64 - 1) if 'unsigned' in column.type else ('signed', -(2 ** 63), 2 ** 63 - 1) -%}
        case when {{ text }} regexp '^(0|-?[1-9][0-9]{0,64})$' then
            case when cast({{ text }} as decimal(65, 0)) between {{ lowest }} and {{ highest }} then cast({{ text }} as {{ type }}) end
        end
    {%- endif -%}
{%- endmacro %}


{% macro mariadb__cast_id(text, column) %}{{ return(also_bought.mysql__cast_id(text, column)) }}{% endmacro %}


{% macro mariadb__trim_text(column) %}{{ return(also_bought.mysql__trim_text(column)) }}{% endmacro %}


{# A number has the binary character set too, until concat makes it text. #}
{% macro mysql__get_binary_syntax() %}
    {{ return({
        'is_binary': "charset(concat({0})) = 'binary'",
        'to_hex': 'convert(lower(hex(concat({0}))) using utf8mb4)',
        'from_hex': 'left(unhex({0}), 255)',
        'to_key': 'left({0}, 255)',
    }) }}
{% endmacro %}


{% macro mariadb__get_binary_syntax() %}{{ return(also_bought.mysql__get_binary_syntax()) }}{% endmacro %}
