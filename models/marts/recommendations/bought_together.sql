{{ configure_list() }}
{% set rule_effects = ref('int_also_bought__rule_effects') if has_input('rules') %}
{% set order_items = ref('int_also_bought__order_items') %}
{% set items = ref('int_also_bought__items') %}
{% set pairs = ref('int_also_bought__order_pairs') %}
{% set store_items = ref('int_also_bought__store_items') if is_by_store() %}
{% set store_item_count = count_rows(store_items) if store_items else 0 %}
{% set ranked_rows = count_rows(pairs) * get_dialect_entry('ranking_cost') + store_item_count * get_pool_size() %}
{% set batch = build_batch_predicate(count_rows(items), ranked_rows, count_rows(pairs) + count_rows(order_items) + 4 * store_item_count) %}
{% set order_count = get_scalars(order_items, {'order_count': 'coalesce(max(order_key), 1)'}).order_count %}

with item_orders as (
    select
        item_key,
        {{ as_double('count(*)') }} as order_count
    from {{ order_items }} as order_items
    group by item_key
),

pairs as (
    {{- select_directed_pairs(pairs, batch) }}
),

-- Lift above 1. Within one item's list, confidence rises with the common orders.
candidates as (
    select
        pairs.item_key,
        pairs.recommended_key,
        pairs.both_count as fixed_score
    from pairs
    inner join item_orders as item on pairs.item_key = item.item_key
    inner join item_orders as recommended on pairs.recommended_key = recommended.item_key
    where pairs.both_count * {{ as_double(order_count) }} > item.order_count * recommended.order_count
),

eligible_candidates as (
    {{ select_eligible(
        'candidates', items, ref('int_also_bought__item_categories') if has_input('categories'), rule_effects=rule_effects
    ) }}
),

top_candidates as (
    {{ select_top_k('eligible_candidates', 'item_key', get_pool_size(), max_fixed_score=order_count, max_key=count_rows(items)) }}
),

list_rows as (
    select
        item.item_id,
        top_candidates.recommendation_rank,
        recommended.item_id as recommended_item_id,
        top_candidates.fixed_score as both_orders,
        top_candidates.fixed_score / {{ as_double(order_count) }} as support,
        top_candidates.fixed_score / item_orders.order_count as confidence,
        top_candidates.fixed_score * {{ as_double(order_count) }} / (item_orders.order_count * recommended_orders.order_count) as lift
    from top_candidates
    inner join item_orders on top_candidates.item_key = item_orders.item_key
    inner join item_orders as recommended_orders on top_candidates.recommended_key = recommended_orders.item_key
    inner join {{ items }} as item on top_candidates.item_key = item.item_key
    inner join {{ items }} as recommended on top_candidates.recommended_key = recommended.item_key
)

{% if store_items -%}
{{ select_store_lists(
    'bought_together', 'list_rows', ['recommended_item_id', 'both_orders', 'support', 'confidence', 'lift'], get_setting('list_size'),
    store_items, rule_effects=rule_effects,
) }}
{%- else -%}
select * from list_rows
order by item_id, recommendation_rank
{%- endif %}
