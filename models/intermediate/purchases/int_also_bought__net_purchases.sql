{{ configure_model() }}
{% set sales = ref('int_also_bought__sales_lines') %}
{% set variants = ref('int_also_bought__variants') if has_input('items') %}
{% set categories = ref('stg_also_bought__categories') if has_input('categories') %}
{% set age_days = compute_age_days('bought_at', ref('int_also_bought__sales_summary')) %}
{% set has_returns = has_rows(sales, 'quantity < 0') %}
{% set has_variants = variants and has_rows(variants) %}

with sales_lines as (
    select
        user_id,
        guest_order_id,
        item_id,
        product_id,
        occurred_at,
        {%- if has_returns %}
        -- A return offsets only earlier lines, so something is left if the lines from some time on add up to more than 0.
        sum(quantity) over ({{ get_return_window() }}) as quantity_since,
        {%- endif %}
        quantity
    from ({{ select_current_rows('sales', sales, variants) }}) as sales
    where outcome = 'used' and quantity <> 0
),

variant_purchases as (
    select
        user_id,
        guest_order_id,
        product_id,
        {%- if has_returns %}
        count(case when quantity > 0 then 1 end) as row_count,
        max(case when quantity > 0 then occurred_at end) as bought_at,
        case when max(quantity_since) > 0 then 1 else 0 end as is_kept
        {%- else %}
        count(*) as row_count,
        max(occurred_at) as bought_at,
        1 as is_kept
        {%- endif %}
    from sales_lines
    group by user_id, guest_order_id, product_id{{ ', item_id' if has_variants }}
),

product_purchases as (
    {%- if has_variants %}
    select
        user_id,
        guest_order_id,
        product_id,
        sum(row_count) as row_count,
        max(case when is_kept = 1 then bought_at end) as bought_at,
        max(is_kept) as is_kept
    from variant_purchases
    group by user_id, guest_order_id, product_id
    {%- else %}
    select * from variant_purchases
    {%- endif %}
),

narrowed_purchases as (
    select
        user_id,
        guest_order_id,
        product_id,
        row_count,
        case when is_kept = 1 then {{ age_days }} end as age_days,
        case
            when user_id is null and guest_order_id is null then 'guest_without_order'
            when is_kept = 0 then 'returned'
            when not ({{ is_in_window(age_days) }}) then 'outside_window'
            when not ({{ is_in_only_categories('product_id', categories, variants) }}) then 'outside_categories'
            else 'used'
        end as outcome
    from product_purchases
)

select
    user_id,
    guest_order_id,
    product_id as item_id,
    coalesce(age_days, 0) as age_days,
    {{ as_integer('row_count') }} as row_count,
    {%- if get_setting('min_purchasers') > 1 %}
    case
        when outcome = 'used' and count(*) over (partition by product_id, outcome) < {{ get_setting('min_purchasers') }} then 'rare_item'
        else outcome
    end as outcome
    {%- else %}
    outcome
    {%- endif %}
from narrowed_purchases
