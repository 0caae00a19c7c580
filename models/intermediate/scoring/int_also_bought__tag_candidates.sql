{{ configure_model(materialized='ephemeral', enabled=has_input('tags')) }}
{% set rule_effects = ref('int_also_bought__rule_effects') if has_input('rules') %}
{% set tags = ref('int_also_bought__item_tags') %}
{% set batch = build_pair_batch_predicate(tags, 'block_key', 'item_key', 'items by their tags', direction_count=2) %}

with tag_pairs as (
    {{ select_pair_sums(
        tags, 'block_key', 'item_key', batch, {'fixed_score': compute_tag_cosine()}, both_directions=true,
        condition='counter.is_available = 1',
    ) }}
),

scored_pairs as (
    select
        target_key as item_key,
        counter_key as recommended_key,
        fixed_score
    from tag_pairs
)

{{ select_eligible(
    'scored_pairs', item_categories=ref('int_also_bought__item_categories') if has_input('categories'), rule_effects=rule_effects
) }}
