{# The last validation before a build replaces anything. #}
{% macro validate_parameters(relation, name) %}
    {% set parameters = also_bought.query_first_row(relation) %}
    {% if parameters.purchases == 0 %}
        {% set outcomes = also_bought.select_sales_outcomes(
            also_bought.select_current_rows(
                'sales',
                also_bought.resolve_relation('int_also_bought__sales_lines'),
                also_bought.resolve_relation('int_also_bought__variants') if also_bought.has_input('items'),
            ),
            also_bought.resolve_relation('int_also_bought__net_purchases'),
            also_bought.resolve_relation('int_also_bought__purchasers'),
        ) %}
        {% do also_bought.raise_error('also_bought_sales has no usable row (' ~ (also_bought.describe_outcomes(outcomes) or 'it is empty')
            ~ '). Check the input, also_bought_sales_columns and the settings that narrow the data.') %}
    {% endif %}
    {% do also_bought.check_pair_rows(parameters.pair_rows, 'items by their purchasers') %}
    {% do also_bought.check_id_settings() %}
    {% do also_bought.check_shared_items(parameters) %}

    {% if parameters.shared_accounts %}
        {% do exceptions.warn('also_bought: ' ~ parameters.shared_accounts ~ ' purchaser(s) look like a shared account or a bot and form no pairs: '
            ~ 'each has more than also_bought_max_items_per_user items, or over a tenth of all purchases. They have is_shared = 1 in '
            ~ also_bought.get_stored_relation('int_also_bought__purchasers') ~ '. List them in also_bought_guest_ids or also_bought_ignored_users.') %}
    {% endif %}
{% endmacro %}


{# A column of line numbers has no value twice. So has a shop of unique pieces, which can link them by tags or categories. #}
{% macro check_shared_items(parameters) %}
    {% if parameters.purchases > 1 and parameters.max_item_purchasers == 1 %}
        {% set message = 'in also_bought_sales, no item has a second purchaser, so no list can hold an item that others also bought. '
            ~ 'Check that column ' ~ (also_bought.get_var('also_bought_sales_columns') or {}).get('item_id', 'item_id')
            ~ ' names the product and not the line, '
            ~ 'or map another in also_bought_sales_columns. Link unique items with also_bought_tags or also_bought_categories.' %}
        {% if parameters.purchases > 50 and also_bought.get_setting('min_both_purchasers') > 1
            and not (also_bought.has_input('tags') or also_bought.has_input('categories')) %}
            {% do also_bought.raise_error(message) %}
        {% endif %}
        {% do exceptions.warn('also_bought: ' ~ message) %}
    {% endif %}
{% endmacro %}


{% macro check_pair_rows(pair_rows, subject) %}
    {% if pair_rows is number and pair_rows > also_bought.get_setting('max_pairs') %}
        {% do also_bought.raise_error('pairing ' ~ subject ~ ' would join ' ~ pair_rows ~ ' rows, more than also_bought_max_pairs ('
            ~ also_bought.get_setting('max_pairs') ~ '). Narrow the data with also_bought_window_days, also_bought_max_items_per_user, '
            ~ 'also_bought_min_purchasers or also_bought_only_categories, or raise also_bought_max_pairs.') %}
    {% endif %}
{% endmacro %}
