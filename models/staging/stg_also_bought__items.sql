{{ configure_model(enabled=has_input('items'), validate='validate_staged_rows') }}
-- depends_on: {{ ref('also_bought__inputs') }}

with input_rows as (
    {{ read_input('items', sales=ref('stg_also_bought__sales')) }}
)

select
    item_id,
    name,
    case when store_id is null then is_available end as is_available,
    parent_id,
    store_id,
    case when store_id is not null then is_available end as is_in_stock,
    {{ get_drop_reason('items') }} as dropped_as,
    parse_error
from input_rows
