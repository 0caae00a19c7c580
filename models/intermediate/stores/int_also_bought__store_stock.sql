{{ configure_model(key=['store_id', 'item_id'], enabled=is_by_store() and has_input('items'), validate='guard_availability') }}
{# guard_availability() reads the sales. #}
{% do ref('stg_also_bought__sales') %}

with variant_flags as (
    select
        store_id,
        product_id,
        min(is_in_stock) as is_available
    from ({{ select_current_rows('items', ref('stg_also_bought__items'), ref('int_also_bought__variants')) }}) as item_rows
    where outcome = 'used' and is_in_stock is not null
    group by store_id, product_id, item_id
)

select
    store_id,
    product_id as item_id,
    max(is_available) as is_available
from variant_flags
group by store_id, product_id
