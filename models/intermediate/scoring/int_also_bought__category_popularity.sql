{{ configure_model(key=get_key_columns('category_id') + ['category_rank'], indexes=[['item_key']], enabled=has_input('categories')) }}
-- noqa: disable=LT02
{% set partition = get_key_columns('category_id') | join(', ') %}

select
    {%- if is_by_store() %}
    popularity.store_id,
    {%- endif %}
    categories.category_id,
    {{ as_integer('row_number() over (partition by ' ~ partition ~ ' order by popularity.popularity_rank)') }} as category_rank,
    popularity.popularity_rank,
    popularity.item_key,
    popularity.item_id,
    popularity.purchasers
from {{ ref('int_also_bought__store_items' if is_by_store() else 'int_also_bought__popularity') }} as popularity
inner join {{ ref('int_also_bought__item_categories') }} as categories on popularity.item_key = categories.item_key
where popularity.popularity_rank is not null
