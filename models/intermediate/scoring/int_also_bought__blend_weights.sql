{{ configure_model(validate='log_blend_weights') }}
{% set candidates = ref('int_also_bought__validation_candidates') %}
{% set sampled_purchases = ref('int_also_bought__validation_histories') %}
{% set conditions = get_source_conditions(get_parameters(ref('int_also_bought__parameters'))) %}
{% set sources = get_source_keys() | list %}

{% if is_fitted() -%}
-- The two kinds of link share a weight of 1. Tags and events reach user lists through also_bought, which then keeps a part of it.
with next_shares as (
    {{- select_grid_steps([0.25, 0, 0.5, 0.75 if uses_tags() or has_input('events') else 1]) }}
),

popularity_weights as (
    {{- select_grid_steps([0, 0.5, 1, 2, 4, 8, 32]) }}
),

-- One window of sales overrates `trending`, so it never outweighs `popular`.
trending_shares as (
    {{- select_grid_steps([0, 0.25, 0.5]) }}
),

repeat_weights as (
    {{- select_grid_steps([0] if get_setting('exclude_purchased') else [1, 0, 0.25, 4]) }}
),

-- The smallest grid_key is the default and wins ties. Key -1 is popularity alone, for comparison.
grid as (
    select
        1000 * popularity_weights.step_index + 100 * trending_shares.step_index + 10 * next_shares.step_index + repeat_weights.step_index
            as grid_key,
        1 - next_shares.step as also_bought,
        next_shares.step as bought_next,
        popularity_weights.step * (1 - trending_shares.step) as popular,
        popularity_weights.step * trending_shares.step as trending,
        repeat_weights.step as buy_again
    from next_shares
    cross join popularity_weights
    cross join trending_shares
    cross join repeat_weights
    where
        (next_shares.step = 0 or {{ conditions.bought_next }})
        and (popularity_weights.step = 0 or {{ conditions.popular }})
        and (trending_shares.step = 0 or (popularity_weights.step > 0 and {{ conditions.trending }}))
    union all
    select
        -1 as grid_key,
        0 as also_bought,
        0 as bought_next,
        1 as popular,
        0 as trending,
        0 as buy_again
),

-- Each held-out item against each candidate that some weights could rank before it, and against itself.
differences as (
    {{ get_dialect_entry('select_lookup') }}
        targets.purchaser_key,
        targets.recommended_key,
        targets.target_count,
        rivals.recommended_key as rival_key,
        {%- for name in sources %}
        {{ as_double('rivals.' ~ name ~ ' - targets.' ~ name) }} as {{ name }},
        {%- endfor %}
        case
            when rivals.popular = targets.popular then rivals.recommended_key < targets.recommended_key
            else rivals.popular > targets.popular
        end as wins_tie
    from {{ candidates }} as targets
    inner join {{ candidates }} as rivals on targets.purchaser_key = rivals.purchaser_key
    where
        targets.is_target = 1
        and (
            rivals.popular >= targets.popular
            {%- for name in sources if name != 'popular' %}
            or rivals.{{ name }} > targets.{{ name }}
            {%- endfor %}
        )
),

-- The weights are multiples of 1/8 and the scores are integers, so these sums are exact.
target_ranks as (
    select
        grid.grid_key,
        differences.target_count,
        1 + count(case
            when
                case when differences.wins_tie then 0.0625 else 0 end
                {%- for name in sources %}
                + grid.{{ name }} * differences.{{ name }}
                {%- endfor %}
                > 0
                then 1
        end) as target_rank
    from differences
    cross join grid
    group by grid.grid_key, differences.purchaser_key, differences.recommended_key, differences.target_count
),

sample_size as (
    select count(distinct purchaser_key) as user_count from {{ sampled_purchases }} as sampled_purchases
),

-- The gain falls with the rank, to 0 after 40. It varies less between samples than recall does.
results as (
    select
        target_ranks.grid_key,
        sum(floor({{ as_double(1000000) }} * greatest(0, 41 - target_ranks.target_rank) / target_ranks.target_count)) as gain,
        sum(case when target_ranks.target_rank <= 20 then floor({{ as_double(1000000) }} / target_ranks.target_count) else 0 end)
        / 1000000 / max(sample_size.user_count) as recall
    from target_ranks
    cross join sample_size
    where sample_size.user_count >= 100
    group by target_ranks.grid_key
)

select
    {%- for name in sources %}
    grid.{{ name }},
    {%- endfor %}
    {{ as_integer('sample_size.user_count') }} as validation_users,
    results.recall as validation_recall,
    max(case when grid.grid_key = -1 then results.recall end) over () as popularity_recall
from grid
cross join sample_size
left join results on grid.grid_key = results.grid_key
order by case when grid.grid_key >= 0 then coalesce(results.gain, 0) else -1 end desc, grid.grid_key asc
limit 1
{%- else -%}
{%- set weights = get_setting('blend_weights') if is_blended() else {'also_bought': 1} -%}
select
    {%- for name in sources %}
    {{ as_double('case when ' ~ conditions[name] ~ ' then ' ~ as_double(weights.get(name, 0)) ~ ' else 0 end') }} as {{ name }},
    {%- endfor %}
    0 as validation_users,
    {{ as_double('null') }} as validation_recall,
    {{ as_double('null') }} as popularity_recall
{%- endif %}
