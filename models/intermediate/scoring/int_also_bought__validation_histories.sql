{{ configure_model(key=['purchaser_key', 'item_key']) }}
{% set purchases = ref('int_also_bought__purchases') %}
{% set purchasers = ref('int_also_bought__purchasers') %}
{% set parameters = get_parameters(ref('int_also_bought__parameters')) %}
{% set is_dated = get_source_conditions(parameters).bought_next %}
{% set latest_first = 'partition by purchaser_key, sign(earlier_row_count) order by earlier_age_days' %}

-- With dates, a user's last half day is held out, so the user needs an earlier purchase and must be recent.
with eligible_users as (
    select
        purchaser_key,
        count(*) as item_count,
        min(age_days) as latest_age_days,
        max(age_days) as oldest_age_days
    from {{ purchases }} as purchases
    where is_in_history = 1 and forms_pairs = 1 and {{ 'true' if is_fitted() else 'false' }}
    group by purchaser_key
    having
        case when {{ is_dated }} then max(age_days) >= min(age_days) + 0.5 else count(*) >= 2 end
        and (min(age_days) <= 2 * {{ parameters.half_life_days }} or {{ parameters.half_life_days }} = 0)
),

shuffled_users as (
    select
        eligible_users.*,
        purchasers.user_id,
        {{ hash_pair('sample ', 'purchasers.user_id', 'purchasers.user_id') }} as user_hash
    from eligible_users
    inner join {{ purchasers }} as purchasers on eligible_users.purchaser_key = purchasers.purchaser_key
    order by user_hash
    limit 1000
),

running_totals as (
    select
        *,
        sum(item_count) over (order by user_hash) as running_item_count
    from shuffled_users
),

-- Without dates, a fifth of the user's items is held out.
sampled_purchases as (
    select
        purchases.*,
        users.item_count,
        (users.latest_age_days + users.oldest_age_days) / 2 as middle_age_days,
        {{ hash_pair('', 'users.user_id', 'items.item_id') }} as item_hash,
        case
            when {{ is_dated }} then purchases.age_days < users.latest_age_days + 0.5
            else 5 * row_number() over (
                partition by purchases.purchaser_key order by {{ hash_pair('fit ', 'users.user_id', 'items.item_id') }}
            ) <= users.item_count + 4
        end as is_held_out
    from running_totals as users
    inner join {{ purchases }} as purchases on users.purchaser_key = purchases.purchaser_key
    inner join {{ ref('int_also_bought__items') }} as items on purchases.item_key = items.item_key
    where users.running_item_count <= 30000 and purchases.is_in_history = 1
),

-- Only a purchase's latest row is dated. A held-out one with more rows is a repeat, and the others are dated halfway back.
split_purchases as (
    select
        *,
        case when is_held_out then middle_age_days else age_days end as earlier_age_days,
        {%- if get_setting('exclude_purchased') %}
        case when is_held_out then 0 else 1 end as earlier_row_count
        {%- else %}
        case when is_held_out then row_count - 1 else row_count end as earlier_row_count
        {%- endif %}
    from sampled_purchases
)

select
    purchaser_key,
    item_key,
    {{ as_integer('item_count') }} as item_count,
    case when is_held_out then 1 else 0 end as is_target,
    {{ get_pair_weight_name(parameters) if is_fitted() else as_double(0) }} as pair_weight,
    {{ 'sequence_position' if uses_sequences(parameters) else as_integer('null') ~ ' as sequence_position' }},
    age_days as purchase_age_days,
    earlier_age_days as age_days,
    earlier_row_count as row_count,
    {{ as_integer('row_number() over (' ~ latest_first ~ ', item_hash)') }} as history_rank,
    {{ as_integer('rank() over (' ~ latest_first ~ ')') }} as recency_rank,
    {{ as_integer('dense_rank() over (' ~ latest_first ~ ')') }} as order_rank
from split_purchases
