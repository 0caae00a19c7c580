{{ configure_model(materialized='ephemeral') }}
{% set rule_effects = ref('int_also_bought__rule_effects') if has_input('rules') %}
{% set items = ref('int_also_bought__items') %}
{% set parameters = get_parameters(ref('int_also_bought__parameters')) %}
{% set by_ratings = get_similarity().reads_ratings and has_input('ratings') %}
{% set pairs = ref('int_also_bought__rating_pairs' if by_ratings else 'int_also_bought__item_pairs') %}
{% set min_count = get_setting('min_both_purchasers') %}
{% set eligible_rows = query_first_row(pairs, 'count(*) as row_count', 'where both_count >= ' ~ min_count).get('row_count', 0) %}
{% set ranked_rows = eligible_rows * (2 if uses_tags() else get_dialect_entry('ranking_cost')) %}
{% set batch = build_batch_predicate(count_rows(items), ranked_rows, count_rows(pairs)) %}
{% set weight_name = get_pair_weight_name(parameters) or ('weight' if get_similarity().reads_ratings) %}
{% set columns, reversed = {'weight_sum': weight_name ~ '_sum'} if weight_name else {}, {} %}
{% if uses_sequences(parameters) %}
{% do [columns.update({'sequence_sum': weight_name ~ '_forward_sum'}), reversed.update({'sequence_sum': weight_name ~ '_backward_sum'})] %}
{% endif %}

-- A pair with fewer common purchasers would reveal one purchaser's basket.
with pairs as (
    {{- select_directed_pairs(pairs, batch, columns, reversed, min_count) }}
),

items as (
    {{ get_dialect_entry('select_lookup') }}
        item_key,
        customers,
        {{ render_formula('factor', parameters) or 1 }} as factor
    from (
        select
            item_key,
            {{ as_double('greatest(paired_purchasers, 1)') }} as customers
        from {{ items }} as items
    ) as item_sizes
),

-- The formula is also_bought_similarity's.
scored_pairs as (
    select
        pairs.item_key,
        pairs.recommended_key,
        pairs.both_count,
        {%- if uses_sequences(parameters) %}
        {{ render_formula('score', parameters, 'sequence_sum') }} as sequence_score,
        {%- endif %}
        {{ as_double(render_formula('score', parameters) or 0) }} as score
    from pairs
    inner join items as item on pairs.item_key = item.item_key
    inner join items as neighbor on pairs.recommended_key = neighbor.item_key
    where {{ 'true' if 'score' in get_similarity() else 'false' }}
)

{{ select_eligible(
    'scored_pairs', items, ref('int_also_bought__item_categories') if has_input('categories'), rule_effects=rule_effects
) }}
