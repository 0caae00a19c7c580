{{ configure_model(key=['item_key', 'source_key', 'recommendation_rank']) }}
{% set parameters = get_parameters(ref('int_also_bought__parameters')) %}
{% set bounds = get_item_score_bounds(ref('int_also_bought__items'), parameters) %}
{% set shrinkage = get_setting('shrinkage') if get_similarity().is_walk else 0 %}
{# Spares replace the neighbours that a user has marked as uninteresting. #}
{% set size = parameters.neighbors ~ (' + ' ~ get_setting('spare_neighbors') if has_input('uninterested')) %}

with purchase_scores as (
    select
        item_key,
        recommended_key,
        both_count,
        {{ to_fixed_point(shrink_score('score', shrinkage)) }} as fixed_score
    from {{ ref('int_also_bought__purchase_candidates') }} as purchase_candidates
),

candidates as (
    {%- if uses_tags() %}
    {{ select_blended_scores('purchase_scores', ref('int_also_bought__tag_candidates'), ref('int_also_bought__item_tags')) }}
    {%- else %}
    select * from purchase_scores
    {%- endif %}
),
{% if uses_sequences(parameters) %}
sequence_candidates as (
    select
        item_key,
        recommended_key,
        {{ to_fixed_point(shrink_score('sequence_score', shrinkage)) }} as fixed_score
    from {{ ref('int_also_bought__purchase_candidates') }} as purchase_candidates
    where sequence_score > 0 and {{ get_source_conditions(parameters).bought_next }}
),

top_sequence_candidates as (
    {{ select_top_k('sequence_candidates', 'item_key', size, **bounds) }}
),
{% endif %}
top_candidates as (
    {{ select_top_k('candidates', 'item_key', size, ['is_by_tags'] if uses_tags() else [], **bounds) }}
)

select
    item_key,
    {{ get_source_keys().also_bought }} as source_key,
    recommendation_rank,
    recommended_key,
    fixed_score,
    {{ 'is_by_tags' if uses_tags() else '0 as is_by_tags' }}
from top_candidates
where fixed_score > 0
{%- if uses_sequences(parameters) %}

union all

select
    item_key,
    {{ get_source_keys().bought_next }} as source_key,
    recommendation_rank,
    recommended_key,
    fixed_score,
    0 as is_by_tags
from top_sequence_candidates
where fixed_score > 0
{%- endif %}
