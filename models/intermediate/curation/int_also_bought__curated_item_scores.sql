{{ configure_model(key=get_key_columns('item_key') + ['recommendation_rank'], enabled=is_curated()) }}
{% set items = ref('int_also_bought__items') %}
{% set store_items = ref('int_also_bought__store_items') if is_by_store() %}
{% set rule_effects = ref('int_also_bought__rule_effects') if has_input('rules') %}
{% set batch = build_batch_predicate(count_rows(items), count_rows(store_items or items) * get_pool_size(true)) %}

with list_items as (
    select * from {{ store_items or items }} as items
    where item_key {{ batch }}
),

scored_rows as (
    select * from {{ ref('int_also_bought__item_scores') }} as item_scores
    where item_key {{ batch }}
),
{% if rule_effects %}
pin_candidates as (
    {{ select_pins('list_items', 'item_key', rule_effects) }}
),

pins as (
    {{ select_eligible('pin_candidates', items, rule_effects=rule_effects) }}
),
{% endif %}
{{ define_curated_rows(
    'item_key', 'list_items', 'scored_rows', ['both_count', 'is_by_tags'], 'pins' if rule_effects, rule_effects, store_items,
    ref('int_also_bought__item_categories') if has_input('categories'),
) }}

select * from curated_rows
