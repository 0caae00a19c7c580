{{ configure_model(key=['item_key'], indexes=[['item_id']]) }}
{% set variants = ref('int_also_bought__variants') if has_input('items') %}
{% set categories = ref('stg_also_bought__categories') if has_input('categories') %}
{% set is_available = 'coalesce(products.is_available, ' ~ get_default_availability(ref('stg_also_bought__items')) ~ ')'
    if has_input('items') else 1 %}

with mentions as (
    select
        item_id,
        count(case when outcome = 'used' then 1 end) as purchasers,
        count(case when outcome = 'used' and {{ is_shared_account(ref('int_also_bought__purchasers')) }} then 1 end) as shared_accounts
    from {{ ref('int_also_bought__net_purchases') }} as net_purchases
    group by item_id
    {%- for name in ['items', 'categories', 'tags', 'ratings'] if has_input(name) %}
    union all
    select distinct
        input_rows.product_id as item_id,
        0 as purchasers,
        0 as shared_accounts
    from ({{ select_current_rows(name, ref('stg_also_bought__' ~ name), variants) }}) as input_rows
    where input_rows.outcome = 'used'
    {%- endfor %}
),

items as (
    select
        item_id,
        max(purchasers) as purchasers,
        max(shared_accounts) as shared_accounts
    from mentions
    where {{ is_in_only_categories('item_id', categories, variants) }}
    group by item_id
)

select
    {{ as_integer('row_number() over (order by items.item_id)') }} as item_key,
    items.item_id,
    {{ 'products.name' if has_input('items') else as_text('null') }} as name,  -- noqa: AL09
    {%- if has_input('rules') %}
    case
        when items.item_id in (
            select rules.recommended_item_id from {{ ref('int_also_bought__rules') }} as rules
            where rules.action = 'block' and rules.item_id is null and rules.store_id is null
        ) then 0
        else {{ is_available }}
    end as is_available,
    {%- else %}
    {{ is_available }} as is_available,
    {%- endif %}
    {{ as_integer('items.purchasers') }} as purchasers,
    {{ as_integer('items.purchasers - items.shared_accounts') }} as paired_purchasers
from items  -- noqa: LT02
{%- if has_input('items') %}
left join {{ ref('int_also_bought__products') }} as products on items.item_id = products.item_id
{%- endif %}
