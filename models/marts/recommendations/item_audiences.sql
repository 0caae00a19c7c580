{{ configure_list() }}
{% set items = ref('int_also_bought__items') %}
{% set purchases = ref('int_also_bought__purchases') %}
{% set purchasers = ref('int_also_bought__purchasers') %}
{% set parameters = get_parameters(ref('int_also_bought__parameters')) %}
{% set neighbors = ref('int_also_bought__neighbors') %}
{% set purchaser_tiers = ref('int_also_bought__purchaser_tiers') %}
{% set store_items = ref('int_also_bought__store_items') if is_by_store() %}
{% set size = get_pool_size(size=get_setting('audience_size')) %}
{% set batch = build_audience_batch_predicate(neighbors, items, purchases, store_items, parameters) %}

-- A bestseller is the neighbour of many items, so each reads only the first tiers of its purchasers.
with item_tiers as (
    {{ get_dialect_entry('select_lookup') }}
        items.item_key,
        tiers.tier
    from {{ items }} as items
    inner join (select distinct tier from {{ purchaser_tiers }}) as tiers on tiers.tier <= {{ compute_tier_count('items.purchasers') }}
    where items.item_key {{ batch }}
),

-- Whoever bought an item's neighbours lately is likely to want the item.
candidates as (
    select
        neighbors.item_key as recommended_key,
        purchases.purchaser_key,
        {{ as_bigint('sum(floor(purchases.decay * neighbors.also_bought_fixed_weight + 0.5))') }} as fixed_score
    from item_tiers
    inner join {{ neighbors }} as neighbors on item_tiers.item_key = neighbors.item_key
    inner join {{ purchaser_tiers }} as purchases on neighbors.recommended_key = purchases.item_key and item_tiers.tier = purchases.tier
    where neighbors.item_key {{ batch }} and neighbors.also_bought_link_rank <= {{ parameters.neighbors }}
    group by neighbors.item_key, purchases.purchaser_key
),

eligible_candidates as (
    {{ select_eligible('candidates', items, exclusions=[
        (purchases if get_setting('exclude_purchased'), 'purchaser_key'),
        (ref('int_also_bought__uninterested') if has_input('uninterested'), 'purchaser_key'),
    ]) }}
),

-- Here the item has the list, and the user is listed.
audience_candidates as (
    select
        recommended_key as item_key,
        purchaser_key as recommended_key,
        fixed_score
    from eligible_candidates
    where fixed_score > 0
),

top_candidates as (
    {{ select_top_k(
        'audience_candidates', 'item_key', size,
        max_fixed_score=get_max_link_weight(neighbors) * parameters.neighbors if can_query(), max_key=count_rows(purchasers),
    ) }}
),

list_rows as (
    select
        items.item_id,
        top_candidates.recommendation_rank,
        purchasers.user_id,
        {{ from_fixed_point('top_candidates.fixed_score') }} as score
    from top_candidates
    inner join {{ items }} as items on top_candidates.item_key = items.item_key
    inner join {{ purchasers }} as purchasers on top_candidates.recommended_key = purchasers.purchaser_key
)

{% if store_items -%}
{{ select_store_lists(
    'item_audiences', 'list_rows', ['user_id', 'score'], get_setting('audience_size'),
    store_items, ref('int_also_bought__store_users'),
) }}
{%- else -%}
select * from list_rows
order by item_id, recommendation_rank
{%- endif %}
