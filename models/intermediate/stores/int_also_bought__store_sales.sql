{{ configure_model(key=['store_id', 'item_key'], enabled=is_by_store()) }}
{% set decay = compute_decay('age_days', get_parameters(ref('int_also_bought__parameters'))) %}

select
    store_id,
    item_key,
    {{ as_integer('sum(is_counted)') }} as purchasers,
    {{ sum_binary_fixed('is_counted * ' ~ as_double(decay)) }} as fixed_purchases
from {{ ref('int_also_bought__store_purchases') }} as store_purchases
group by store_id, item_key
