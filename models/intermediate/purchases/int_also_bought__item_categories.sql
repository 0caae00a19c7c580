{{ configure_model(key=['item_key', 'category_id'], enabled=has_input('categories')) }}
{% set variants = ref('int_also_bought__variants') if has_input('items') %}

select distinct
    items.item_key,
    categories.category_id
from ({{ select_current_rows('categories', ref('stg_also_bought__categories'), variants) }}) as categories
inner join {{ ref('int_also_bought__items') }} as items on categories.product_id = items.item_id
where categories.outcome = 'used'
