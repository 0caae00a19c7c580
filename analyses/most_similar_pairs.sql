{{ config(enabled=has_input('sales')) }}
{% set pairs = var('pairs', 20) | int %}
{% set items = ref('int_also_bought__items') %}

-- Two items that one customer alone bought would score 1.
with best as (
    select
        scores.*,
        target.item_key as target_key,
        target.name as target_name,
        counter.item_key as counter_key,
        counter.name as counter_name
    from {{ ref('also_bought', 'item_similarity_score') }} as scores
    inner join {{ items }} as target on scores.target_item_id = target.item_id
    inner join {{ items }} as counter on scores.counter_item_id = counter.item_id
    where scores.both_purchasers >= {{ get_setting('min_both_purchasers') }}
    order by scores.similarity_score desc, target.item_key asc, counter.item_key asc
    limit {{ pairs }}
)

select
    best.target_item_id,
    best.target_name,
    best.counter_item_id,
    best.counter_name,
    best.similarity_score,
    normalized.similarity_score as normalized_score,
    best.both_purchasers,
    best.all_purchasers
from best
inner join {{ ref('also_bought', 'item_similarity_normalized_score') }} as normalized
    on best.target_item_id = normalized.target_item_id and best.counter_item_id = normalized.counter_item_id
order by best.similarity_score desc, best.target_key asc, best.counter_key asc
