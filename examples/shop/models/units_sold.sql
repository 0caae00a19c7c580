select
    sku,
    count(*) as units
from {{ ref('paid_order_lines') }}
group by sku
