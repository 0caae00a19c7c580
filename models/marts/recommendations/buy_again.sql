{{ configure_list() }}
{% set items = ref('int_also_bought__items') %}
{% set summary = ref('int_also_bought__sales_summary') %}

with candidates as (
    select
        repeat_purchases.user_id,
        repeat_purchases.item_key as recommended_key,
        repeat_purchases.fixed_score,
        repeat_purchases.times_bought,
        repeat_purchases.last_bought_at,
        -- The user's mean interval, with the item's as one more. The time since the last purchase has passed
        -- without a reorder, so it adds to the intervals' sum but not to their count.
        case
            when repeat_purchases.interval_count > 0
                then floor((
                    repeat_purchases.span_seconds + {{ compute_age_days('repeat_purchases.last_bought_at', summary) }} * 86400
                    + coalesce(item_rates.reorder_seconds, repeat_purchases.span_seconds / repeat_purchases.interval_count)
                ) / (repeat_purchases.interval_count + 1) / 3600 + 0.500001) * 3600
        end as due_seconds
    from {{ ref('int_also_bought__repeat_purchases') }} as repeat_purchases
    left join {{ ref('int_also_bought__item_rates') }} as item_rates on repeat_purchases.item_key = item_rates.item_key
),

eligible_candidates as (
    {{ select_eligible('candidates', items, exclusions=[(ref('int_also_bought__uninterested') if has_input('uninterested'), 'user_id')]) }}
),

top_candidates as (
    {{ select_top_k('eligible_candidates', 'user_id', get_pool_size(), ['times_bought', 'last_bought_at', 'due_seconds']) }}
),

list_rows as (
    select
        top_candidates.user_id,
        top_candidates.recommendation_rank,
        items.item_id,
        top_candidates.times_bought,
        top_candidates.last_bought_at,
        {{ get_dialect_entry('add_seconds', 'top_candidates.last_bought_at', as_bigint('top_candidates.due_seconds')) }} as due_at
    from top_candidates
    inner join {{ items }} as items on top_candidates.recommended_key = items.item_key
)

{% if is_by_store() -%}
{{ select_store_lists(
    'buy_again', 'list_rows', ['item_id', 'times_bought', 'last_bought_at', 'due_at'], get_setting('list_size'),
    ref('int_also_bought__store_items'), ref('int_also_bought__store_users'),
) }}
{%- else -%}
select * from list_rows
order by user_id, recommendation_rank
{%- endif %}
