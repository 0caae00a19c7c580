{{ configure_model(key=['target_key', 'counter_key']) }}
{% set order_items = ref('int_also_bought__order_items') %}
{% set batch = build_pair_batch_predicate(order_items, 'order_key', 'item_key', 'items by their orders') %}
{% set min_purchasers = get_setting('min_both_purchasers') %}

{{ select_pair_sums(order_items, 'order_key', 'item_key', batch) }}
having
    count(*) >= {{ get_setting('min_both_orders') }}
    {%- if min_purchasers == 2 %}
    -- Two distinct purchasers, without the cost of counting them.
    and min(target.purchaser_key) < max(target.purchaser_key)
    {%- elif min_purchasers > 2 %}
    and count(distinct target.purchaser_key) >= {{ min_purchasers }}
    {%- endif %}
