{{ configure_model(key=['item_id'], enabled=has_input('items'), validate='guard_availability') }}
{# guard_availability() reads the sales. #}
{% do ref('stg_also_bought__sales') %}

with parents as (
    select distinct parent_id
    from {{ ref('stg_also_bought__items') }} as staged_items
    where parent_id <> item_id
),

item_rows as (
    select
        current_rows.product_id,
        current_rows.item_id,
        current_rows.name,
        coalesce(current_rows.is_available, 1) as is_available,
        case
            when current_rows.parent_id is null and current_rows.item_id = current_rows.product_id then 0
            -- A colour without a flag leaves the answer to its sizes.
            when current_rows.is_available is null and parents.parent_id is not null then 0
            else 1
        end as is_variant,
        case when current_rows.item_id = current_rows.product_id then 0 else 1 end as is_other_id
    from ({{ select_current_rows('items', ref('stg_also_bought__items'), ref('int_also_bought__variants')) }}) as current_rows
    left join parents on current_rows.item_id = parents.parent_id
    where current_rows.outcome = 'used'
),

items as (
    select
        product_id,
        min(is_available) as is_available,
        max(is_variant) as is_variant
    from item_rows
    group by product_id, item_id
),

-- A product's own rows decide only if it has no variants.
availability as (
    select
        product_id,
        coalesce(max(case when is_variant = 1 then is_available end), max(is_available)) as is_available
    from items
    group by product_id
),

name_votes as (
    select
        product_id,
        name,
        row_number() over (partition by product_id order by is_other_id, count(*) desc, {{ as_text('name') }}) as row_index
    from item_rows
    where name is not null
    group by product_id, name, is_other_id
)

select
    availability.product_id as item_id,
    name_votes.name,
    availability.is_available
from availability
left join name_votes on availability.product_id = name_votes.product_id and name_votes.row_index = 1
