{{ configure_list() }}
-- noqa: disable=LT02
{% set items = ref('int_also_bought__items') %}
{% set store_items = ref('int_also_bought__store_items') if is_by_store() %}
{% set categories = ref('int_also_bought__item_categories') if has_input('categories') %}
{% set keys = get_key_columns('item_key') %}
{# A list may take fallback rows from each of its item's categories, and from all items. #}
{% set fallback_tiers = 1 + (count_rows(categories) / (count_rows(items) or 1) if categories else 0) %}
{% set batch = build_batch_predicate(count_rows(items), count_rows(store_items or items) * fallback_tiers * get_pool_size(true)) %}

with scored_rows as (
    select * from {{ ref('int_also_bought__curated_item_scores' if is_curated() else 'int_also_bought__item_scores') }} as item_scores
    where item_key {{ batch }}
),

list_items as (
    select * from {{ store_items or items }} as items
    where item_key {{ batch }}
),

-- An item is not in its own list.
excluded_items as (
    select
        {{ qualify_columns('list_items', keys) }},
        list_items.item_key as recommended_key
    from list_items
    {%- if has_input('rules') %}
    union all
    select
        {{ qualify_columns('list_items', keys) }},
        effects.recommended_key
    from list_items
    inner join {{ ref('int_also_bought__rule_effects') }} as effects on list_items.item_key = effects.item_key
    where effects.is_blocked = 1{{ ' and (effects.store_id is null or effects.store_id = list_items.store_id)' if store_items }}
    {%- endif %}
),

{{ define_fallback_items(
    'item_key', 'list_items', 'scored_rows', 'excluded_items', store_items or ref('int_also_bought__popularity'),
    categories, ref('int_also_bought__category_popularity') if categories,
) }},

filled_rows as (
    select
        {{ qualify_columns('scored_rows', keys + (['pin_rank'] if is_curated() else [])) }},
        scored_rows.recommendation_rank,
        scored_rows.recommended_key,
        {{ from_fixed_point('scored_rows.fixed_score') }} as score,
        {{ mark_pins(get_link_reason('scored_rows.is_by_tags')) }} as reason,
        scored_rows.both_count
    from scored_rows
    union all
    select
        {{ qualify_columns('fallback_items', keys) }},
        {%- if is_curated() %}
        null as pin_rank,
        {%- endif %}
        fallback_items.recommendation_rank,
        fallback_items.recommended_key,
        null as score,
        fallback_items.reason,
        null as both_count
    from fallback_items
),

list_rows as (
    {{ select_final_rows('filled_rows', 'item_key', ['both_count'], categories) if is_curated() else 'select * from filled_rows' }}
)

select
    {%- if store_items %}
    list_rows.store_id,
    {%- endif %}
    items.item_id,
    list_rows.recommendation_rank,
    recommended.item_id as recommended_item_id,
    list_rows.score,
    list_rows.reason,
    list_rows.both_count as both_purchasers
from list_rows
inner join {{ items }} as items on list_rows.item_key = items.item_key
inner join {{ items }} as recommended on list_rows.recommended_key = recommended.item_key
order by {{ qualify_columns('list_rows', keys) }}, list_rows.recommendation_rank
