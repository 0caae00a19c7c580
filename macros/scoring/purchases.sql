{# For each order with a blank `column`: the one value that its other lines have there. An order_id with sales on
   several days is a reused number, and filling it would give one purchaser's lines to another. #}
{% macro select_order_values(sales, column) -%}
    {%- set sale_date = 'case when quantity > 0 and coalesce(is_delete, 0) = 0 then cast(occurred_at as date) end' -%}
    select order_id, {{ column }}
    from (
        select order_id, {{ column }}, count(*) over (partition by order_id) as value_count
        from {{ sales }} as sales
        where {{ column }} is not null
            and order_id in (
                select order_id
                from {{ sales }} as order_lines
                group by order_id
                having count({{ column }}) < count(*) and coalesce(min({{ sale_date }}) = max({{ sale_date }}), true)
            )
        group by order_id, {{ column }}
    ) as order_values
    where value_count = 1
{%- endmacro %}


{# Orders a purchaser's lines for one variant, latest first. A return with a date but no time comes at the end of
   that day, and an undated one after everything, so that it offsets what was bought until then. #}
{% macro get_return_window() -%}
    partition by user_id, guest_order_id, item_id
    order by case
        when quantity > 0 then {{ also_bought.get_sort_timestamp() }}
        when occurred_at is null then timestamp '9999-01-01 00:00:00'
        when occurred_at = cast(occurred_at as date) then {{ also_bought.get_dialect_entry('add_seconds', 'occurred_at', '86399.999999') }}
        else occurred_at
    end desc
{%- endmacro %}


{# The positive rows of `lines` that no return offsets. Returns offset the latest purchases first, so a line is kept
   if it adds to the best net quantity of any later start. #}
{% macro select_unreturned_lines(lines, has_returns) -%}
    {%- if has_returns -%}
    select *
    from (
        select
            *,
            max(quantity_since - quantity_at) over ({{ also_bought.get_return_window() }}) as max_later_quantity
        from (
            select
                *,
                sum(quantity) over ({{ also_bought.get_return_window() }}) as quantity_since,
                sum(quantity) over ({{ also_bought.get_return_window() }} range between current row and current row) as quantity_at
            from {{ lines }}
        ) as summed_lines
    ) as compared_lines
    where quantity > 0 and quantity_since > max_later_quantity
    {%- else -%}
    select * from {{ lines }}
    {%- endif -%}
{%- endmacro %}


{# Whether a row with user_id and guest_order_id belongs to a shared account. It may be null in place of false. #}
{% macro is_shared_account(purchasers) -%}
    {%- if also_bought.has_rows(purchasers, 'is_shared = 1') -%}
        (
            {%- for column in ['user_id', 'guest_order_id'] %}
            {{ 'or ' if not loop.first }}{{ column }} in (
                select shared.{{ column }} from {{ purchasers }} as shared where shared.is_shared = 1 and shared.{{ column }} is not null
            )
            {%- endfor %}
        )
    {%- else -%}
        false
    {%- endif -%}
{%- endmacro %}


{# The availability of an item that the items input does not name: 0 if that input has flags, and so is the catalogue. #}
{% macro get_default_availability(staged_items) %}
    {{ return(also_bought.get_scalars(staged_items, {
        'default_availability': 'case when count(case when dropped_as is null then is_available end) > 0 then 0 else 1 end',
    }).default_availability) }}
{% endmacro %}
