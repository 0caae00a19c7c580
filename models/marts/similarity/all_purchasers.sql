{{ configure_model(materialized='also_bought_view') }}
{% set items = render_view_source(ref('int_also_bought__item_purchasers')) %}

-- Step 2: how many bought either item. Those who bought both are in each item's count, so they are subtracted once.
select
    pairs.target_item_id,
    pairs.counter_item_id,
    target.purchasers + counter.purchasers - pairs.both_purchasers as all_purchasers,
    pairs.both_purchasers
from {{ render_view_source(ref('also_bought', 'both_items_purchasers')) }} as pairs
inner join {{ items }} as target on pairs.target_item_id = target.item_id
inner join {{ items }} as counter on pairs.counter_item_id = counter.item_id
