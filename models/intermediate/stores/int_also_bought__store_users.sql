{{ configure_model(key=['purchaser_key', 'store_id'], indexes=[['user_id']], enabled=is_by_store()) }}

select distinct
    store_purchases.store_id,
    purchasers.purchaser_key,
    purchasers.user_id
from {{ ref('int_also_bought__store_purchases') }} as store_purchases
inner join {{ ref('int_also_bought__purchasers') }} as purchasers on store_purchases.purchaser_key = purchasers.purchaser_key
where purchasers.user_id is not null
