{{ configure_model(key=['item_key', 'recommended_key']) }}
{% set nearest = ref('int_also_bought__nearest_items') %}
{% set popularity = ref('int_also_bought__popularity') %}
{% set item_weights = ref('int_also_bought__item_weights') %}
{% set parameters = get_parameters(ref('int_also_bought__parameters')) %}

{% if get_similarity().is_walk -%}
with item_totals as (
    select
        item_key,
        source_key,
        {{ from_fixed_point('sum(fixed_score)') }} as kept_score,
        case when count(*) = {{ parameters.neighbors }} then min(fixed_score) else 0 end as fixed_cut_score
    from {{ nearest }} as nearest
    where recommendation_rank <= {{ parameters.neighbors }}
    group by item_key, source_key
),

-- The divisor lies between the kept scores' sum and the weight of all the item's purchases, which is its pair with
-- itself. So an item whose few links explain little of its sales gets smaller weights.
shares as (
    select
        nearest.item_key,
        nearest.source_key,
        nearest.recommendation_rank,
        nearest.recommended_key,
        nearest.is_by_tags,
        {{ as_double('item_totals.fixed_cut_score') }} / nearest.fixed_score as cut_ratio,
        {{ from_fixed_point('nearest.fixed_score') }}
        / sqrt(item_totals.kept_score * coalesce(nullif(item_weights.own_weight, 0), item_totals.kept_score)) as item_share
    from {{ nearest }} as nearest
    inner join item_totals on nearest.item_key = item_totals.item_key and nearest.source_key = item_totals.source_key
    left join {{ item_weights }} as item_weights on nearest.item_key = item_weights.item_key
),

inflows as (
    select
        source_key,
        recommended_key,
        {{ sum_binary_fixed('item_share') }} as total
    from shares
    where recommendation_rank <= {{ parameters.neighbors }}
    group by source_key, recommended_key
),

-- The weight falls with the recommended item's inflow, and rises with its popularity.
-- One that never sold, and is here by its tags, counts as average.
weights as (
    select
        shares.*,
        shares.item_share
        / power(coalesce(nullif({{ from_binary_fixed('inflows.total') }}, 0), shares.item_share), {{ as_double(parameters.gamma) }})
        * power(coalesce(popularity.relative_popularity, 1), {{ as_double(get_setting('popularity_weight')) }}) as weight
    from shares
    left join inflows on shares.source_key = inflows.source_key and shares.recommended_key = inflows.recommended_key
    left join {{ popularity }} as popularity on shares.recommended_key = popularity.item_key
),

links as (
    select
        *,
        {{ to_fixed_point('weight') }} as fixed_weight
    from weights
)
{%- else -%}
with links as (
    select
        *,
        fixed_score as fixed_weight,
        {{ as_double(0) }} as cut_ratio
    from {{ nearest }} as nearest
)
{%- endif %}

-- Most neighbours have both kinds of link. With the two in one row, a purchase joins each neighbour once.
select
    item_key,
    recommended_key,
    {%- for name in get_link_sources() %}
    {%- for column in ['fixed_weight', 'cut_ratio', 'recommendation_rank'] %}
    max(case when source_key = {{ get_source_keys()[name] }} then {{ column }} end)
        as {{ name }}_{{ column | replace('recommendation', 'link') }},
    {%- endfor %}
    {%- endfor %}
    max(is_by_tags) as is_by_tags
from links
group by item_key, recommended_key
order by item_key
