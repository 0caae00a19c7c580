{{ configure_model(key=['score_rank'], indexes=[['item_key']], enabled=get_setting('user_recommendations')) }}
{% set rule_effects = ref('int_also_bought__rule_effects') if has_input('rules') %}
{% set boosted_score = apply_boost('popular_score + trending_score', get_boost(rule_effects, 'scores.item_key')) %}

with scores as (
    select
        popularity.item_key,
        {{ to_fixed_point('weights.popular * popularity.popular_share') }} as popular_score,
        {{ to_fixed_point('weights.trending * popularity.trending_share') }} as trending_score
    from {{ ref('int_also_bought__popularity') }} as popularity
    cross join {{ ref('int_also_bought__blend_weights') }} as weights
)

select
    {{ as_integer('row_number() over (order by ' ~ boosted_score ~ ' desc, item_key)') }} as score_rank,
    item_key,
    popular_score,
    trending_score
from scores
where popular_score + trending_score > 0
