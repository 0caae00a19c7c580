{{ configure_model(key=['item_key', 'store_id'], indexes=[['item_id']], enabled=is_by_store()) }}
{% set items = ref('int_also_bought__items') %}

with mentions as (
    select
        store_id,
        item_key,
        purchasers,
        fixed_purchases,
        {{ as_integer('null') }} as is_in_stock
    from {{ ref('int_also_bought__store_sales') }} as store_sales
    {%- if has_input('items') %}
    union all
    select
        store_stock.store_id,
        items.item_key,
        0 as purchasers,
        0 as fixed_purchases,
        store_stock.is_available as is_in_stock
    from {{ ref('int_also_bought__store_stock') }} as store_stock
    inner join {{ items }} as items on store_stock.item_id = items.item_id
    {%- endif %}
),

store_items as (
    select
        store_id,
        item_key,
        max(purchasers) as purchasers,
        max(fixed_purchases) as fixed_purchases,
        max(is_in_stock) as is_in_stock,
        sum(count(is_in_stock)) over (partition by store_id) as flag_count
    from mentions
    group by store_id, item_key
),

-- A store with flags of its own offers what they say. Any other store offers what it has sold.
offers as (
    select
        store_items.*,
        items.item_id,
        popularity.popularity_rank as shop_rank,
        case
            {%- if has_input('rules') %}
            when {{ is_link_blocked(ref('int_also_bought__rule_effects'), none, 'store_items.item_key', 'store_items.store_id') }} then 0
            {%- endif %}
            when items.is_available = 1 and (store_items.flag_count = 0 or store_items.is_in_stock = 1) then 1
            else 0
        end as is_offered
    from store_items
    inner join {{ items }} as items on store_items.item_key = items.item_key
    left join {{ ref('int_also_bought__popularity') }} as popularity on store_items.item_key = popularity.item_key
)

-- The whole shop's popularity breaks ties, so a new store starts with the shop's bestsellers.
select
    store_id,
    item_key,
    item_id,
    is_offered,
    purchasers,
    case
        when is_offered = 1 and shop_rank is not null
            then {{ as_integer(
                'row_number() over (partition by store_id, is_offered, sign(shop_rank) order by fixed_purchases desc, shop_rank)'
            ) }}
    end as popularity_rank
from offers
