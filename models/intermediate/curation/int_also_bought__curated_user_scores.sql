{{ configure_model(
    key=get_key_columns('purchaser_key') + ['recommendation_rank'], enabled=is_curated() and get_setting('user_recommendations')
) }}
{% set purchasers = ref('int_also_bought__purchasers') %}
{% set rule_effects = ref('int_also_bought__rule_effects') if has_input('rules') %}
{% set parameters = get_parameters(ref('int_also_bought__parameters')) %}
{% set batch = build_user_batch_predicate(ref('int_also_bought__histories'), purchasers, ref('int_also_bought__neighbors'), parameters) %}

with users as (
    select * from {{ ref('int_also_bought__store_users') if is_by_store() else purchasers }} as purchasers
    where purchaser_key {{ batch }} and user_id is not null
),

scored_rows as (
    select * from {{ ref('int_also_bought__user_scores') }} as user_scores
    where purchaser_key {{ batch }}
),
{% if rule_effects %}
pin_candidates as (
    {{ select_pins('users', 'purchaser_key', rule_effects) }}
),

pins as (
    {{ select_eligible('pin_candidates', ref('int_also_bought__items'), batch_key='purchaser_key', exclusions=[
        (ref('int_also_bought__purchases') if get_setting('exclude_purchased'), 'purchaser_key'),
        (ref('int_also_bought__uninterested') if has_input('uninterested'), 'purchaser_key'),
    ]) }}
),
{% endif %}
{{ define_curated_rows(
    'purchaser_key', 'users', 'scored_rows', ['source_key', 'because_key'], 'pins' if rule_effects, rule_effects,
    ref('int_also_bought__store_items') if is_by_store(), ref('int_also_bought__item_categories') if has_input('categories'),
) }}

select * from curated_rows
