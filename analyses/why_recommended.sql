{{ config(enabled=has_input('sales') and get_setting('user_recommendations')) }}
{% set user = var('user', 'c01') %}
{% set item = var('item', none) %}
{% set items = ref('int_also_bought__items') %}
{% set keys = get_source_keys() %}

with list_rows as (
    select * from {{ filter_by_store(ref('also_bought', 'user_recommendations'), var('store', '')) }} as lists
    where {{ is_id_in('user_id', [user]) }} and {{ 'true' if item is none else is_id_in('recommended_item_id', [item]) }}
),

histories as (
    select histories.*
    from {{ ref('int_also_bought__purchasers') }} as purchasers
    inner join {{ ref('int_also_bought__histories') }} as histories on purchasers.purchaser_key = histories.purchaser_key
    where {{ is_id_in('purchasers.user_id', [user]) }}
),

votes as (
    {%- for name in get_link_sources() %}
    select
        neighbor.recommended_key,
        {{ get_source_reason(keys[name], 'neighbor.is_by_tags') }} as source_name,
        history.item_key as bought_key,
        {{ as_double('history.' ~ name ~ '_weight') }} as decay,
        {{ from_fixed_point('neighbor.' ~ name ~ '_fixed_weight') }} as vote,
        {{ round_to_bigint('history.' ~ name ~ '_weight * neighbor.' ~ name ~ '_fixed_weight') }} as fixed_contribution
    from histories as history
    inner join {{ ref('int_also_bought__neighbors') }} as neighbor on history.item_key = neighbor.item_key
    where history.{{ name }}_weight is not null and {{ is_within_cut(name, get_parameters(ref('int_also_bought__parameters'))) }}
    union all
    {%- endfor %}
    select
        item_key as recommended_key,
        'buy_again' as source_name,
        null as bought_key,
        null as decay,
        null as vote,
        {{ to_fixed_point('buy_again_weight') }} as fixed_contribution
    from histories
    where buy_again_weight is not null
    {%- for name in ['popular', 'trending'] %}
    union all
    select
        item_key as recommended_key,
        '{{ name }}' as source_name,
        null as bought_key,
        null as decay,
        null as vote,
        {{ name }}_score as fixed_contribution
    from {{ ref('int_also_bought__popular_scores') }}
    where {{ name }}_score > 0
    {%- endfor %}
)

-- dbt show prints only the first six columns.
select
    list_rows.recommended_item_id,
    list_rows.score,
    votes.source_name,
    bought.item_id as bought_item_id,
    {{ from_fixed_point('votes.fixed_contribution') }} as contribution,
    case when bought.item_key is not null then coalesce(pairs.both_count, 0) end as both_purchasers,
    list_rows.reason,
    votes.vote,
    votes.decay,
    list_rows.recommendation_rank,
    recommended.name,
    bought.name as bought_name
from list_rows
left join {{ items }} as recommended on list_rows.recommended_item_id = recommended.item_id
left join votes on recommended.item_key = votes.recommended_key and list_rows.score is not null
left join {{ items }} as bought on votes.bought_key = bought.item_key
left join {{ ref('int_also_bought__item_pairs') }} as pairs
    on
        pairs.target_key = least(bought.item_key, recommended.item_key)
        and pairs.counter_key = greatest(bought.item_key, recommended.item_key)
order by
    list_rows.recommendation_rank asc,
    case when votes.source_name = list_rows.reason then 0 else 1 end asc,
    votes.fixed_contribution desc,
    bought.item_key asc,
    votes.source_name asc
