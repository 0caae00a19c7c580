{{ configure_model(key=['purchaser_key', 'item_key'], enabled=get_setting('user_recommendations')) }}
{% set purchases = ref('int_also_bought__purchases') %}
{% set purchasers = ref('int_also_bought__purchasers') %}
{% set parameters = get_parameters(ref('int_also_bought__parameters')) %}
{% set weights = get_blend_weights(ref('int_also_bought__blend_weights')) %}
{% if not uses_sequences(parameters) %}{% do weights.pop('bought_next', none) %}{% endif %}
{% if get_setting('exclude_purchased') %}{% do weights.pop('buy_again', none) %}{% endif %}
{% set columns = ['purchaser_key', 'item_key', 'age_days']
    + (['recency_rank', 'order_rank'] if 'bought_next' in weights else []) + (['row_count'] if 'buy_again' in weights else []) %}

-- Only histories that are too long need sorting.
with long_histories as (
    select
        purchases.*,
        row_number() over (
            partition by purchases.purchaser_key
            order by purchases.age_days, {{ hash_pair('', 'purchasers.user_id', 'items.item_id') }}
        ) as history_rank
    from {{ purchasers }} as purchasers
    inner join {{ purchases }} as purchases on purchasers.purchaser_key = purchases.purchaser_key
    inner join {{ ref('int_also_bought__items') }} as items on purchases.item_key = items.item_key
    where purchasers.item_count > {{ parameters.history_size }} and purchases.is_in_history = 1
),

histories as (
    select {{ columns | join(', ') }}  -- noqa: LT09, RF03
    from {{ purchases }} as purchases
    where
        purchases.is_in_history = 1
        and not exists (
            select 1 from {{ purchasers }} as purchasers
            where purchasers.purchaser_key = purchases.purchaser_key and purchasers.item_count > {{ parameters.history_size }}
        )
    union all
    select {{ columns | join(', ') }}  -- noqa: LT09
    from long_histories
    where history_rank <= {{ parameters.history_size }}
),
{% if has_input('events') %}
-- An event is no purchase, so it has no position in the sequence and nothing to buy again.
histories_with_events as (
    select
        histories.*,
        {{ as_double(1) }} as event_weight
    from histories
    union all
    select
        {%- for column in columns %}
        {{ {'recency_rank': 2147483647, 'order_rank': 1, 'row_count': 0}.get(column, 'interests.' ~ column) }} as {{ column }},
        {%- endfor %}
        interests.event_weight
    from {{ ref('int_also_bought__interests') }} as interests
),
{% endif %}
votes as (
    {%- if is_blended() %}
    {{ select_history_weights('histories_with_events' if has_input('events') else 'histories', weights, parameters, has_input('events')) }}
    {%- else %}
    select
        purchaser_key,
        item_key,
        {{ compute_decay('age_days', parameters) }}{{ ' * event_weight' if has_input('events') }} as also_bought_weight,
        {{ as_double('null') }} as bought_next_weight,
        {{ as_double('null') }} as buy_again_weight
    from {{ 'histories_with_events' if has_input('events') else 'histories' }}
    {%- endif %}
)
{%- if has_input('uninterested') %},

marked_neighbors as (
    select
        {%- for name in get_link_sources() %}
        neighbors.{{ name }}_link_rank - count(neighbors.{{ name }}_link_rank) over (
            partition by votes.purchaser_key, votes.item_key order by neighbors.{{ name }}_link_rank
        ) as {{ name }}_unmarked_before,
        {%- endfor %}
        votes.purchaser_key,
        votes.item_key
    from {{ ref('int_also_bought__uninterested') }} as marks
    inner join votes on marks.purchaser_key = votes.purchaser_key
    inner join {{ ref('int_also_bought__neighbors') }} as neighbors
        on votes.item_key = neighbors.item_key and marks.item_key = neighbors.recommended_key
),

-- Each marked neighbour that comes before the cut moves the cut one rank on.
skips as (
    select
        {%- for name in get_link_sources() %}
        count(case when {{ name }}_unmarked_before < {{ parameters.neighbors }} then 1 end) as {{ name }}_skips,
        {%- endfor %}
        purchaser_key,
        item_key
    from marked_neighbors
    group by purchaser_key, item_key
)
{%- endif %}

select
    {%- for name in get_link_sources() if has_input('uninterested') %}
    {{ as_integer('coalesce(skips.' ~ name ~ '_skips, 0)') }} as {{ name }}_skips,
    {%- endfor %}
    votes.*
from votes  -- noqa: LT02
{%- if has_input('uninterested') %}
left join skips on votes.purchaser_key = skips.purchaser_key and votes.item_key = skips.item_key
{%- endif %}
