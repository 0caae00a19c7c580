{{ configure_model(key=['purchaser_key'], indexes=[['user_id'], ['guest_order_id']]) }}

with mentions as (
    select
        user_id,
        guest_order_id,
        outcome
    from {{ ref('int_also_bought__net_purchases') }} as net_purchases
    {%- if has_input('events') %}
    -- A visitor who has only looked gets a key too.
    union all
    select
        user_id,
        null as guest_order_id,
        'event' as outcome
    from (
        {{ select_current_rows('events', ref('stg_also_bought__events'), ref('int_also_bought__variants') if has_input('items')) }}
    ) as events
    where events.outcome = 'used'
    {%- endif %}
),

purchasers as (
    select
        user_id,
        guest_order_id,
        count(case when outcome = 'used' then 1 end) as item_count
    from mentions
    where user_id is not null or guest_order_id is not null
    group by user_id, guest_order_id
),

totals as (
    select
        count(*) as purchaser_count,
        sum(item_count) as purchase_count
    from purchasers
    where item_count > 0
)

select
    {{ as_integer('row_number() over (order by purchasers.user_id, purchasers.guest_order_id)') }} as purchaser_key,
    purchasers.user_id,
    purchasers.guest_order_id,
    {{ as_integer('purchasers.item_count') }} as item_count,
    case
        when purchasers.item_count > {{ get_setting('max_items_per_user') }} then 1
        when totals.purchaser_count >= 1000 and purchasers.item_count * 10 > totals.purchase_count then 1
        else 0
    end as is_shared
from purchasers
cross join totals
