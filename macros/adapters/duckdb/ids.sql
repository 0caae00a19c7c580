{# trim() with a list of characters is slow, so it runs only where an end needs it. #}
{% macro duckdb__trim_text(column) -%}
    {%- set text = also_bought.as_text(column.sql) -%}
    case
        when unicode({{ text }}) between 33 and 126 and unicode({{ text }}[-1]) between 33 and 126 then {{ text }}
        else nullif(trim({{ text }}, {% for code_point in also_bought.get_whitespace_code_points() %}chr({{ code_point }}){{ ' || ' if not loop.last }}{% endfor %}), '')
    end
{%- endmacro %}


{% macro duckdb__get_binary_syntax() %}
    {{ return({
        'is_binary': "typeof({0}) = 'BLOB'",
        'to_hex': 'lower(hex(try_cast({0} as blob)))',
        'from_hex': 'unhex({0})',
    }) }}
{% endmacro %}
