{# Spark's own epoch would count the clock changes of the session's zone, which no other engine does. #}
{% macro spark__get_dialect() %}
    {{ return({
        'double': 'cast({0} as double)',
        'text': 'cast({0} as string)',
        'try_decimal': 'try_cast({0} as decimal(18, 6))',
        'try_timestamp': "try_cast(replace({0}, '/', '-') as timestamp)",
        'matches': '({0} rlike {1})',
        'epoch': "timestampdiff(second, timestamp_ntz '1970-01-01', cast({0} as timestamp_ntz))",
        'add_seconds': "{0} + ({1}) * interval '1' second",
        'row_hash': "shiftright(xxhash64(to_json(struct({0}))), 32)",
    }) }}
{% endmacro %}


{# Hexadecimal wherever Spark could see an escape, or a ${variable}, which it fills in even between quotes. #}
{% macro spark__quote_literal(text) -%}
    {%- if modules.re.search("['\\\\]|[$][{]", text) -%}
        cast(x'{{ text.encode('utf-8').hex() }}' as string)
    {%- else -%}
        '{{ text }}'
    {%- endif -%}
{%- endmacro %}


{% macro spark__quote_identifier(name) -%}
    `{{ name | replace('`', '``') }}`
{%- endmacro %}
