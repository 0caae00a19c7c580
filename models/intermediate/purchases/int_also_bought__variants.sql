{{ configure_model(key=['item_id'], enabled=has_input('items'), validate='validate_variants') }}

with parent_votes as (
    select
        item_id,
        parent_id,
        row_number() over (partition by item_id order by count(*) desc, {{ id_to_text('parent_id') }}) as row_index
    from {{ ref('stg_also_bought__items') }}
    where item_id is not null and parent_id is not null
    group by item_id, parent_id
),

parents as (
    select
        item_id,
        parent_id
    from parent_votes
    where row_index = 1
)

-- A size may belong to a colour, and that to a product.
select
    parents.item_id,
    coalesce(great_grandparents.parent_id, grandparents.parent_id, parents.parent_id) as product_id
from parents
left join parents as grandparents on parents.parent_id = grandparents.item_id
left join parents as great_grandparents on grandparents.parent_id = great_grandparents.item_id
