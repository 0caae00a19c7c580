{{ configure_list() }}
{% set items = ref('int_also_bought__items') %}

-- How many standard deviations of a Poisson count the last week lies above the item's past rate.
with z_scores as (
    select
        item_key as recommended_key,
        recent_purchasers,
        expected_purchasers,
        {{ to_fixed_point('(recent_purchasers - expected_purchasers) / sqrt(expected_purchasers + 1)') }} as fixed_score
    from {{ ref('int_also_bought__item_rates') }} as item_rates
),

eligible_candidates as (
    {{ select_eligible('z_scores', items) }}
),

list_rows as (
    select
        {{ as_integer('row_number() over (order by candidates.fixed_score desc, candidates.recommended_key asc)') }} as recommendation_rank,
        items.item_id,
        candidates.recent_purchasers,
        candidates.expected_purchasers
    from eligible_candidates as candidates
    inner join {{ items }} as items on candidates.recommended_key = items.item_key
    where candidates.fixed_score >= 3e9 and items.purchasers > 0
)

{% if is_by_store() -%}
{{ select_store_lists(
    'trending_items', 'list_rows', ['item_id', 'recent_purchasers', 'expected_purchasers'], get_setting('list_size'),
    ref('int_also_bought__store_items'),
) }}
{%- else -%}
select * from list_rows
where recommendation_rank <= {{ get_setting('list_size') }}
order by recommendation_rank
{%- endif %}
