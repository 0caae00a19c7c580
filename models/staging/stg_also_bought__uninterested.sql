{{ configure_model(enabled=has_input('uninterested'), validate='validate_staged_rows') }}
-- depends_on: {{ ref('also_bought__inputs') }}

with input_rows as (
    {{ read_input('uninterested', sales=ref('stg_also_bought__sales')) }}
)

select
    user_id,
    item_id,
    occurred_at,
    is_delete,
    {{ get_drop_reason('uninterested') }} as dropped_as,
    parse_error
from input_rows
