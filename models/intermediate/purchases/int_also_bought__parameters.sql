{{ configure_model(validate='validate_parameters') }}
{# validate_parameters() reads these too. #}
{% for name in get_input_names() %}{% do ref('stg_also_bought__' ~ name) %}{% endfor %}
{% do [ref('int_also_bought__sales_lines'), ref('int_also_bought__variants') if has_input('items')] %}

with purchaser_totals as (
    select
        count(case when is_shared = 0 and item_count > 0 then user_id end) as users,
        count(case when is_shared = 0 and item_count > 0 then 1 end) as paired_purchasers,
        {{ as_bigint('coalesce(sum(item_count), 0)') }} as purchases,
        {{ as_bigint('coalesce(sum((1 - is_shared) * item_count), 0)') }} as paired_purchases,
        coalesce(sum((1 - is_shared) * {{ as_double('item_count') }} * (item_count - 1) / 2), 0) as pair_rows,
        count(case when is_shared = 1 then 1 end) as shared_accounts
    from {{ ref('int_also_bought__purchasers') }} as purchasers
),

item_totals as (
    select
        count(case when paired_purchasers > 0 then 1 end) as paired_items,
        max(purchasers) as max_item_purchasers
    from {{ ref('int_also_bought__items') }} as items
),

age_limits as (
    select
        (reference_second - late_second) / 86400 as min_age_days,
        (reference_second - early_second) / 86400 as max_age_days
    from {{ ref('int_also_bought__sales_summary') }} as sales_summary
),

-- Ages are clamped to their 1st and 99th percentiles, so that a wrong date cannot move the mean.
ages as (
    select
        {{ round_to_bigint('1e6 * coalesce(avg(least(greatest(age_days, min_age_days), max_age_days) - min_age_days), 0)') }} / 1e6
            as mean_age_days,
        coalesce(max(net_purchases.age_days), 0) as max_age_days
    from {{ ref('int_also_bought__net_purchases') }} as net_purchases
    cross join age_limits
    where net_purchases.outcome = 'used'
),

densities as (
    select
        purchaser_totals.*,
        item_totals.*,
        {{ as_double('ages.mean_age_days') }} as mean_age_days,
        ages.max_age_days,
        {{ as_double('greatest(paired_purchases, 1)') }} / greatest(purchaser_totals.paired_purchasers, 1) as per_purchaser,
        {{ as_double('greatest(paired_purchases, 1)') }} / greatest(item_totals.paired_items, 1) as per_item
    from purchaser_totals
    cross join item_totals
    cross join ages
),

-- Evidence per pair grows with both densities. Richness runs from 0 (sparse) to 1 (dense).
richnesses as (
    select
        *,
        per_purchaser * sqrt(per_item) as evidence,
        least(1, greatest(0, ln(per_purchaser * sqrt(per_item) / 30) / ln(8))) as richness
    from densities
)

-- Dense data can afford to hold bestsellers back and to decay faster; see docs/methods.md.
select
    users,
    purchases,
    paired_purchasers,
    paired_items,
    paired_purchases,
    pair_rows,
    shared_accounts,
    max_item_purchasers,
    mean_age_days,
    max_age_days,
    {{ as_double('case when max_age_days > 0 then 0.6 else 0.75 end') }} as alpha,
    {{ as_double(round_to_bigint('100 * least(0.1 + 0.6 * richness, 0.3 + 0.1 * ln(per_item))')) }} / 100 as beta,
    {{ as_double(round_to_bigint('100 * (0.05 + 0.25 * richness)')) }} / 100 as gamma,
    {{ as_integer('least(40, greatest(20, floor(1.5 * per_purchaser + 0.5)))') }} as neighbors,
    case
        when mean_age_days > 0 then {{ round_to_bigint('greatest(14, mean_age_days * least(1, greatest(40 / evidence, 0.333)))') }}
        else 0
    end as half_life_days,
    100 as history_size
from richnesses
