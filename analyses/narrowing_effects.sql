{{ config(enabled=has_input('sales')) }}
{% set windows = [30, 90, 180, 365] %}
{% set minimums = [2, 5, 10, 20] %}

with purchases as (
    select
        sales.user_id,
        sales.age_days,
        items.item_key,
        items.purchasers
    from {{ ref('int_also_bought__net_purchases') }} as sales
    inner join {{ ref('int_also_bought__items') }} as items on sales.item_id = items.item_id
    where sales.outcome = 'used'
),

totals as (
    select
        count(*) as purchases,
        count(distinct item_key) as items,
        count(distinct user_id) as users
    from purchases
),

kept as (
    {%- for name, test, limits in [('window_days', 'age_days <=', windows), ('min_purchasers', 'purchasers >=', minimums)] %}
    {{ 'union all' if not loop.first }}
    {%- for limit in limits %}
    {{ 'union all' if not loop.first }}
    select
        '{{ name }}' as setting_name,
        {{ as_text(quote_literal(limit)) }} as setting_value,
        count(*) as purchases,
        count(distinct item_key) as items,
        count(distinct user_id) as users
    from purchases
    where {{ test }} {{ limit }}
    {%- endfor %}
    {%- endfor %}
    {%- if has_input('categories') %}
    union all
    select
        'only_categories' as setting_name,
        {{ id_to_text('categories.category_id') }} as setting_value,
        count(purchases.item_key) as purchases,
        count(distinct purchases.item_key) as items,
        count(distinct purchases.user_id) as users
    from {{ ref('int_also_bought__item_categories') }} as categories
    left join purchases on categories.item_key = purchases.item_key
    group by categories.category_id
    {%- endif %}
)

select
    kept.setting_name,
    kept.setting_value,
    totals.purchases - kept.purchases as purchases_removed,
    {{ as_double('totals.purchases - kept.purchases') }} / totals.purchases as share_removed,
    totals.items - kept.items as items_emptied,
    totals.users - kept.users as users_emptied
from kept
cross join totals
order by kept.setting_name, purchases_removed, kept.setting_value
