{{ configure_model(key=['store_id', 'purchaser_key', 'item_key'], enabled=is_by_store()) }}
{% set purchasers = ref('int_also_bought__purchasers') %}
{% set variants = ref('int_also_bought__variants') if has_input('items') %}

with store_lines as (
    select distinct
        sales.store_id,
        coalesce(users.purchaser_key, guests.purchaser_key) as purchaser_key,
        items.item_key
    from ({{ select_current_rows('sales', ref('int_also_bought__sales_lines'), variants) }}) as sales
    inner join {{ ref('int_also_bought__items') }} as items on sales.product_id = items.item_id
    left join {{ purchasers }} as users on sales.user_id = users.user_id
    left join {{ purchasers }} as guests on sales.guest_order_id = guests.guest_order_id
    where sales.outcome = 'used' and sales.quantity > 0 and sales.store_id is not null
)

select
    store_lines.store_id,
    store_lines.purchaser_key,
    store_lines.item_key,
    purchases.age_days,
    greatest(purchases.is_in_history, purchases.forms_pairs) as is_counted
from store_lines
inner join {{ ref('int_also_bought__purchases') }} as purchases
    on store_lines.purchaser_key = purchases.purchaser_key and store_lines.item_key = purchases.item_key
