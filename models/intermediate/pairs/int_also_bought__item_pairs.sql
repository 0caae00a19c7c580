{{ configure_model(key=['target_key', 'counter_key']) }}
{% set items = ref('int_also_bought__items') %}
{% set parameters = get_parameters(ref('int_also_bought__parameters')) %}
{% set batch = build_batch_predicate(count_rows(items), parameters.pair_rows, parameters.paired_purchases) %}
{% set gaps = {
    '_forward_sum': 'target.sequence_position - counter.sequence_position',
    '_backward_sum': 'counter.sequence_position - target.sequence_position',
} %}
{% set sums = {} %}
{% for name in get_pair_weights(parameters) %}
{% do sums.update({name ~ '_sum': sum_binary_fixed('target.' ~ name ~ ' * counter.' ~ name)}) %}
{% for direction, gap in gaps.items() if has_sequence_columns() %}
{% set total = sum_binary_fixed('target.' ~ name ~ ' * counter.' ~ name ~ ' * ' ~ compute_sequence_weight(gap)) %}
{% do sums.update({name ~ direction: as_bigint(null_if_undated(total, parameters))}) %}
{% endfor %}
{% endfor %}

-- Each item's id and purchasers, under target_key 0, for int_also_bought__item_purchasers. They are in this table so
-- that the article's views change all at once; see docs/decisions.md.
select
    0 as target_key,
    item_key as counter_key,
    paired_purchasers as both_count,
    {%- for name in sums %}
    {{ as_bigint(0) }} as {{ name }},
    {%- endfor %}
    item_id
from {{ items }} as items
where item_key {{ batch }} and paired_purchasers > 0

union all

-- Every two items with a common purchaser.
{{ select_pair_sums(ref('int_also_bought__purchases'), 'purchaser_key', 'item_key', batch, dict(sums, item_id='null')) }}
