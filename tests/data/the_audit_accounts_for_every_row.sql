{{ config(enabled=has_input('sales')) }}

select input_name
from (
    {%- for name in get_input_names() %}
    select
        {{ as_text(quote_literal(name)) }} as input_name,
        -count(*) as row_count
    from {{ ref('stg_also_bought__' ~ name) }}
    union all
    {%- endfor %}
    select
        {{ as_text('input_name') }} as input_name,
        row_count
    from {{ ref('also_bought', 'input_audit') }}
) as counts
-- The audit describes the last full build, and an express run changes the staged rows.
where exists (select 1 from {{ ref('also_bought', 'build_info') }} where express_at is null)
group by input_name
having sum(row_count) <> 0
