{% macro spark__trim_text(column) -%}
    {%- set whitespace = ('%c' * also_bought.get_whitespace_code_points() | length) | format(*also_bought.get_whitespace_code_points()) -%}
    nullif(btrim({{ also_bought.as_text(column.sql) }}, cast(x'{{ whitespace.encode('utf-8').hex() }}' as string)), '')
{%- endmacro %}


{% macro spark__get_binary_syntax() %}
    {{ return({
        'is_binary': "typeof({0}) = 'binary'",
        'to_hex': 'lower(hex(cast({0} as string)))',
        'from_hex': 'unhex({0})',
    }) }}
{% endmacro %}
