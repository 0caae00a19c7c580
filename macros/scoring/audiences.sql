{# The users in one tier of int_also_bought__purchaser_tiers. #}
{% macro get_tier_size() %}
    {{ return([250, 5 * (also_bought.get_setting('audience_size') or 0)] | max) }}
{% endmacro %}


{# How many tiers of each neighbour an item with this many `purchasers` reads: enough to fill its audience,
   even if they hold all of those purchasers, who are excluded. #}
{% macro compute_tier_count(purchasers) -%}
    ceil({{ also_bought.as_double(purchasers ~ ' + ' ~ also_bought.get_setting('audience_size')) }} / {{ also_bought.get_tier_size() }})
{%- endmacro %}


{# The batches of item_audiences. Raises an error past also_bought_max_pairs. #}
{% macro build_audience_batch_predicate(neighbors, items, purchases, store_items, parameters) %}
    {% set max_users = also_bought.get_tier_size() ~ ' * ' ~ also_bought.compute_tier_count('items.purchasers') %}
    {% set joined_rows = also_bought.query_first_row(
        neighbors ~ ' as neighbors inner join ' ~ items ~ ' as items on neighbors.item_key = items.item_key'
            ~ ' inner join ' ~ items ~ ' as recommended on neighbors.recommended_key = recommended.item_key',
        also_bought.as_double('sum(least(recommended.paired_purchasers, ' ~ max_users ~ '))') ~ ' as joined_rows',
        'where neighbors.also_bought_link_rank <= ' ~ parameters.neighbors,
    ).get('joined_rows') or 0 %}
    {% set list_count = also_bought.count_rows(store_items or items) %}
    {% do also_bought.check_pair_rows(joined_rows, 'items with their audiences') %}
    {{ return(also_bought.build_batch_predicate(
        also_bought.count_rows(items),
        joined_rows + list_count * also_bought.get_pool_size(size=also_bought.get_setting('audience_size')),
        4 * also_bought.count_rows(purchases) + list_count,
    )) }}
{% endmacro %}
