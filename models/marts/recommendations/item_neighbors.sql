{{ configure_list() }}
{% set rule_effects = ref('int_also_bought__rule_effects') if has_input('rules') %}
{% set items = ref('int_also_bought__items') %}
{% set store_items = ref('int_also_bought__store_items') if is_by_store() %}
{% set parameters = get_parameters(ref('int_also_bought__parameters')) %}
{% set list_count = count_rows(store_items or items) %}
{% set batch = build_batch_predicate(count_rows(items), list_count * 2 * parameters.neighbors if can_query(), 4 * list_count) %}
{% set keys = get_source_keys() %}

with weighted_links as (
    select
        neighbors.item_key,
        neighbors.recommended_key,
        {%- for name in get_link_sources() %}
        case
            when neighbors.{{ name }}_link_rank <= {{ parameters.neighbors }} then {{ apply_boost(
                round_to_bigint('weights.' ~ name ~ ' * neighbors.' ~ name ~ '_fixed_weight'),
                get_boost(rule_effects, 'neighbors.recommended_key', [none, 'neighbors.item_key']),
            ) }}
            else 0
        end as {{ name }}_weight,
        {%- endfor %}
        neighbors.is_by_tags
    from {{ ref('int_also_bought__neighbors') }} as neighbors
    cross join {{ ref('int_also_bought__blend_weights') }} as weights
    where neighbors.item_key {{ batch }}
),

-- Two items may have a link of each kind. The heavier one gives the reason.
links as (
    select
        item_key,
        recommended_key,
        also_bought_weight + bought_next_weight as fixed_weight,
        case when bought_next_weight > also_bought_weight then {{ keys.bought_next }} else {{ keys.also_bought }} end as source_key,
        is_by_tags
    from weighted_links
    where also_bought_weight + bought_next_weight > 0
),

list_rows as (
    select
        items.item_id,
        {{ as_integer('row_number() over (partition by links.item_key order by links.fixed_weight desc, links.recommended_key)') }}
            as recommendation_rank,
        recommended.item_id as recommended_item_id,
        {{ from_fixed_point('links.fixed_weight') }} as weight,
        {{ get_source_reason('links.source_key', 'links.is_by_tags') }} as reason
    from links
    inner join {{ items }} as items on links.item_key = items.item_key
    inner join {{ items }} as recommended on links.recommended_key = recommended.item_key
)

{% if store_items -%}
{{ select_store_lists(
    'item_neighbors', 'list_rows', ['recommended_item_id', 'weight', 'reason'], none,
    store_items, rule_effects=rule_effects, boosted_column='weight',
) }}
{%- else -%}
select * from list_rows
order by item_id, recommendation_rank
{%- endif %}
