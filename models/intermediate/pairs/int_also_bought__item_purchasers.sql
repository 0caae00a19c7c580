{{ configure_model(materialized='also_bought_view') }}

{{ get_dialect_entry('select_lookup') }}
    counter_key as item_key,
    -- The column is null in nearly all of the table. Seeing that, PostgreSQL would expect joins on it to give one row.
    coalesce(item_id, item_id) as item_id,
    both_count as purchasers
from {{ render_view_source(ref('int_also_bought__item_pairs')) }} as item_pairs
where target_key = 0
