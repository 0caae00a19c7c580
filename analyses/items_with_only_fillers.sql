{{ config(enabled=has_input('sales')) }}

with lists as (
    select
        item_id,
        count(*) as row_count,
        count(score) as scored_count
    from {{ ref('also_bought', 'item_recommendations') }}
    group by item_id
)

select
    items.item_id,
    items.name,
    items.is_available,
    items.paired_purchasers as customers,
    coalesce(lists.row_count, 0) as fillers,
    case
        when items.paired_purchasers = 0 then 'no_customers'
        when items.paired_purchasers < {{ get_setting('min_both_purchasers') }} then 'too_few_customers'
        else 'no_eligible_pair'
    end as cause
from {{ ref('int_also_bought__items') }} as items
left join lists on items.item_id = lists.item_id
where coalesce(lists.scored_count, 0) = 0
order by items.paired_purchasers desc, items.item_key asc
