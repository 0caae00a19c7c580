{# Dates with the month's name, or with the year last, and an optional time of day and zone abbreviation. #}
{% macro duckdb__parse_text_timestamp(input, text) %}
    {% set date_format = also_bought.duckdb__detect_day_order(input, text) %}
    {% set time_pattern = also_bought.quote_literal('[0-9]{1,2}:[0-9].*$') %}
    {% set date_text = 'trim(regexp_replace(regexp_replace(' ~ text ~ ', ' ~ time_pattern ~ ", ''), '[-/., 年月日]+', ' ', 'g'))" %}
    {% set zone_pattern = also_bought.quote_literal(' (' ~ also_bought.duckdb__get_zone_offsets() | join('|') ~ ')$') %}
    {% set time_text = 'replace(regexp_replace(regexp_extract(' ~ text ~ ', ' ~ time_pattern ~ '), ' ~ zone_pattern ~ ", ''), ' ', '')" %}
    {% set month_name_formats = ['%d %b %y', '%d %b %Y', '%d %B %Y', '%b %d %y', '%b %d %Y', '%B %d %Y'] %}
    {% set value -%}
        case
            when {{ also_bought.matches_pattern(text, '^[0-9]{4}') }} then try_strptime({{ date_text }}, '%Y %m %d')
            when {{ also_bought.matches_pattern(text, '^[0-9]{1,2}[-/.] ?[0-9]{1,2}[-/.] ?[0-9]{4}') }} then
                {%- if date_format %} try_strptime({{ date_text }}, '{{ date_format }}')
                {%- else %} case when {{ also_bought.matches_pattern(text, '^[0-9]+[.]') }} then try_strptime({{ date_text }}, '%d %m %Y') end
                {%- endif %}
            else try_strptime({{ date_text }}, {{ also_bought.duckdb__render_value(month_name_formats) }})
        end + (
            try_strptime(coalesce(nullif({{ time_text }}, ''), '0:00'), ['%H:%M:%S', '%H:%M', '%I:%M:%S%p', '%I:%M%p', '%H:%M:%S.%n'])
            - timestamp '1900-01-01'
        ) - to_hours(
            case regexp_extract({{ text }}, {{ zone_pattern }}, 1)
                when '' then 0{% for zone, hours in also_bought.duckdb__get_zone_offsets().items() %} when '{{ zone }}' then {{ hours }}{% endfor %}
            end
        )
    {%- endset %}
    {{ return({
        'value': also_bought.duckdb__require_century(value),
        'remedy': 'Write dates as 2025-12-31 23:59:00, or set also_bought_date_format. Where nothing shows whether the day or the month '
            ~ "comes first, it sets the order: '%d/%m/%Y' or '%m/%d/%Y' (%y for a year of two digits, %H:%M:%S for a time).",
    }) }}
{% endmacro %}


{# Hours ahead of UTC. CST is the North American zone. #}
{% macro duckdb__get_zone_offsets() %}
    {{ return({
        'UTC': 0, 'GMT': 0, 'BST': 1, 'CET': 1, 'CEST': 2, 'JST': 9, 'AEST': 10, 'AEDT': 11,
        'EST': -5, 'EDT': -4, 'CST': -6, 'CDT': -5, 'MST': -7, 'MDT': -6, 'PST': -8, 'PDT': -7,
    }) }}
{% endmacro %}


{# also_bought_date_format decides, else the first date that can be read only one way.
   The search ends there, so it reads on only through a column that is blank or ambiguous. #}
{% macro duckdb__detect_day_order(input, text) %}
    {% set format = (also_bought.get_setting('date_format') or '') | replace('%-', '%') %}
    {% set day_or_month = '(0?[1-9]|1[0-2])[-/.] ?' %}
    {% set day_only = '(1[3-9]|2[0-9]|3[01])[-/.] ?' %}
    {% set date = '' if format else also_bought.query_input(input, text ~ ' as unambiguous_date',
        'where not ' ~ also_bought.matches_pattern(text, '^' ~ day_or_month ~ day_or_month) ~ ' and ' ~ also_bought.matches_pattern(text, '^[0-9]') ~ ' limit 1').get('unambiguous_date', '') | string %}
    {% if modules.re.match('%d.*%m', format) or modules.re.match(day_only ~ day_or_month, date) %}
        {{ return('%d %m %Y') }}
    {% elif modules.re.match('%m.*%d', format) or modules.re.match(day_or_month ~ day_only, date) %}
        {{ return('%m %d %Y') }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}


{# By way of the epoch, a format with %z gives UTC whatever the machine's zone. #}
{% macro duckdb__parse_formatted_timestamp(text, format) %}
    {% if not modules.re.fullmatch('([^%]|%-?[a-zA-Z%])*%-?[a-zA-Z]([^%]|%-?[a-zA-Z%])*', format) %}
        {% do also_bought.raise_error('also_bought_date_format is ' ~ format | pprint ~ ". Write it with strptime's codes, as in '%d/%m/%Y %H:%M'.") %}
    {% endif %}
    {{ return(also_bought.duckdb__require_century('make_timestamp(epoch_us(try_strptime(' ~ text ~ ', ' ~ also_bought.quote_literal(format) ~ ')))')) }}
{% endmacro %}


{# %Y would read 25 as the year 25. #}
{% macro duckdb__require_century(time) -%}
    nullif(greatest({{ time }}, timestamp '1000-01-01'), timestamp '1000-01-01')
{%- endmacro %}
