{{ configure_model(key=['user_id', 'item_key'], indexes=[['purchaser_key', 'item_key']], enabled=has_input('uninterested')) }}
{% set variants = ref('int_also_bought__variants') if has_input('items') %}

select distinct
    marks.user_id,
    items.item_key,
    purchasers.purchaser_key
from ({{ select_current_rows('uninterested', ref('stg_also_bought__uninterested'), variants) }}) as marks
inner join {{ ref('int_also_bought__items') }} as items on marks.product_id = items.item_id
left join {{ ref('int_also_bought__purchasers') }} as purchasers on marks.user_id = purchasers.user_id
where marks.outcome = 'used'
