{{ configure_model(enabled=has_input('rules'), validate='validate_staged_rows') }}
-- depends_on: {{ ref('also_bought__inputs') }}
{% set now = render_run_timestamp() %}

with input_rows as (
    {{ read_input('rules', sales=ref('stg_also_bought__sales')) }}
)

select
    action,
    recommended_item_id,
    item_id,
    store_id,
    value,
    case
        when is_unmatched = 1 then 'unmatched_id'
        when action is null or recommended_item_id is null then 'missing_value'
        -- An end with a date but no time includes that day.
        when starts_at > {{ now }} or (ends_at <= {{ now }} and ends_at <> cast({{ now }} as date)) then 'inactive_rule'
    end as dropped_as,
    case
        when parse_error is not null then parse_error
        when action = 'boost' and not coalesce(value >= 0.001 and value <= 1000, false)
            then {{ concat_text([
                "'the boost of '", id_to_text('recommended_item_id'), "' needs a value from 0.001 to 1000. To remove an item, block it.'",
            ]) }}
        when action = 'pin' and (value < 1 or value > 10000 or value <> floor(value))
            then {{ concat_text(["'the pin of '", id_to_text('recommended_item_id'),
                "' needs a whole number from 1 to 10000 as its value.'"]) }}
    end as parse_error
from input_rows
