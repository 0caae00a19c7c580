{{ configure_model(key=['item_key', 'recommendation_rank']) }}
-- noqa: disable=LT02
{% set rule_effects = ref('int_also_bought__rule_effects') if has_input('rules') %}
{% set popularity = ref('int_also_bought__popularity') %}
{% set boost = compute_item_factor(get_parameters(ref('int_also_bought__parameters'))) if get_similarity().is_walk else 1 %}
{% set bounds = get_item_score_bounds(
    ref('int_also_bought__items'),
    get_parameters(ref('int_also_bought__parameters')),
    query_first_row(popularity, 'max(' ~ boost ~ ') as max_boost').get('max_boost', 1) | default(1, true) * get_max_boost(rule_effects),
) %}

with purchase_scores as (
    select
        purchase_candidates.item_key,
        purchase_candidates.recommended_key,
        purchase_candidates.both_count,
        {%- if get_similarity().is_walk %}
        -- A list of one item has no other votes to outweigh a chance pair, so it is shrunk more than the neighbours are.
        {{ to_fixed_point(shrink_score('score', 3 * get_setting('shrinkage')) ~ ' * coalesce(boosts.boost, 1)') }} as fixed_score
        {%- else %}
        {{ to_fixed_point('score') }} as fixed_score
        {%- endif %}
    from {{ ref('int_also_bought__purchase_candidates') }} as purchase_candidates
    {%- if get_similarity().is_walk %}
    left join {{ render_lookup(popularity, 'item_key, ' ~ boost ~ ' as boost') }} as boosts
        on purchase_candidates.recommended_key = boosts.item_key
    {%- endif %}
),

candidates as (
    {%- if uses_tags() %}
    {{ select_blended_scores('purchase_scores', ref('int_also_bought__tag_candidates'), ref('int_also_bought__item_tags')) }}
    {%- else %}
    select * from purchase_scores
    {%- endif %}
),

{% if rule_effects -%}
boosted_candidates as (
    select
        item_key,
        recommended_key,
        both_count,
        {{ 'is_by_tags,' if uses_tags() }}
        {{ apply_boost('fixed_score', get_boost(rule_effects, 'candidates.recommended_key', [none, 'candidates.item_key'])) }}
            as fixed_score
    from candidates
),

{% endif -%}
top_candidates as (
    {{ select_top_k(
        'boosted_candidates' if rule_effects else 'candidates', 'item_key', get_pool_size(true),
        ['both_count'] + (['is_by_tags'] if uses_tags() else []), **bounds
    ) }}
)

select
    item_key,
    recommendation_rank,
    recommended_key,
    fixed_score,
    both_count,
    {{ 'is_by_tags' if uses_tags() else '0 as is_by_tags' }}
from top_candidates
where fixed_score > 0
