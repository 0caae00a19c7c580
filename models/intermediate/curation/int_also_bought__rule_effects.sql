{{ configure_model(indexes=[['item_key', 'recommended_key']], enabled=has_input('rules')) }}
{% set items = ref('int_also_bought__items') %}

-- The boosts of one id multiply. A product takes the largest of its variants', so that ten sizes are not ten boosts.
with variant_effects as (
    select
        store_id,
        item_id,
        recommended_item_id,
        max(case when action = 'block' then 1 else 0 end) as is_blocked,
        {{ from_binary_fixed(sum_binary_fixed("ln(case when action = 'boost' then value end)", 44), 44) }} as log_boost,
        min(case when action = 'pin' then value end) as pin_rank
    from {{ ref('int_also_bought__rules') }} as rules
    group by store_id, item_id, recommended_item_id, given_item_id, given_recommended_item_id
)

select
    effects.store_id,
    coalesce(items.item_key, 0) as item_key,
    recommended.item_key as recommended_key,
    max(effects.is_blocked) as is_blocked,
    -- To six decimals, from 0.001 to 1000.
    least(greatest(floor(1e6 * exp(least(greatest(coalesce(max(effects.log_boost), 0), -7), 7)) + 0.5), 1e3), 1e9) / 1e6 as boost,
    {{ as_integer('min(effects.pin_rank)') }} as pin_rank
from variant_effects as effects
inner join {{ items }} as recommended on effects.recommended_item_id = recommended.item_id
left join {{ items }} as items on effects.item_id = items.item_id
where effects.item_id is null or items.item_key is not null
group by effects.store_id, items.item_key, recommended.item_key
