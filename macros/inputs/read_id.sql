{# The sales decide the type of user, item and store ids. The other inputs take that type, matched on text. #}
{% macro read_id(input, name) %}
    {% set column = input.columns.get(name) %}
    {% set sales_column = none if input.name == 'sales' or name not in ['user_id', 'item_id', 'parent_id', 'recommended_item_id', 'store_id']
        or (input.name, name) == ('tags', 'user_id')
        else also_bought.get_column(input.sales, name | replace('parent', 'item') | replace('recommended_', '')) %}
    {% if not column and (input.name, name) == ('sales', 'user_id') %}
        {# A null of a text type that every engine can index, so that user ids of the other inputs are kept. #}
        {{ return({'value': 'case when false then ' ~ also_bought.trim_text(input.columns.item_id) ~ ' end'}) }}
    {% elif not column %}
        {{ return({'value': also_bought.text_to_id(also_bought.as_text('null'), sales_column) if sales_column else also_bought.as_integer('null')}) }}
    {% endif %}

    {% set text = also_bought.read_id_text(column, name) %}
    {% set field = {'value': text, 'checks': also_bought.get_id_checks(column, text)} %}
    {% if sales_column and sales_column.kind != 'text' %}
        {% set value = also_bought.text_to_id(text, sales_column) %}
        {% do field.update({'value': value, 'unmatched': text ~ ' is not null and ' ~ value ~ ' is null'}) %}
    {% elif not sales_column and column.kind != 'text' %}
        {# Whole numbers in a floating-point column, as pandas saves ids beside blanks, are integers. #}
        {% set typed_value = also_bought.read_binary_id(column) if column.kind == 'binary'
            else column.sql if column.kind in ['integer', 'other'] else also_bought.as_bigint(column.sql) if column.is_whole else none %}
        {% if typed_value and not (name == 'item_id' and input.name == 'sales' and also_bought.has_text_parents(column)) %}
            {% do field.update({'value': typed_value}) %}
        {% endif %}
    {% endif %}
    {{ return(field) }}
{% endmacro %}


{% macro read_id_text(column, name) %}
    {% if column.kind == 'binary' %}
        {{ return('nullif(' ~ also_bought.id_to_text(column.sql) ~ ", '')") }}
    {% elif column.kind in ['integer', 'other'] or (column.kind == 'number' and column.is_whole) %}
        {{ return(also_bought.as_text(also_bought.as_bigint(column.sql) if column.kind == 'number' else column.sql)) }}
    {% endif %}
    {% set text = also_bought.trim_id(column, name) %}
    {{ return(also_bought.remove_zero_fraction(text) if column.is_whole else text) }}
{% endmacro %}


{% macro remove_zero_fraction(text) -%}
    case when {{ also_bought.matches_pattern(text, '^[0-9]+[.,]0$') }} then left({{ text }}, length({{ text }}) - 2) else {{ text }} end
{%- endmacro %}


{% macro read_binary_id(column) -%}
    {%- set binary = also_bought.get_binary_syntax() -%}
    {%- set is_short = also_bought.has_short_type(column) -%}
    case when {{ also_bought.id_to_text(column.sql) }} <> '' then {{ column.sql if is_short else binary.get('to_key', '{0}').format(column.sql) }} end
{%- endmacro %}


{# trim_text, with null for the words that databases, spreadsheets and pandas export in place of a missing value.
   R's NA counts only as a user or an order, since it is a plausible code for anything else. #}
{% macro trim_id(column, name='user_id') -%}
    {%- set null_markers = ['NULL', 'null', '\\N', 'N/A', '#N/A', 'NaN', 'nan', 'None', '<NA>'] + (['NA'] if name in ['user_id', 'order_id'] else []) -%}
    case when trim({{ also_bought.as_text(column.sql) }}) not in ({{ also_bought.quote_literals(null_markers) }}) then {{ also_bought.trim_text(column) }} end
{%- endmacro %}


{% macro has_short_type(column) %}
    {{ return(modules.re.match('(var)?(char|binary)[(]([0-9]{1,2}|1[0-9]{2})[)]', column.type) is not none) }}
{% endmacro %}


{% macro get_id_checks(column, text) %}
    {% set checks = [] %}
    {% set max_length = also_bought.get_dialect_entry('longest_id') %}
    {% set has_bounded_length = column.kind in ['integer', 'other'] or (column.kind == 'number' and column.is_whole) or also_bought.has_short_type(column) %}
    {% if max_length and not has_bounded_length %}
        {% do checks.append({
            'predicate': ('length(' ~ column.sql if column.kind == 'binary' else 'char_length(' ~ text) ~ ') > ' ~ max_length,
            'text': text,
            'remedy': 'An id may have at most ' ~ max_length ~ ' characters on this engine: shorten or hash it.',
        }) %}
    {% endif %}
    {% if column.has_exponents %}
        {% do checks.append({
            'predicate': also_bought.has_exponent(text),
            'text': text,
            'remedy': 'A spreadsheet has rounded this id to scientific notation, which merges different ids. Export it again, with the column as text.',
        }) %}
    {% endif %}
    {{ return(checks) }}
{% endmacro %}


{# A product named P1 cannot be listed in an integer column, so item ids then become text. #}
{% macro has_text_parents(item_column) %}
    {% set items = also_bought.open_input('items') if also_bought.has_input('items') else {'columns': {}} %}
    {% if 'parent_id' not in items.columns %}
        {{ return(false) }}
    {% endif %}
    {% set items = also_bought.profile_input(items) %}
    {% set text = also_bought.read_id_text(items.columns.parent_id, 'parent_id') %}
    {% set id_column = {'kind': 'integer', 'type': 'bigint'} if item_column.kind == 'number' else item_column %}
    {{ return(also_bought.query_input(items, '1 as is_found', 'where ' ~ text ~ ' is not null and ' ~ also_bought.text_to_id(text, id_column)
        ~ ' is null and not coalesce(' ~ also_bought.is_header_row(items) ~ ', false) limit 1') != {}) }}
{% endmacro %}
