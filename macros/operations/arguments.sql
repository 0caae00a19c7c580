{# An operation works from the built tables alone: it takes the last build's inputs and settings in place of vars. #}
{% macro adopt_last_build() %}
    {% set last = also_bought.get_last_build() %}
    {% if not last or not also_bought.find_relation(also_bought.get_stored_relation('also_bought__inputs')) %}
        {% do also_bought.raise_error('there are no lists of this version in ' ~ also_bought.get_stored_relation('build_info').schema
            ~ ' yet. Run dbt run first, or give the also_bought_table_prefix that it had.') %}
    {% endif %}
    {% set settings = {} %}
    {% for name, value in fromjson(last.settings).items() %}
        {% do settings.update({name | replace('also_bought_', '', 1): value}) %}
    {% endfor %}
    {% set inputs = [] %}
    {% for name in also_bought.get_input_definitions() if last.is_demo or 'also_bought_' ~ name in fromjson(last.inputs) %}
        {% do inputs.append(name) %}
    {% endfor %}
    {% do also_bought.get_replay_state().update({'inputs': inputs, 'settings': settings}) %}
{% endmacro %}


{% macro parse_id_argument(label, value, relation, column) %}
    {% set ids = also_bought.parse_ids('the argument ' ~ label, value) %}
    {% if also_bought.get_column(relation, column).kind == 'text' %}
        {% do also_bought.check_integer_ids('the argument ' ~ label, ids, relation, column) %}
    {% endif %}
    {{ return(ids | map('string') | map('trim') | list) }}
{% endmacro %}


{# Compares in the column's own type, so that its index is used. #}
{% macro is_id(relation, column, id) -%}
    {{ column }} = {{ also_bought.text_to_id(also_bought.quote_literal(id), also_bought.get_column(relation, column)) }}
{%- endmacro %}


{# [{id, label}] for the ids that name an item, or a variant of one. Prints a line for each that does not. #}
{% macro find_items(label, value) %}
    {% set items = also_bought.get_stored_relation('int_also_bought__items') %}
    {% set found_items = [] %}
    {% for id in also_bought.parse_id_argument(label, value, items, 'item_id') %}
        {% set is_named = also_bought.is_id(items, 'item_id', id) %}
        {% set row = also_bought.query_first_row(items, also_bought.id_to_text('item_id') ~ ' as id, name', 'where ' ~ is_named
            ~ (' or item_id in (select product_id from ' ~ also_bought.get_stored_relation('int_also_bought__variants') ~ ' where ' ~ is_named ~ ')'
                if also_bought.has_input('items') else '')) %}
        {% if row %}
            {% do found_items.append({'id': row.id, 'label': row.name ~ ' (' ~ row.id ~ ')' if row.name else row.id}) %}
        {% else %}
            {% do print('Item ' ~ id ~ ' is unknown: it is in none of the inputs of the last build, or was left out by a setting.') %}
        {% endif %}
    {% endfor %}
    {{ return(found_items) }}
{% endmacro %}
