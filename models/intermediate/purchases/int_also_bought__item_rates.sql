{{ configure_model(key=['item_key']) }}
{% set sales = ref('int_also_bought__sales_lines') %}
{% set summary = ref('int_also_bought__sales_summary') %}
{% set variants = ref('int_also_bought__variants') if has_input('items') %}
{% set age_days = compute_age_days('occurred_at', summary) %}
{% set past_weeks = get_scalars(summary, {'past_weeks': 'least(4, floor((reference_second - early_second) / 604800) - 1)'}).past_weeks %}

-- The last seven days are week 0. Up to four whole weeks before them give an item's past rate.
with recent_lines as (
    select * from ({{ select_current_rows('sales', sales, variants) }}) as sales
    where
        outcome = 'used' and quantity <> 0 and (user_id is not null or guest_order_id is not null) and {{ past_weeks }} >= 1
        and (quantity < 0 or (occurred_at is not null and {{ age_days }} < 7 * ({{ past_weeks }} + 1)))
),

weekly_purchases as (
    select distinct
        product_id,
        user_id,
        guest_order_id,
        floor({{ age_days }} / 7) as week_index
    from ({{ select_unreturned_lines('recent_lines', has_rows(sales, 'quantity < 0')) }}) as kept_lines
),

weekly_rates as (
    select
        product_id,
        count(case when week_index = 0 then 1 end) as recent_purchasers,
        {{ as_double('count(case when week_index > 0 then 1 end)') }} / greatest({{ past_weeks }}, 1) as expected_purchasers
    from weekly_purchases
    group by product_id
),

reorder_rates as (
    select
        item_key,
        sum(span_seconds) / sum(interval_count) as reorder_seconds
    from {{ ref('int_also_bought__repeat_purchases') }} as repeat_purchases
    where interval_count > 0
    group by item_key
)

select
    items.item_key,
    {{ as_integer('coalesce(weekly_rates.recent_purchasers, 0)') }} as recent_purchasers,
    coalesce(weekly_rates.expected_purchasers, 0) as expected_purchasers,
    reorder_rates.reorder_seconds
from {{ ref('int_also_bought__items') }} as items
left join weekly_rates on items.item_id = weekly_rates.product_id
left join reorder_rates on items.item_key = reorder_rates.item_key
