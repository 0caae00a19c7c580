{{ configure_model(key=['purchaser_key', 'item_key']) }}
{% set purchasers = ref('int_also_bought__purchasers') %}
{% set net_purchases = ref('int_also_bought__net_purchases') %}
{% set items = ref('int_also_bought__items') %}
{% set parameters = get_parameters(ref('int_also_bought__parameters')) %}
{% set latest_first = 'over (partition by purchaser_key, is_in_history, forms_pairs order by age_days)' %}

with keyed_purchases as (
    {%- for column in ['user_id', 'guest_order_id'] if column == 'user_id' or has_rows(purchasers, 'guest_order_id is not null') %}
    {{ 'union all' if not loop.first }}
    select
        purchasers.purchaser_key,
        items.item_key,
        net_purchases.age_days,
        net_purchases.row_count,
        {{ as_double('greatest(purchasers.item_count, 1)') }} as user_items,
        case when net_purchases.outcome = 'used' and purchasers.user_id is not null then 1 else 0 end as is_in_history,
        case when net_purchases.outcome = 'used' and purchasers.is_shared = 0 then 1 else 0 end as forms_pairs
    from {{ net_purchases }} as net_purchases
    inner join {{ purchasers }} as purchasers on net_purchases.{{ column }} = purchasers.{{ column }}
    inner join {{ items }} as items on net_purchases.item_id = items.item_id
    {%- endfor %}
)

select
    purchaser_key,
    item_key,
    age_days,
    {%- for name, weight in get_pair_weights(parameters).items() %}
    {{ weight }} as {{ name }},
    {%- endfor %}
    {%- if has_sequence_columns() %}
    {{ as_integer(null_if_undated('rank() ' ~ latest_first, parameters)) }} as recency_rank,
    {{ as_integer(null_if_undated('dense_rank() ' ~ latest_first, parameters)) }} as order_rank,
    -- The purchases of one moment share twice their mean position, which is an integer.
    {{ as_integer(null_if_undated('rank() ' ~ latest_first ~ ' + count(*) ' ~ latest_first, parameters)) }} as sequence_position,
    {%- endif %}
    row_count,
    is_in_history,
    forms_pairs
from keyed_purchases
order by purchaser_key
