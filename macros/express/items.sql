{# The items that were available at the last build or express run and no longer are, or have become another's variant.
   None if there is no such item. #}
{% macro find_withdrawn_items() %}
    {% if not also_bought.has_input('items') %}
        {{ return(none) }}
    {% endif %}
    {% set default_availability = also_bought.get_default_availability(also_bought.resolve_relation('stg_also_bought__items')) %}
    {% set sql %}
        select items.item_key, items.item_id
        from {{ also_bought.get_stored_relation('int_also_bought__items') }} as items
        left join {{ also_bought.resolve_relation('int_also_bought__products') }} as products on items.item_id = products.item_id
        left join {{ also_bought.resolve_relation('int_also_bought__variants') }} as variants on items.item_id = variants.item_id
        where items.is_available = 1 and (coalesce(products.is_available, {{ default_availability }}) = 0 or variants.product_id <> items.item_id)
    {% endset %}
    {% set withdrawn_items = also_bought.build_scratch_table(sql, {'key': ['item_key'], 'indexes': [['item_id']]}) %}
    {{ return(withdrawn_items if also_bought.count_rows(withdrawn_items) else none) }}
{% endmacro %}


{% macro get_item_patches(withdrawn_items) %}
    {% set max_key = also_bought.get_upper_bound(also_bought.get_stored_relation('int_also_bought__items'), 'item_key') %}
    {% set items = also_bought.extend_items(withdrawn_items) %}
    {% if not withdrawn_items and not also_bought.has_rows(items, 'item_key > ' ~ max_key) %}
        {{ return([]) }}
    {% endif %}

    {% set patches = [also_bought.make_patch('int_also_bought__items')] %}
    {% if withdrawn_items %}
        {% do patches.extend(also_bought.get_popularity_patches(withdrawn_items)) %}
    {% endif %}
    {% do patches.extend(also_bought.get_neighbor_patches(withdrawn_items, max_key)) %}

    {# item_neighbors has been patched with the neighbours. Without a withdrawal, only new items need a list. #}
    {% for name, list in also_bought.get_lists_of_items().items() if list.key_column == 'item_id' and name != 'item_neighbors' %}
        {% set stale_items = also_bought.find_stale_items(name, 'item_id', list.listed_column, withdrawn_items, max_key) %}
        {% do also_bought.replay_for_items(name, stale_items) %}
        {% do patches.append(also_bought.make_patch(name, 'item_id', stale_items)) %}
    {% endfor %}
    {{ return(patches) }}
{% endmacro %}


{# The stored items keep their keys, and new ones follow. Unless every list is ranked again, which `is_current` says,
   no item becomes available. #}
{% macro extend_items(withdrawn_items, is_current=false) %}
    {% set stored, current = also_bought.get_stored_relation('int_also_bought__items'), also_bought.resolve_relation('int_also_bought__items') %}
    {% set is_withdrawn = also_bought.is_in_relation('known.item_key', withdrawn_items, 'item_key') if withdrawn_items else 'false' %}
    {% set sql %}
        select
            known.item_key,
            known.item_id,
            known.name,
            {%- if is_current %}
            coalesce(current_items.is_available, 0) as is_available,
            coalesce(current_items.purchasers, 0) as purchasers,
            {%- else %}
            case when {{ is_withdrawn }} then 0 else known.is_available end as is_available,
            known.purchasers,
            {%- endif %}
            known.paired_purchasers
        from {{ stored }} as known
        left join {{ current }} as current_items on known.item_id = current_items.item_id
        union all
        select
            {{ also_bought.as_integer(also_bought.get_upper_bound(stored, 'item_key') ~ ' + row_number() over (order by item_key)') }},
            item_id, name, {{ 'is_available, purchasers' if is_current else '0, 0' }}, 0
        from {{ current }} as current_items
        where not exists (select 1 from {{ stored }} as known where known.item_id = current_items.item_id)
    {% endset %}
    {{ return(also_bought.override_relation('int_also_bought__items', sql)) }}
{% endmacro %}


{# The items past `max_key`, and those whose rows in a stored model list a withdrawn item. #}
{% macro find_stale_items(name, key_column, listed_column, withdrawn_items, max_key) %}
    {% set sql %}
        select item_key, item_id
        from {{ also_bought.resolve_relation('int_also_bought__items') }}
        where item_key > {{ max_key }}
        {%- if withdrawn_items %}
            or {{ key_column }} in (
                select lists.{{ key_column }}
                from {{ also_bought.get_stored_relation(name) }} as lists
                inner join {{ withdrawn_items }} as withdrawn_items on lists.{{ listed_column }} = withdrawn_items.{{ key_column }}
            )
        {%- endif %}
    {% endset %}
    {{ return(also_bought.build_scratch_table(sql, {'key': ['item_key'], 'indexes': [['item_id']]})) }}
{% endmacro %}


{# Rebuilds a model, even a frozen one, with these items in place of its batches. #}
{% macro replay_for_items(name, items) %}
    {% set state = also_bought.get_replay_state() %}
    {% do state.update({'key_filter': 'in (select stale_items.item_key from ' ~ items ~ ' as stale_items)'}) %}
    {% set relation = also_bought.override_relation(name, also_bought.render_model(name)) %}
    {% do state.pop('key_filter') %}
    {{ return(relation) }}
{% endmacro %}


{# A neighbour's weight depends on every item's nearest items, so the stored ones join the new ones. #}
{% macro get_neighbor_patches(withdrawn_items, max_key) %}
    {% set name = 'int_also_bought__nearest_items' %}
    {% set stale_items = also_bought.find_stale_items(name, 'item_key', 'recommended_key', withdrawn_items, max_key) %}
    {% do also_bought.override_relation(name, 'select * from ' ~ also_bought.replay_for_items(name, stale_items) ~ ' union all select * from '
        ~ also_bought.get_stored_relation(name) ~ ' where not ' ~ also_bought.is_in_relation('item_key', stale_items)) %}
    {{ return([
        also_bought.make_patch(name, 'item_key', stale_items),
        also_bought.make_patch('int_also_bought__neighbors', 'item_key', stale_items),
        also_bought.make_patch('item_neighbors', 'item_id', stale_items),
    ]) }}
{% endmacro %}


{# The popular items close the gaps. Their lists are small, and are replaced whole. #}
{% macro get_popularity_patches(withdrawn_items) %}
    {% set sql %}
        select
            {{ also_bought.as_integer('row_number() over (order by popularity.popularity_rank)') }} as popularity_rank,
            item_key, item_id, purchasers, latest_age_days, fixed_popular, fixed_trending,
            popular_share, trending_share, relative_popularity
        from {{ also_bought.get_stored_relation('int_also_bought__popularity') }} as popularity
        where not {{ also_bought.is_in_relation('item_key', withdrawn_items) }}
    {% endset %}
    {% do also_bought.override_relation('int_also_bought__popularity', sql) %}

    {% set patches = [also_bought.make_patch('int_also_bought__popularity')]
        + ([also_bought.make_patch('int_also_bought__popular_scores')] if also_bought.get_setting('user_recommendations') else []) %}
    {% for name, list in also_bought.get_lists_of_items().items() if list.key_column not in ['item_id', 'user_id'] %}
        {% do patches.append(also_bought.make_patch(name)) %}
    {% endfor %}
    {{ return(patches) }}
{% endmacro %}
