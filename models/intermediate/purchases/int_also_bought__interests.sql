{{ configure_model(key=['purchaser_key', 'item_key'], enabled=has_input('events') and get_setting('user_recommendations')) }}
{% set variants = ref('int_also_bought__variants') if has_input('items') %}

-- Looking at an item twice is one interest, as strong as the strongest event and as recent as the latest.
with interests as (
    select
        purchasers.purchaser_key,
        items.item_key,
        min({{ compute_age_days('events.occurred_at', ref('int_also_bought__sales_summary')) }}) as age_days,
        max(events.event_weight) as event_weight
    from ({{ select_current_rows('events', ref('stg_also_bought__events'), variants) }}) as events
    inner join {{ ref('int_also_bought__purchasers') }} as purchasers on events.user_id = purchasers.user_id
    inner join {{ ref('int_also_bought__items') }} as items on events.product_id = items.item_id
    where events.outcome = 'used'
    group by purchasers.purchaser_key, items.item_key
),

ranked_interests as (
    select
        interests.*,
        row_number() over (
            partition by interests.purchaser_key order by interests.age_days asc, interests.event_weight desc, interests.item_key asc
        ) as row_index
    from interests
    where not exists (
        select 1 from {{ ref('int_also_bought__purchases') }} as purchases
        where purchases.purchaser_key = interests.purchaser_key and purchases.item_key = interests.item_key
    )
)

select
    purchaser_key,
    item_key,
    age_days,
    event_weight
from ranked_interests
where row_index <= {{ get_parameters(ref('int_also_bought__parameters')).history_size }}
