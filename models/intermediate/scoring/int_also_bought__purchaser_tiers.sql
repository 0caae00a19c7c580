{{ configure_model(key=['item_key', 'tier', 'purchaser_key'], enabled=is_list_enabled('item_audiences')) }}
{% set purchases = ref('int_also_bought__purchases') %}
{% set decay = as_double(compute_decay('purchases.age_days', get_parameters(ref('int_also_bought__parameters')))) %}
{% set batch = build_batch_predicate(count_rows(ref('int_also_bought__items')), count_rows(purchases), count_rows(purchases)) %}

-- The top of an audience is users who bought lately and buy much, so they fill an item's first tiers.
with ranked_purchases as (
    select
        purchases.item_key,
        purchases.purchaser_key,
        {{ decay }} as decay,
        row_number() over (
            partition by purchases.item_key
            order by {{ to_fixed_point(decay ~ ' * purchasers.item_count') }} desc, purchases.purchaser_key asc
        ) as activity_rank
    from {{ purchases }} as purchases
    inner join {{ ref('int_also_bought__purchasers') }} as purchasers on purchases.purchaser_key = purchasers.purchaser_key
    where purchases.item_key {{ batch }} and purchases.is_in_history = 1 and purchases.forms_pairs = 1
)

select
    item_key,
    {{ as_integer('ceil(' ~ as_double('activity_rank') ~ ' / ' ~ get_tier_size() ~ ')') }} as tier,
    purchaser_key,
    decay
from ranked_purchases
