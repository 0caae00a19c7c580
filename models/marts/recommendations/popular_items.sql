{{ configure_list() }}
-- noqa: disable=LT02

select
    {%- if is_by_store() %}
    store_id,
    {%- endif %}
    popularity_rank as recommendation_rank,
    item_id,
    purchasers
from {{ ref('int_also_bought__store_items' if is_by_store() else 'int_also_bought__popularity') }} as popularity
where popularity_rank <= {{ get_setting('list_size') }}
order by {{ get_key_columns('popularity_rank') | join(', ') }}
