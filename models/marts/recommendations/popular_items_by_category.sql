{{ configure_list() }}
-- noqa: disable=LT02

select
    {%- if is_by_store() %}
    store_id,
    {%- endif %}
    category_id,
    category_rank as recommendation_rank,
    item_id,
    purchasers
from {{ ref('int_also_bought__category_popularity') }} as category_popularity
where category_rank <= {{ get_setting('list_size') }}
order by {{ get_key_columns('category_id') | join(', ') }}, category_rank
