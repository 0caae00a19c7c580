{# Every engine reads ISO dates and numbers. also_bought_date_format comes first where it is set,
   but need not fit: it is one setting for all inputs. #}
{% macro read_time(input, name) %}
    {% set column = input.columns.get(name) %}
    {% if column and column.kind == 'time' and 'with time zone' in column.type %}
        {{ return({'value': also_bought.get_dialect_entry('utc_timestamp', column.sql)}) }}
    {% elif not column or column.kind == 'time' %}
        {{ return({'value': also_bought.read_timestamp(column) if column else also_bought.as_timestamp('null')}) }}
    {% elif column.kind in ['integer', 'number'] and not also_bought.get_setting('date_format') %}
        {{ return({
            'value': also_bought.parse_numeric_timestamp(also_bought.as_double(column.sql)),
            'checks': [{'text': column.sql, 'remedy': 'A number must be a date such as 20251231 or 20251231235900, or seconds or milliseconds since 1970.'}],
        }) }}
    {% endif %}

    {% set text = also_bought.trim_text(column) %}
    {% set format = also_bought.get_setting('date_format') %}
    {% set text_timestamp = also_bought.parse_text_timestamp(input, text) %}
    {% set date_pattern = '^[1-9][0-9]{3}[-/][0-9]{1,2}[-/][0-9]{1,2}' %}
    {% set time_pattern = '[ T][0-9]{1,2}:[0-9]{2}(:[0-9]{2}([.][0-9]+)?)?' %}
    {% set zone_pattern = ' ?(Z|UTC|GMT|[+-][0-9]{2}(:?[0-9]{2})?)$' %}
    {% set value -%}
        case
            when {{ also_bought.matches_pattern(text, date_pattern ~ '(' ~ time_pattern ~ ')?$') }} then {{ also_bought.get_dialect_entry('try_timestamp', text) }}
            when {{ also_bought.matches_pattern(text, date_pattern ~ time_pattern ~ zone_pattern) }} then {{ also_bought.parse_zoned_timestamp(text, zone_pattern) }}
            when {{ also_bought.matches_pattern(text, '^[0-9]{5,14}([.][0-9]+)?$') }} then {{ also_bought.parse_numeric_timestamp(also_bought.as_double(text)) }}
            else {{ text_timestamp.value }}
        end
    {%- endset %}
    {% set formatted = also_bought.parse_formatted_timestamp(text, format) if format %}
    {# 0000-00-00 is how MySQL, and an export from it, writes a missing date. #}
    {{ return({
        'value': 'coalesce(' ~ formatted ~ ', ' ~ value ~ ')' if formatted else value,
        'checks': [{'text': 'case when ' ~ text ~ " not like '0000-00-00%' then " ~ text ~ ' end', 'remedy': text_timestamp.remedy}],
    }) }}
{% endmacro %}


{# In UTC. The engines' own casts ignore an offset, refuse it, or use the session's zone. #}
{% macro parse_zoned_timestamp(text, zone_pattern) %}
    {% set local_time = 'regexp_replace(' ~ text ~ ', ' ~ also_bought.quote_literal(zone_pattern) ~ ", '')" %}
    {% set offset = 'trim(substr(' ~ text ~ ', length(' ~ local_time ~ ') + 1))' %}
    {% set seconds -%}
        case when substr({{ offset }}, 1, 1) in ('+', '-') then
            case when substr({{ offset }}, 1, 1) = '+' then -60 else 60 end * (
                60 * {{ also_bought.as_integer('substr(' ~ offset ~ ', 2, 2)') }}
                + case when length({{ offset }}) > 3 then {{ also_bought.as_integer('right(' ~ text ~ ', 2)') }} else 0 end
            )
        else 0 end
    {%- endset %}
    {{ return(also_bought.get_dialect_entry('add_seconds', also_bought.get_dialect_entry('try_timestamp', local_time), seconds)) }}
{% endmacro %}


{# A number's magnitude gives its unit: a spreadsheet's days, 20251231, 202512312359, 20251231235900, seconds or milliseconds. #}
{% macro parse_numeric_timestamp(number) -%}
    {%- set digits = also_bought.as_text(also_bought.as_bigint(number)) -%}
    {%- set date_parts = "substr({0}, 1, 4), '-', substr({0}, 5, 2), '-', substr({0}, 7, 2)".format(digits) -%}
    {%- set time_parts = "substr({0}, 9, 2), ':', substr({0}, 11, 2), ':', substr(concat({0}, '00'), 13, 2)".format(digits) -%}
    {%- set epoch_start = "timestamp '1970-01-01 00:00:00'" -%}
    case
        when {{ number }} between 1e8 and 5e9 then {{ also_bought.get_dialect_entry('add_seconds', epoch_start, number) }}
        when {{ number }} between 3e11 and 5e12 then {{ also_bought.get_dialect_entry('add_seconds', epoch_start, number ~ ' / 1000') }}
        when {{ number }} between 19000101 and 21001231 then {{ also_bought.get_dialect_entry('try_timestamp', 'concat(' ~ date_parts ~ ')') }}
        when {{ number }} between 1.9e11 and 2.101e11 or {{ number }} between 1.9e13 and 2.101e13
            then {{ also_bought.get_dialect_entry('try_timestamp', 'concat(' ~ date_parts ~ ", ' ', " ~ time_parts ~ ')') }}
        when {{ number }} between 30000 and 60000 then {{ also_bought.get_dialect_entry('add_seconds', epoch_start, 'round((' ~ number ~ ' - 25569) * 86400)') }}
    end
{%- endmacro %}


{% macro default__parse_text_timestamp(input, text) %}
    {{ return({
        'value': also_bought.as_timestamp('null'),
        'remedy': 'Write dates as 2025-12-31 23:59:00, or convert the column to a timestamp in a view.',
    }) }}
{% endmacro %}


{% macro default__parse_formatted_timestamp(text, format) %}
    {% do also_bought.raise_error('also_bought_date_format cannot be used on ' ~ target.type
        ~ '. Remove it, and convert dates that are not written as 2025-12-31 23:59:00 to timestamps in a view.') %}
    {{ return(none) }}
{% endmacro %}
