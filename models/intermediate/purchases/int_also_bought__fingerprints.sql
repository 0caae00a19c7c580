{{ configure_model(key=['user_id']) }}

-- A sum of row hashes changes with any new, edited or deleted row, whatever its date.
with row_hashes as (
    {%- for input_name, model_name, columns in [
        ('sales', 'int_also_bought__sales_lines', 'is_delete, order_id, quantity, store_id'),
        ('uninterested', 'stg_also_bought__uninterested', 'is_delete'),
        ('ratings', 'stg_also_bought__ratings', 'is_delete, rating'),
        ('events', 'stg_also_bought__events', 'event_weight'),
    ] if has_input(input_name) %}
    {{ 'union all' if not loop.first }}
    select
        user_id,
        {{ get_dialect_entry('row_hash', loop.index ~ ', item_id, occurred_at, dropped_as, ' ~ columns) }} as row_hash
    from {{ ref(model_name) }} as input_rows
    where user_id is not null
    {%- endfor %}
)

select
    user_id,
    {{ as_bigint('sum(row_hash)') }} as fingerprint
from row_hashes
group by user_id
