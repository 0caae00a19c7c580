{{ configure_model(key=['target_key', 'counter_key'], enabled=uses_rating_pairs()) }}
{% set ratings = ref('int_also_bought__ratings') %}
{% set batch = build_pair_batch_predicate(ratings, 'rater_key', 'item_key', 'items by their raters') %}

{{ select_pair_sums(ratings, 'rater_key', 'item_key', batch, {
    'weight_sum': sum_binary_fixed('target.weight * counter.weight', 44),
    'difference_sum': 'sum(counter.millionths - target.millionths)',
}) }}
