{{ configure_model(materialized='also_bought_view') }}
{% set items = render_view_source(ref('int_also_bought__item_purchasers')) %}

-- Step 1: how many purchasers bought both items. int_also_bought__item_pairs stores that self-join.
select
    target.item_id as target_item_id,
    counter.item_id as counter_item_id,
    pairs.both_count as both_purchasers
from {{ render_view_source(ref('int_also_bought__item_pairs')) }} as pairs
inner join {{ items }} as target on pairs.target_key = target.item_key
inner join {{ items }} as counter on pairs.counter_key = counter.item_key
