{% macro postgres__trim_text(column) -%}
    nullif(btrim({{ also_bought.as_text(column.sql) }}, e'
        {%- for code_point in also_bought.get_whitespace_code_points() if also_bought.filter_encodable(['%c' | format(code_point)]) -%}
        {{ '\\u%04x' | format(code_point) }}
        {%- endfor %}'), '')
{%- endmacro %}


{# A literal is cast while parsing, even in a branch that is not taken, so substring turns an invalid one into null. #}
{% macro postgres__cast_id(text, column) -%}
    {%- if column.kind == 'other' -%}
        cast(substring({{ text }} from '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$') as uuid)
    {%- else -%}
        {%- set bits = {'smallint': 15, 'integer': 31, 'bigint': 63}.get(column.type) -%}
        {%- set highest = (2 ** bits if bits else 10 ** (modules.re.search('[0-9]+', column.type).group(0) | int)) - 1 -%}
        {%- set number = 'cast(substring(' ~ text ~ " from '^(?:0|-?[1-9][0-9]*)$') as numeric)" -%}
        case when {{ number }} between {{ -highest - (1 if bits else 0) }} and {{ highest }} then cast({{ number }} as {{ column.type }}) end
    {%- endif -%}
{%- endmacro %}


{# A constant is evaluated even in a branch that is not taken, so from_hex must not fail on any text. #}
{% macro postgres__get_binary_syntax() %}
    {{ return({
        'is_binary': "pg_typeof({0}) = cast('bytea' as regtype)",
        'to_hex': "encode(cast(cast({0} as text) as bytea), 'hex')",
        'from_hex': "decode(substring({0} from '^(?:[0-9a-f][0-9a-f])+$'), 'hex')",
    }) }}
{% endmacro %}


{# Outside UTF-8, the only characters beyond ASCII that matter are the no-break and the ideographic space. #}
{% macro postgres__filter_encodable(characters) %}
    {% set cache = also_bought.get_invocation_cache('server') %}
    {% if execute and 'encoding' not in cache %}
        {% do cache.update({'encoding': run_query('show server_encoding').rows[0][0]}) %}
    {% endif %}
    {% set encoding = cache.get('encoding', 'UTF8') %}
    {% set extra_characters = '\u3000' if encoding.startswith('EUC_') else '\u00a0' if modules.re.match('LATIN|WIN|ISO_8859', encoding) else '' %}
    {% set encodable = [] %}
    {% for character in characters if encoding == 'UTF8' or character < '\x80' or character in extra_characters %}
        {% do encodable.append(character) %}
    {% endfor %}
    {{ return(encodable) }}
{% endmacro %}
