{{ configure_model(validate='log_data_warnings') }}
{% set items = ref('int_also_bought__items') %}
{% set purchasers = ref('int_also_bought__purchasers') %}
{% set net_purchases = ref('int_also_bought__net_purchases') %}
{% set charge_words = 'postage|shipping|delivery|carriage|freight|fees?|charges?|discount|coupon|surcharge|tax' %}
{% set charge_pattern = (['(^|[^a-z])(' ~ charge_words ~ ')([^a-z]|$)', '^gift ?wrap(ping)?$']
    + filter_encodable(['送料', '手数料', '値引'])) | join('|') %}

with labelled_items as (
    select
        item_key,
        item_id,
        purchasers,
        is_available,
        coalesce(name, {{ id_to_text('item_id') }}) as label,
        case when {{ matches_pattern(id_to_text('item_id'), '[0-9]') }} then 1 else 0 end as has_digit
    from {{ items }} as items
    where purchasers > 0
),

catalogue_totals as (
    select
        count(*) as item_count,
        sum(has_digit) as numbered_count,
        (
            select count(*) from {{ purchasers }} as purchasers
            where purchasers.item_count > 0
        ) as purchaser_count
    from labelled_items
),

-- A charge has a name like one, an id without digits among numbered products, or a line in most orders.
non_products as (
    select
        labelled_items.item_id,
        labelled_items.label,
        labelled_items.purchasers,
        row_number() over (order by labelled_items.purchasers desc, labelled_items.item_key asc) as row_index
    from labelled_items
    cross join catalogue_totals as totals
    where
        labelled_items.is_available = 1
        and labelled_items.purchasers >= {{ get_setting('min_both_purchasers') }}
        and (
            {{ matches_pattern('lower(labelled_items.label)', charge_pattern) }}
            or (labelled_items.has_digit = 0 and 10 * totals.numbered_count >= 9 * totals.item_count)
            or (totals.purchaser_count >= 100 and totals.item_count >= 100 and 2 * labelled_items.purchasers > totals.purchaser_count)
        )
),

unsold_items as (
    select
        item_id,
        min(age_days) as idle_days
    from {{ net_purchases }} as net_purchases
    where outcome = 'used' and {{ get_parameters(ref('int_also_bought__parameters')).max_age_days }} > 90
    group by item_id
    having min(age_days) > 90
),

dead_stock as (
    select
        labelled_items.item_id,
        labelled_items.label,
        unsold_items.idle_days,
        count(*) as list_count,
        row_number() over (order by count(*) desc, labelled_items.item_key asc) as row_index
    from {{ ref('also_bought', 'item_recommendations') }} as lists
    inner join labelled_items on lists.recommended_item_id = labelled_items.item_id
    inner join unsold_items on labelled_items.item_id = unsold_items.item_id
    where lists.recommendation_rank <= 5
    group by labelled_items.item_key, labelled_items.item_id, labelled_items.label, unsold_items.idle_days
)

select
    'suspected_non_product' as warning_type,
    {{ id_to_text('item_id') }} as subject_id,
    {{ concat_text([
        'label', "' has '", 'purchasers', "' purchasers and may be a charge, not a product. If so, add its id to also_bought_ignored_items.'",
    ]) }} as message
from non_products
where row_index <= 10

union all

select
    'dead_stock' as warning_type,
    {{ id_to_text('item_id') }} as subject_id,
    {{ concat_text([
        'label', "' has not sold for '", as_integer('floor(idle_days)'), "' days, and is among the first five of '", 'list_count',
        "' item list(s). If it is discontinued, mark it unavailable in also_bought_items.'",
    ]) }} as message
from dead_stock
where row_index <= 10

union all

select
    'shared_account' as warning_type,
    coalesce({{ id_to_text('user_id') }}, {{ id_to_text('guest_order_id') }}) as subject_id,
    {{ concat_text([
        "'A purchaser with '", 'item_count',
        "' items looks like a shared account or a bot, and forms no pairs. Add it to also_bought_guest_ids or also_bought_ignored_users.'",
    ]) }} as message
from {{ purchasers }} as purchasers
where is_shared = 1
{%- if has_input('rules') %}

union all

select
    'unmatched_rule' as warning_type,
    {{ id_to_text('rule_items.item_id') }} as subject_id,
    {{ as_text("'No input has this item, so its rule has no effect. Check the id in also_bought_rules.'") }} as message
from (
    select item_id from {{ ref('int_also_bought__rules') }} as list_rules
    union
    select recommended_item_id as item_id from {{ ref('int_also_bought__rules') }} as listed_rules
) as rule_items
left join {{ items }} as items on rule_items.item_id = items.item_id
where rule_items.item_id is not null and items.item_key is null
{%- endif %}
{%- for outcome, remedy in {
    'missing_item': 'have no item. Check the column that is mapped to item_id.',
    'missing_value': 'lack a required value. Check the column mapping.',
    'unmatched_id': 'have an id that cannot be cast to the id type of the sales. Use the same ids in every input.',
    'guest_without_order': 'have neither a user nor an order. Map order_id in also_bought_sales_columns.',
}.items() %}

union all

select
    'dropped_rows' as warning_type,
    {{ concat_text(['input_name', "'.'", 'outcome']) }} as subject_id,
    {{ concat_text(['row_count', "' row(s) of also_bought_'", 'input_name', quote_literal(' ' ~ remedy)]) }} as message
from {{ ref('also_bought', 'input_audit') }} as input_audit
where outcome = '{{ outcome }}'
{%- endfor %}
