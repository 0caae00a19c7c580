select
    order_id,
    customer_id,
    sku,
    ordered_at
from {{ ref('order_lines') }}
where status = 'paid'
