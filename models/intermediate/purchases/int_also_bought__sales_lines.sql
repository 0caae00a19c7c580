{{ configure_model(validate='log_guest_id') }}
-- noqa: disable=LT02,RF03
{% set sales = ref('stg_also_bought__sales') %}
{% set steps = plan_sales_lines(sales) %}
{% set guest_ids = get_setting('guest_ids') %}

-- Some exports give an order's user, date or status on its first line only.
with filled_lines as (
    select
        {%- for column in ['user_id', 'occurred_at', 'status'] %}
        {%- if column in steps.filled_columns %}
        coalesce(sales.{{ column }}, order_{{ column }}.{{ column }}) as {{ column }},
        {%- else %}
        sales.{{ column }},
        {%- endif %}
        {%- endfor %}
        sales.item_id,
        sales.order_id,
        sales.quantity,
        sales.store_id,
        sales.is_delete,
        sales.dropped_as
    from {{ sales }} as sales
    {%- for column in steps.filled_columns %}
    left join ({{ select_order_values(sales, column) }}) as order_{{ column }}
        on sales.order_id = order_{{ column }}.order_id
    {%- endfor %}
),
{% if steps.checks_id_zero %}
user_sizes as (
    select
        case when {{ is_id_in('user_id', ['0']) }} then 1 else 0 end as is_zero,
        case when user_id is null or {{ is_id_in('user_id', guest_ids) }} then 0 else 1 end as is_user,
        count(*) as row_count
    from filled_lines
    group by user_id
),

-- Some platforms give every guest the id 0. It then has over a tenth of the rows, and three times any other user's.
id_zero as (
    select
        case
            when
                10 * max(is_zero * row_count) > sum(row_count)
                and max(is_zero * row_count) >= 3 * max((1 - is_zero) * is_user * row_count)
                then 1
            else 0
        end as is_guest_id
    from user_sizes
),
{% endif %}
flagged_lines as (
    select
        filled_lines.*,
        case
            when user_id is null or {{ is_id_in('user_id', guest_ids) }} then 1
            {%- if steps.checks_id_zero %}
            when {{ is_id_in('user_id', ['0']) }} then (select id_zero.is_guest_id from id_zero)
            {%- endif %}
            else 0
        end as is_guest
    from filled_lines
)

select
    case when is_guest = 0 then user_id end as user_id,
    case when is_guest = 1 then user_id end as guest_id,
    case when is_guest = 1 then order_id end as guest_order_id,
    item_id,
    occurred_at,
    order_id,
    quantity,
    store_id,
    is_delete,
    case
        when dropped_as is not null then dropped_as
        when {{ is_id_in('user_id', get_setting('ignored_users')) }} then 'ignored_user'
        when {{ is_id_in('lower(status)', get_setting('ignored_statuses') | map('lower') | list) }} then 'ignored_status'
    end as dropped_as
from flagged_lines
