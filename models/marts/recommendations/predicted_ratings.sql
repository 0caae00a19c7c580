{{ configure_list() }}
{% set ratings = ref('int_also_bought__ratings') %}
{% set differences = ref('int_also_bought__rating_differences') %}
{% set items = ref('int_also_bought__items') %}
{% set variants = ref('int_also_bought__variants') if has_input('items') %}
{% set scale = get_scalars('(' ~ select_latest_ratings(ref('stg_also_bought__ratings'), variants) ~ ') as ratings', {
    'lowest': as_double("coalesce(min(case when outcome = 'used' then rating end), 0)"),
    'highest': as_double("coalesce(max(case when outcome = 'used' then rating end), 0)"),
}) %}
{% set batch = build_rater_batch_predicate(ratings, differences) %}
{# A prediction is a rating plus a difference of two. #}
{% set max_fixed_score = (3e6 * [-scale.lowest, scale.highest] | max + 1) * 65536 if can_query() %}

with raters as (
    select distinct
        rater_key,
        user_id
    from {{ ratings }} as ratings
    where rater_key {{ batch }}
),

-- Weighted Slope One: each rated item predicts its rating plus the mean difference, weighted by the common raters.
predictions as (
    select
        ratings.rater_key,
        differences.recommended_key,
        sum(differences.difference_sum + differences.both_count * ratings.millionths)
        / sum({{ as_double('differences.both_count') }}) as millionths,
        sum(differences.both_count) as support
    from {{ ratings }} as ratings
    inner join {{ differences }} as differences on ratings.item_key = differences.item_key
    where ratings.rater_key {{ batch }}
    group by ratings.rater_key, differences.recommended_key
),

-- Ranked before clamping, or most lists would tie at the top of the scale. Among equals, the better supported is first.
candidates as (
    select
        predictions.rater_key,
        raters.user_id,
        predictions.recommended_key,
        predictions.millionths,
        {{ round_to_bigint('predictions.millionths') }} * 65536 + {{ as_bigint('least(predictions.support, 65535)') }} as fixed_score
    from predictions
    inner join raters on predictions.rater_key = raters.rater_key
),

eligible_candidates as (
    {{ select_eligible('candidates', items, batch_key='rater_key', exclusions=[
        (ratings, 'rater_key'), (ref('int_also_bought__uninterested') if has_input('uninterested'), 'user_id'),
    ]) }}
),

top_candidates as (
    {{ select_top_k('eligible_candidates', 'rater_key', get_pool_size(), ['millionths'], max_fixed_score, count_rows(items)) }}
),

list_rows as (
    select
        raters.user_id,
        top_candidates.recommendation_rank,
        items.item_id,
        {{ from_fixed_point(to_fixed_point(
            'least(greatest(top_candidates.millionths / 1e6, ' ~ scale.lowest ~ '), ' ~ scale.highest ~ ')'
        )) }} as predicted_rating
    from top_candidates
    inner join raters on top_candidates.rater_key = raters.rater_key
    inner join {{ items }} as items on top_candidates.recommended_key = items.item_key
)

{% if is_by_store() -%}
{{ select_store_lists(
    'predicted_ratings', 'list_rows', ['item_id', 'predicted_rating'], get_setting('list_size'),
    ref('int_also_bought__store_items'), ref('int_also_bought__store_users'),
) }}
{%- else -%}
select * from list_rows
order by user_id, recommendation_rank
{%- endif %}
