{% macro read_text(input, name) %}
    {{ return({'value': also_bought.trim_text(input.columns[name]) if name in input.columns else also_bought.as_text('null')}) }}
{% endmacro %}


{# Decimal, so that 0.1 + 0.2 - 0.3 is exactly 0. The comma in 4,5 is a decimal separator; the one in 1,250 is ambiguous. #}
{% macro read_number(input, name) %}
    {% set column = input.columns.get(name) %}
    {% if not column or column.kind == 'integer' %}
        {{ return({'value': column.sql if column else also_bought.as_integer('null')}) }}
    {% endif %}
    {% set text = also_bought.trim_text(column) %}
    {% set options = also_bought.get_input_options(input.name) if column.kind == 'text' else {} %}
    {% set has_decimal_comma = options.get('decimal_separator') == ',' %}
    {% set thousands = options.get('thousands', '.' if has_decimal_comma else '') %}
    {% set digits = 'replace(' ~ text ~ ', ' ~ also_bought.quote_literal(thousands) ~ ", '')" if thousands else text %}
    {% set signed_digits = 'replace(' ~ digits ~ ', ' ~ also_bought.quote_literal('\u2212') ~ ", '-')" if also_bought.filter_encodable(['\u2212']) else digits %}
    {% set normalized_value = also_bought.get_dialect_entry('try_decimal', 'replace(' ~ signed_digits ~ ", ',', '.')") %}

    {% set options_name = 'also_bought_' ~ input.name ~ '_options' %}
    {% set checks = [{
        'text': text,
        'remedy': 'Write a plain number. For one such as 1,250, set ' ~ options_name ~ " to {decimal_separator: ','} or {thousands: ','}.",
    }] %}
    {% if column.has_ambiguous_points and not thousands and 'decimal_separator' not in options %}
        {% do checks.append({
            'predicate': also_bought.has_thousands_point(text),
            'text': text,
            'remedy': 'The point may separate thousands or decimals. Set ' ~ options_name ~ " to {thousands: '.'} or {decimal_separator: '.'}.",
        }) %}
    {% endif %}
    {{ return({
        'value': normalized_value if has_decimal_comma or thousands else 'coalesce(' ~ also_bought.get_dialect_entry('try_decimal', text)
            ~ ', case when not ' ~ also_bought.matches_pattern(text, '[1-9][0-9]*,[0-9]{3}$') ~ ' then ' ~ normalized_value ~ ' end)',
        'checks': checks,
    }) }}
{% endmacro %}


{% macro read_flag(input, name) %}
    {% if name not in input.columns %}
        {{ return({'value': also_bought.as_integer('null')}) }}
    {% endif %}
    {% set text = also_bought.trim_text(input.columns[name]) %}
    {% set value -%}
        case lower({{ text }})
            {%- for word, flag in also_bought.get_flag_words().items() %} when '{{ word }}' then {{ flag }}{% endfor %}
            when '1.0' then 1 when '0.0' then 0
        end
    {%- endset %}
    {{ return({'value': value, 'checks': [{'text': text, 'remedy': 'Write true/false, 1/0, yes/no or y/n.'}]}) }}
{% endmacro %}


{% macro read_action(input, name) %}
    {% set text = also_bought.trim_text(input.columns[name]) %}
    {{ return({
        'value': 'case when lower(' ~ text ~ ") in ('pin', 'block', 'boost') then lower(" ~ text ~ ') end',
        'checks': [{'text': text, 'remedy': 'Write pin, block or boost.'}],
    }) }}
{% endmacro %}
