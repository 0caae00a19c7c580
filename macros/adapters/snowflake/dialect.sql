{# A bare `timestamp` depends on the session's TIMESTAMP_TYPE_MAPPING. An empty collation removes the column's own,
   so that text compares by its bytes. #}
{% macro snowflake__get_dialect() %}
    {{ return({
        'timestamp': 'cast({0} as timestamp_ntz)',
        'text': "collate(cast({0} as varchar), '')",
        'try_timestamp': "try_cast(replace({0}, '/', '-') as timestamp_ntz)",
        'utc_timestamp': "cast(convert_timezone('UTC', {0}) as timestamp_ntz)",
    }) }}
{% endmacro %}


{# A backslash starts an escape sequence in a single-quoted string. #}
{% macro snowflake__quote_literal(text) %}
    {{ return(also_bought.default__quote_literal(text | replace('\\', '\\\\'))) }}
{% endmacro %}
