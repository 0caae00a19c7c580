{{ configure_model(key=['order_key', 'item_key']) }}
{% set sales = ref('int_also_bought__sales_lines') %}
{% set variants = ref('int_also_bought__variants') if has_input('items') %}
{% set purchasers = ref('int_also_bought__purchasers') %}
{% set summary = ref('int_also_bought__sales_summary') %}

with sales_lines as (
    select *
    from ({{ select_current_rows('sales', sales, variants) }}) as sales
    where
        outcome = 'used' and quantity <> 0 and (user_id is not null or guest_order_id is not null)
        and {{ get_scalars(summary, ['has_orders']).has_orders }} = 1
),

kept_lines as (
    {{ select_unreturned_lines('sales_lines', has_rows(sales, 'quantity < 0')) }}
),

order_items as (
    select distinct
        coalesce(users.purchaser_key, guests.purchaser_key) as purchaser_key,
        kept_lines.order_id,
        items.item_key
    from kept_lines
    inner join {{ ref('int_also_bought__items') }} as items on kept_lines.product_id = items.item_id
    left join {{ purchasers }} as users on kept_lines.user_id = users.user_id
    left join {{ purchasers }} as guests on kept_lines.guest_order_id = guests.guest_order_id
    where
        kept_lines.order_id is not null
        and {{ is_in_window(compute_age_days('kept_lines.occurred_at', summary)) }}
        and {{ 'items.purchasers > 0' if get_setting('min_purchasers') > 1 else 'true' }}
),

-- An order is a purchaser and an order_id, since shops reuse order numbers.
orders as (
    select
        purchaser_key,
        order_id,
        {{ as_integer('row_number() over (order by purchaser_key, order_id)') }} as order_key
    from order_items
    group by purchaser_key, order_id
    having count(*) <= {{ get_setting('max_items_per_user') }}
)

select
    orders.order_key,
    order_items.item_key,
    orders.purchaser_key,
    1 as forms_pairs
from order_items
inner join orders on order_items.purchaser_key = orders.purchaser_key and order_items.order_id = orders.order_id
order by orders.order_key
