{{ configure_model(key=['input_name', 'outcome'], validate='log_audit') }}
{% set variants = ref('int_also_bought__variants') if has_input('items') %}

with sales_outcomes as (
    {{ select_sales_outcomes(
        select_current_rows('sales', ref('int_also_bought__sales_lines'), variants),
        ref('int_also_bought__net_purchases'),
        ref('int_also_bought__purchasers'),
    ) }}
),

outcomes as (
    select
        'sales' as input_name,
        outcome,
        row_count
    from sales_outcomes
    {%- for name in get_input_names() if name != 'sales' %}
    {%- set staged = ref('stg_also_bought__' ~ name) %}
    union all
    select
        '{{ name }}' as input_name,
        input_rows.outcome,
        count(*) as row_count
    from ({{ select_latest_ratings(staged, variants) if name == 'ratings' else select_current_rows(name, staged, variants) }}) as input_rows
    group by input_rows.outcome
    {%- endfor %}
)

select
    input_name,
    outcome,
    {{ as_bigint('sum(row_count)') }} as row_count
from outcomes
group by input_name, outcome
having sum(row_count) > 0
order by input_name, outcome
