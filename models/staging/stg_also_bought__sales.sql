{{ configure_model(validate='validate_staged_rows') }}
-- depends_on: {{ ref('also_bought__inputs') }}
{# Products named in the items input can turn the item ids into text. #}
{% do get_var('also_bought_items') %}

with input_rows as (
    {{ read_input('sales') }}
)

select
    user_id,
    item_id,
    occurred_at,
    order_id,
    coalesce(quantity, 1) as quantity,
    status,
    store_id,
    is_delete,
    {{ get_drop_reason('sales') }} as dropped_as,
    parse_error
from input_rows
