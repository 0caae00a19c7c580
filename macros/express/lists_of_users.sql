{# A list of users is not ranked again between builds. It loses the rows that it may no longer hold. #}
{% macro get_user_list_patches(changed_users) %}
    {% set erased_user_ids = '(select user_id from ' ~ changed_users ~ ' where is_erased = 1)' %}
    {% set conditions = {'similar_users': 'user_id in ' ~ erased_user_ids ~ ' or similar_user_id in ' ~ erased_user_ids} %}
    {% if also_bought.is_list_enabled('item_audiences') %}
        {% do conditions.update({'item_audiences': 'user_id in ' ~ erased_user_ids ~ ' or ' ~ also_bought.is_excluded_from_audience()}) %}
    {% endif %}

    {% set patches = [] %}
    {% for name, condition in conditions.items()
        if also_bought.is_list_enabled(name) and also_bought.has_rows(also_bought.get_stored_relation(name) ~ ' as lists', condition) %}
        {% do patches.append(also_bought.get_row_removal_patch(name, condition)) %}
    {% endfor %}
    {{ return(patches) }}
{% endmacro %}


{# Whether the item of an audience row is now unavailable, or its user has bought or declined it. #}
{% macro is_excluded_from_audience() -%}
    {%- set items = also_bought.resolve_relation('int_also_bought__items') -%}
    {%- if also_bought.is_by_store() -%}
        (store_id, item_id) in (
            select offers.store_id, offers.item_id from {{ also_bought.resolve_relation('int_also_bought__store_items') }} as offers
            where offers.is_offered = 0
        ) or
    {% endif -%}
    item_id in (select items.item_id from {{ items }} as items where items.is_available = 0)
    {%- if also_bought.get_setting('exclude_purchased') %}
    or (user_id, item_id) in (
        select bought.user_id, bought.item_id from {{ also_bought.resolve_relation('int_also_bought__net_purchases') }} as bought
        where bought.user_id is not null
    )
    {%- endif %}
    {%- if also_bought.has_input('uninterested') %}
    or (user_id, item_id) in (
        select marks.user_id, items.item_id from {{ also_bought.resolve_relation('int_also_bought__uninterested') }} as marks
        inner join {{ items }} as items on marks.item_key = items.item_key
    )
    {%- endif %}
{%- endmacro %}


{# Removes the rows of a stored list that meet `condition`, and closes the gaps in its ranks. #}
{% macro get_row_removal_patch(name, condition) %}
    {% set stored = also_bought.get_stored_relation(name) %}
    {% set list = also_bought.get_list_definitions()[name] %}
    {% set keys = also_bought.get_key_columns(list.key_column) | join(', ') %}
    {% set stale_keys = also_bought.build_scratch_table(
        'select distinct ' ~ list.key_column ~ ' from ' ~ stored ~ ' as lists where ' ~ condition, {'key': [list.key_column]}
    ) %}
    {% set sql %}
        select
            {{ keys }},
            {{ also_bought.as_integer('row_number() over (partition by ' ~ keys ~ ' order by lists.recommendation_rank)') }} as recommendation_rank,
            {{ list.listed_column }},
            score
        from {{ stored }} as lists
        where {{ also_bought.is_in_relation(list.key_column, stale_keys) }} and not ({{ condition }})
    {% endset %}
    {% do also_bought.override_relation(name, sql) %}
    {{ return(also_bought.make_patch(name, list.key_column, stale_keys)) }}
{% endmacro %}
