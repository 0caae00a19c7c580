{{ configure_model(enabled=has_input('categories'), validate='validate_staged_rows') }}
-- depends_on: {{ ref('also_bought__inputs') }}

with input_rows as (
    {{ read_input('categories', sales=ref('stg_also_bought__sales')) }}
)

select
    item_id,
    category_id,
    occurred_at,
    is_delete,
    {{ get_drop_reason('categories') }} as dropped_as,
    parse_error
from input_rows
