{# Text is ordered by its bytes, not by the database's locale. A bad cast is an error here, so a
   pattern guards each one. An index entry holds 2,704 bytes, which bounds an id. #}
{% macro postgres__get_dialect() %}
    {{ return({
        'has_case_sensitive_names': true,
        'slice_rows': 1000000,
        'reuses_ctes': true,
        'longest_id': 600,
        'text': '(cast({0} as text) collate "C")',
        'try_decimal': "case when {0} ~ '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9][0-9]?)?$' then"
            ~ ' case when abs(cast({0} as numeric)) < 1e12 then cast({0} as numeric(18, 6)) end end',
        'try_timestamp': "case when {0} ~ '" ~ also_bought.postgres__get_timestamp_pattern() ~ "' then cast({0} as timestamp) end",
        'matches': '({0} ~ {1})',
        'epoch': "date_part('epoch', {0})",
        'add_seconds': "{0} + ({1}) * interval '1' second",
        'sha256': "(encode(sha256(convert_to({0}, 'UTF8')), 'hex') collate \"C\")",
        'row_hash': '(hashtextextended(cast(row({0}) as text), 0) >> 32)',
    }) }}
{% endmacro %}


{# Year first, and only days that the calendar has. #}
{% macro postgres__get_timestamp_pattern() %}
    {% set day = '(0?[1-9]|1[0-2])[-/](0?[1-9]|1[0-9]|2[0-8])|(0?[13-9]|1[0-2])[-/](29|30)|(0?[13578]|1[02])[-/]31' %}
    {% set by_four = '[2468][048]|[13579][26]' %}
    {% set leap_year = '[1-9][0-9](0[48]|' ~ by_four ~ ')|(' ~ by_four ~ ')00' %}
    {% set time = '([01]?[0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]+)?)?' %}
    {{ return('^([1-9][0-9][0-9][0-9][-/](' ~ day ~ ')|(' ~ leap_year ~ ')[-/]0?2[-/]29)([ T]' ~ time ~ ')?$') }}
{% endmacro %}


{# An escape string means the same whatever standard_conforming_strings says. #}
{% macro postgres__quote_literal(text) -%}
    {{ 'e' if '\\' in text }}{{ also_bought.default__quote_literal(text | replace('\\', '\\\\')) }}
{%- endmacro %}
