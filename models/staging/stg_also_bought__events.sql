{{ configure_model(enabled=has_input('events'), validate='validate_staged_rows') }}
-- depends_on: {{ ref('also_bought__inputs') }}

with input_rows as (
    {{ read_input('events', sales=ref('stg_also_bought__sales')) }}
),

weighted_rows as (
    select
        *,
        case lower(event_type)
            {%- for event_type, weight in get_setting('event_weights').items() %}
            when {{ quote_literal(event_type) }} then {{ as_double(weight) }}
            {%- endfor %}
        end as event_weight
    from input_rows
)

select
    user_id,
    item_id,
    event_weight,
    occurred_at,
    coalesce({{ get_drop_reason('events') }}, case when event_weight is null then 'ignored_event_type' end) as dropped_as,
    parse_error
from weighted_rows
