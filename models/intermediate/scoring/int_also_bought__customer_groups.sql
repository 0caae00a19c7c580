{{ configure_model(key=['group_key', 'is_candidate', 'purchaser_key'], indexes=[['purchaser_key']], enabled=get_setting('similar_users')) }}
{% set items = ref('int_also_bought__items') %}
{% set pairs = ref('int_also_bought__item_pairs') %}
{% set parameters = get_parameters(ref('int_also_bought__parameters')) %}
{% set uses_pairs = is_cheaper_through_item_pairs(items, pairs, parameters) %}
{% set batch = build_batch_predicate(count_rows(items), parameters.pair_rows if uses_pairs else 1, parameters.paired_purchases) %}

-- An item that nearly everyone bought says nothing about anyone, and would pair them all.
with members as (
    select
        purchases.item_key,
        purchases.purchaser_key
    from {{ ref('int_also_bought__purchases') }} as purchases
    inner join {{ items }} as items on purchases.item_key = items.item_key
    where purchases.forms_pairs = 1 and purchases.is_in_history = 1 and items.paired_purchasers <= {{ get_setting('max_items_per_user') }}
)

select
    {{ as_bigint('members.item_key') }} as group_key,
    {%- if uses_pairs %}
    -- Of the users who share just this item with someone, those with the fewest items are the most similar.
    case
        when {{ uses_pairs }} = 0 then 1
        when row_number() over (
            partition by members.item_key order by purchasers.item_count, purchasers.purchaser_key
        ) <= {{ get_pool_size() + 1 }} then 1
        else 0
    end as is_candidate,
    {%- else %}
    1 as is_candidate,
    {%- endif %}
    members.purchaser_key,
    0 as is_item_pair,
    1 as forms_pairs
from members
inner join {{ ref('int_also_bought__purchasers') }} as purchasers on members.purchaser_key = purchasers.purchaser_key
where members.item_key {{ batch }}
{%- if uses_pairs %}

union all

-- Users who share more than one item meet in a pair of items.
select
    {{ as_bigint('pairs.target_key') }} * 2147483648 + pairs.counter_key as group_key,
    1 as is_candidate,
    target.purchaser_key,
    1 as is_item_pair,
    1 as forms_pairs
from members as target
inner join members as counter on target.purchaser_key = counter.purchaser_key and target.item_key < counter.item_key
inner join {{ pairs }} as pairs on target.item_key = pairs.target_key and counter.item_key = pairs.counter_key
where {{ uses_pairs }} = 1 and pairs.both_count >= 2 and pairs.target_key {{ batch }} and target.item_key {{ batch }}
{%- endif %}
