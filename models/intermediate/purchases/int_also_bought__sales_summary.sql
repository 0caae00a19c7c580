{{ configure_model() }}
{% set sales = ref('int_also_bought__sales_lines') %}
{% set ignored_items = get_setting('ignored_items') %}
{% set is_sale = 'dropped_as is null and quantity > 0 and coalesce(is_delete, 0) = 0' ~ (
    ' and item_id not in (select variants.item_id from ' ~ ref('int_also_bought__variants') ~ ' as variants where '
    ~ is_id_in('variants.product_id', ignored_items) ~ ')' if ignored_items and has_input('items') else ''
) %}
{# Dates carry no time zone, and the earliest zone is 14 hours ahead of UTC. #}
{% set is_past = 'occurred_at <= ' ~ render_run_timestamp(hours_later=14) %}

with totals as (
    select
        count(*) as input_rows,
        case when count(order_id) > 0 then 1 else 0 end as has_orders,
        coalesce(
            max(case when {{ is_sale }} and {{ is_past }} then occurred_at end),
            min(case when {{ is_sale }} then occurred_at end)
        ) as newest_at
    from {{ sales }} as sales
),

sale_days as (
    select
        count(*) as row_count,
        {{ to_epoch_seconds('min(occurred_at)') }} as first_second,
        {{ to_epoch_seconds('max(occurred_at)') }} as last_second
    from {{ sales }} as sales
    where {{ is_sale }} and {{ is_past }}
    group by cast(occurred_at as date)
),

cumulative_days as (
    select
        first_second,
        last_second,
        floor(first_second / 86400) as day_number,
        sum(row_count) over (order by first_second asc) as rows_until,
        sum(row_count) over (order by first_second desc) as rows_since,
        {{ as_double('sum(row_count) over ()') }} as all_rows
    from sale_days
),

-- The 1st and 99th percentiles, to the day. Each is at least two rows in, so that no single row moves it far.
percentiles as (
    select
        min(case when rows_until >= tail_rows then first_second end) as early_second,
        max(case when rows_since >= tail_rows then last_second end) as late_second
    from (
        select
            cumulative_days.*,
            least(greatest(2, ceil(cumulative_days.all_rows / 100)), ceil(cumulative_days.all_rows / 2)) as tail_rows
        from cumulative_days
    ) as tails
),

-- Ages count from the newest sale that is no outlier.
reference_time as (
    select
        max(percentiles.early_second) as early_second,
        max(percentiles.late_second) as late_second,
        max(cumulative_days.last_second) as reference_second
    from cumulative_days
    cross join percentiles
    where
        cumulative_days.day_number <= floor(percentiles.late_second / 86400)
        + greatest(30, (floor(percentiles.late_second / 86400) - floor(percentiles.early_second / 86400)) / 4)
)

select
    totals.input_rows,
    totals.has_orders,
    totals.newest_at,
    coalesce(reference_time.early_second, 0) as early_second,
    coalesce(reference_time.late_second, 0) as late_second,
    coalesce(reference_time.reference_second, 0) as reference_second
from totals
cross join reference_time
