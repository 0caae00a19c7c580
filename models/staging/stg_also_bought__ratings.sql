{{ configure_model(enabled=has_input('ratings'), validate='validate_staged_rows') }}
-- depends_on: {{ ref('also_bought__inputs') }}

with input_rows as (
    {{ read_input('ratings', sales=ref('stg_also_bought__sales')) }}
)

select
    user_id,
    item_id,
    rating,
    occurred_at,
    is_delete,
    {{ get_drop_reason('ratings') }} as dropped_as,
    parse_error
from input_rows
