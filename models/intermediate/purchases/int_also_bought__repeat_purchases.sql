{{ configure_model(key=['user_id', 'item_key']) }}
{% set items = ref('int_also_bought__items') %}
{% set sales = ref('int_also_bought__sales_lines') %}
{% set summary = ref('int_also_bought__sales_summary') %}
{% set variants = ref('int_also_bought__variants') if has_input('items') %}
{% set decay = compute_decay(compute_age_days('bought_at', summary), get_parameters(ref('int_also_bought__parameters'))) %}
{% set has_occasions = has_rows(summary, 'has_orders = 1 or newest_at is not null') %}
{% do log_info('buy_again is empty: the sales have neither order_id nor occurred_at.') if not has_occasions %}

with repeated_purchases as (
    {{ get_dialect_entry('select_lookup') }}
        net_purchases.user_id,
        net_purchases.item_id,
        items.item_key
    from {{ ref('int_also_bought__net_purchases') }} as net_purchases
    inner join {{ items }} as items on net_purchases.item_id = items.item_id
    where net_purchases.outcome = 'used' and net_purchases.row_count > 1 and {{ 'true' if has_occasions else 'false' }}
),

sales_lines as (
    select
        sales.user_id,
        sales.guest_order_id,
        sales.item_id,
        repeated_purchases.item_key,
        sales.order_id,
        sales.occurred_at,
        sales.quantity
    from ({{ select_current_rows('sales', sales, variants) }}) as sales
    inner join repeated_purchases on sales.user_id = repeated_purchases.user_id and sales.product_id = repeated_purchases.item_id
    where sales.outcome = 'used' and sales.quantity <> 0
),

-- An exchange is one purchase, not two.
kept_lines as (
    {{ select_unreturned_lines('sales_lines', has_rows(sales, 'quantity < 0')) }}
),

dated_lines as (
    select
        kept_lines.user_id,
        kept_lines.item_key,
        kept_lines.order_id,
        case
            when kept_lines.occurred_at > sales_summary.newest_at then sales_summary.newest_at
            else kept_lines.occurred_at
        end as bought_at
    from kept_lines
    cross join {{ summary }} as sales_summary
    where {{ is_in_window(compute_age_days('kept_lines.occurred_at', summary)) }}
),

-- An occasion is an order or, for lines without one, a day.
occasions as (
    select
        user_id,
        item_key,
        max(bought_at) as bought_at
    from dated_lines
    group by user_id, item_key, order_id, case when order_id is null then cast(bought_at as date) end
)

select
    user_id,
    item_key,
    {{ as_bigint('sum(' ~ to_fixed_point(decay) ~ ')') }} as fixed_score,
    count(*) as times_bought,
    max(bought_at) as last_bought_at,
    greatest(count(bought_at) - 1, 0) as interval_count,
    {{ to_epoch_seconds('max(bought_at)') }} - {{ to_epoch_seconds('min(bought_at)') }} as span_seconds
from occasions
group by user_id, item_key
having count(*) > 1
