{{ configure_model(key=['popularity_rank'], indexes=[['item_key']]) }}
{% set items = ref('int_also_bought__items') %}
{% set parameters = get_parameters(ref('int_also_bought__parameters')) %}
{# Lists that may hold repeats count them in the shares. #}
{% set times = '' if get_setting('exclude_purchased') else ' * row_count' %}

with item_sales as (
    select
        item_id,
        min(age_days) as latest_age_days,
        {{ sum_binary_fixed(as_double(compute_decay('age_days', parameters))) }} as fixed_purchases,
        {{ sum_binary_fixed(as_double(compute_long_decay('age_days', parameters)) ~ times, 24) }} as fixed_popular,
        {{ sum_binary_fixed(as_double(compute_short_decay('age_days', parameters)) ~ times, 24) }} as fixed_trending
    from {{ ref('int_also_bought__net_purchases') }} as net_purchases
    where outcome = 'used'
    group by item_id
),

candidates as (
    select
        items.item_key as recommended_key,
        items.item_id,
        items.purchasers,
        item_sales.latest_age_days,
        item_sales.fixed_purchases,
        item_sales.fixed_popular,
        item_sales.fixed_trending
    from item_sales
    inner join {{ items }} as items on item_sales.item_id = items.item_id
),

eligible_candidates as (
    {{ select_eligible('candidates', items) }}
),

shares as (
    select
        *,
        fixed_popular / {{ as_double('sum(fixed_popular) over ()') }} as popular_share,
        fixed_trending / {{ as_double('sum(fixed_trending) over ()') }} as trending_share
    from eligible_candidates
)

select
    {{ as_integer('row_number() over (order by fixed_purchases desc, recommended_key)') }} as popularity_rank,
    recommended_key as item_key,
    item_id,
    purchasers,
    latest_age_days,
    fixed_popular,
    fixed_trending,
    popular_share,
    trending_share,
    (popular_share + trending_share) / 2 * count(*) over () as relative_popularity
from shares
