{{ configure_list() }}
-- noqa: disable=LT02
{% set item_ids = render_lookup(ref('int_also_bought__items'), 'item_key, item_id') %}
{% set histories = ref('int_also_bought__histories') %}
{% set purchasers = ref('int_also_bought__purchasers') %}
{% set categories = ref('int_also_bought__item_categories') if has_input('categories') %}
{% set keys = get_key_columns('purchaser_key') %}
{% set parameters = get_parameters(ref('int_also_bought__parameters')) %}
{% set batch = build_user_batch_predicate(histories, purchasers, ref('int_also_bought__neighbors'), parameters) %}

with scored_rows as (
    select * from {{ ref('int_also_bought__curated_user_scores' if is_curated() else 'int_also_bought__user_scores') }} as user_scores
    where purchaser_key {{ batch }}
),

-- Guests get no list.
users as (
    select * from {{ ref('int_also_bought__store_users') if is_by_store() else purchasers }} as purchasers
    where purchaser_key {{ batch }} and user_id is not null
),

excluded_items as (
    {{ select_excluded_items(ref('int_also_bought__purchases'), ref('int_also_bought__uninterested') if has_input('uninterested'), batch) }}
),
{% if categories %}
user_categories as (
    select distinct
        histories.purchaser_key,
        categories.category_id
    from {{ histories }} as histories
    inner join {{ categories }} as categories on histories.item_key = categories.item_key
    where histories.purchaser_key {{ batch }}
),
{% endif %}
{{ define_fallback_items(
    'purchaser_key', 'users', 'scored_rows', 'excluded_items',
    ref('int_also_bought__store_items' if is_by_store() else 'int_also_bought__popularity'),
    'user_categories', ref('int_also_bought__category_popularity') if categories,
) }},

-- A scored row takes the reason of the source that added most.
filled_rows as (
    select
        {{ qualify_columns('scored_rows', keys + (['pin_rank'] if is_curated() else [])) }},
        scored_rows.recommendation_rank,
        scored_rows.recommended_key,
        {{ from_fixed_point('scored_rows.fixed_score') }} as score,
        {{ mark_pins(get_source_reason('scored_rows.source_key', 'links.is_by_tags' if uses_tags() else 0)) }} as reason,
        scored_rows.because_key
    from scored_rows
    {%- if uses_tags() %}
    left join {{ ref('int_also_bought__neighbors') }} as links
        on scored_rows.because_key = links.item_key and scored_rows.recommended_key = links.recommended_key
    {%- endif %}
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
        null as because_key
    from fallback_items
),

list_rows as (
    {{ select_final_rows('filled_rows', 'purchaser_key', ['because_key'], categories) if is_curated() else 'select * from filled_rows' }}
)

select
    {%- if is_by_store() %}
    list_rows.store_id,
    {%- endif %}
    users.user_id,
    list_rows.recommendation_rank,
    recommended.item_id as recommended_item_id,
    list_rows.score,
    list_rows.reason,
    because.item_id as because_of_item_id
from list_rows
inner join users on {{ match_columns_of('list_rows', 'users', keys) }}
inner join {{ item_ids }} as recommended on list_rows.recommended_key = recommended.item_key
left join {{ item_ids }} as because on list_rows.because_key = because.item_key
