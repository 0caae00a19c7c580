{# Every public list, for its model, express, export and the tests.
   key_column: whose list a row belongs to; none for the whole shop's. listed_column: what the row lists. #}
{% macro get_list_definitions() %}
    {{ return({
        'item_recommendations':      {'key_column': 'item_id', 'listed_column': 'recommended_item_id'},
        'item_neighbors':            {'key_column': 'item_id', 'listed_column': 'recommended_item_id'},
        'bought_together':           {'key_column': 'item_id', 'listed_column': 'recommended_item_id'},
        'user_recommendations':      {'key_column': 'user_id', 'listed_column': 'recommended_item_id', 'setting': 'user_recommendations'},
        'buy_again':                 {'key_column': 'user_id', 'listed_column': 'item_id'},
        'predicted_ratings':         {'key_column': 'user_id', 'listed_column': 'item_id', 'input': 'ratings', 'setting': 'predicted_ratings'},
        'similar_users':             {'key_column': 'user_id', 'listed_column': 'similar_user_id', 'setting': 'similar_users'},
        'item_audiences':            {'key_column': 'item_id', 'listed_column': 'user_id', 'setting': 'audience_size'},
        'trending_items':            {'key_column': none, 'listed_column': 'item_id'},
        'popular_items':             {'key_column': none, 'listed_column': 'item_id'},
        'popular_items_by_category': {'key_column': 'category_id', 'listed_column': 'item_id', 'input': 'categories'},
    }) }}
{% endmacro %}


{% macro is_list_enabled(name) %}
    {% set definition = also_bought.get_list_definitions()[name] %}
    {{ return(
        ('input' not in definition or also_bought.has_input(definition.input))
        and ('setting' not in definition or also_bought.get_setting(definition.setting) not in [none, false])
    ) }}
{% endmacro %}


{% macro get_list_names() %}
    {% set names = [] %}
    {% for name in also_bought.get_list_definitions() if also_bought.is_list_enabled(name) %}
        {% do names.append(name) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{# The enabled lists whose rows are items: {name: definition}. #}
{% macro get_lists_of_items() %}
    {% set lists = {} %}
    {% for name, definition in also_bought.get_list_definitions().items()
        if definition.listed_column.endswith('item_id') and also_bought.is_list_enabled(name) %}
        {% do lists.update({name: definition}) %}
    {% endfor %}
    {{ return(lists) }}
{% endmacro %}


{# configure_model() for a list. #}
{% macro configure_list() %}
    {%- if not execute -%}
        {%- set key_column = also_bought.get_list_definitions()[model.name].key_column -%}
        {{ also_bought.configure_model(
            key=also_bought.get_key_columns(key_column) + ['recommendation_rank'], enabled=also_bought.is_list_enabled(model.name)
        ) }}
    {%- endif -%}
{% endmacro %}
