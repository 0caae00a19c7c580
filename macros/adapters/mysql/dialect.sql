{# Serves MariaDB too. Text is compared by its bytes: the default collations would merge a1 with A1.
   `distinct` removes nothing from a look-up table. It makes the engine hold it in memory, under a key of its own. #}
{% macro mysql__get_dialect() %}
    {{ return({
        'slice_rows': 500000,
        'longest_id': 255,
        'select_lookup': 'select distinct',
        'integer': 'cast({0} as signed)',
        'bigint': 'cast({0} as signed)',
        'double': 'cast({0} as double)',
        'timestamp': 'cast({0} as datetime(6))',
        'text': 'convert({0} using utf8mb4) collate ' ~ also_bought.mysql__get_collation(),
        'try_decimal': "case when {0} regexp '^[+-]?([0-9]{{1,30}}[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9][0-9]?)?$' then"
            ~ ' case when abs(cast({0} as double)) < 1e12 then cast(cast({0} as decimal(65, 30)) as decimal(18, 6)) end end',
        'try_timestamp': "case when {0} regexp '^[1-9][0-9]{{3}}[-/][0-9]{{1,2}}[-/][0-9]{{1,2}}([ T][0-9:.]+)?$' then cast({0} as datetime(6)) end",
        'matches': '({0} regexp {1})',
        'delete_matching': 'delete {0} from {0} inner join {2} using ({1})',
        'epoch': 'to_seconds({0})',
        'add_seconds': '{0} + interval ({1}) second',
        'row_hash': "cast(conv(left(sha2(json_array({0}), 256), 8), 16, 10) as signed)",
    }) }}
{% endmacro %}


{% macro mysql__get_collation() %}
    {{ return('utf8mb4_nopad_bin' if target.type == 'mariadb' else 'utf8mb4_0900_bin') }}
{% endmacro %}


{# Hexadecimal wherever sql_mode or the connection's character set could change the meaning. #}
{% macro mysql__quote_literal(text) -%}
    {%- if modules.re.fullmatch('[ -&(-\\[\\]-~]*', text) -%}
        '{{ text }}'
    {%- else -%}
        _utf8mb4 x'{{ text.encode('utf-8').hex() }}'
    {%- endif -%}
{%- endmacro %}


{% macro mysql__quote_identifier(name) -%}
    `{{ name | replace('`', '``') }}`
{%- endmacro %}
