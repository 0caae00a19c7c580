{{ configure_model(enabled=has_input('tags'), validate='validate_staged_rows') }}
-- depends_on: {{ ref('also_bought__inputs') }}

with input_rows as (
    {{ read_input('tags', sales=ref('stg_also_bought__sales')) }}
)

select
    tag_id,
    item_id,
    user_id,
    occurred_at,
    is_delete,
    {{ get_drop_reason('tags') }} as dropped_as,
    parse_error
from input_rows
