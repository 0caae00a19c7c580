{{ config(enabled=has_input('sales')) }}
{% set shown = var('shown', 5) | int %}

with items as (
    select * from {{ ref('int_also_bought__items') }}
    where is_available = 1
),

-- Items that never appear count too, with 0.
appearances as (
    select
        'purchases' as counted_in,
        purchasers as times
    from items
    {%- for list in get_list_names() if list in ['item_recommendations', 'user_recommendations'] %}
    union all
    select
        '{{ list }}' as counted_in,
        count(lists.recommended_item_id) as times
    from items
    left join {{ ref('also_bought', list) }} as lists
        on items.item_id = lists.recommended_item_id and lists.recommendation_rank <= {{ shown }}
    group by items.item_key
    {%- endfor %}
),

ranked as (
    select
        counted_in,
        {{ as_double('times') }} as times,
        {{ as_double('row_number() over (partition by counted_in order by times desc)') }} as row_index,
        count(*) over (partition by counted_in) as items
    from appearances
)

select
    counted_in,
    count(case when times > 0 then 1 end) as items_seen,
    {{ as_double('count(case when times > 0 then 1 end)') }} / count(*) as coverage,
    sum(case when 10 * (row_index - 1) < items then times end) / nullif(sum(times), 0) as top_tenth_share,
    sum((items + 1 - 2 * row_index) * times) / nullif(count(*) * sum(times), 0) as gini
from ranked
group by counted_in
order by counted_in
