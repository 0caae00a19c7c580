{{ configure_model(key=['block_key', 'item_key'], indexes=[['item_key', 'tag_key']], enabled=has_input('tags')) }}
{% set variants = ref('int_also_bought__variants') if has_input('items') %}
{% set same_availability = 'partition by tag_key, is_available' %}
{% set block_size = [250, 10 * get_setting('list_size')] | max %}

with item_tags as (
    select distinct
        tags.tag_id,
        items.item_key,
        items.item_id,
        items.is_available
    from ({{ select_current_rows('tags', ref('stg_also_bought__tags'), variants) }}) as tags
    inner join {{ ref('int_also_bought__items') }} as items on tags.product_id = items.item_id
    where tags.outcome = 'used'
),

tag_sizes as (
    select
        tag_id,
        {{ as_integer('row_number() over (order by tag_id)') }} as tag_key,
        count(*) as item_count,
        min(item_key) as first_item_key,
        greatest(1, ceil({{ as_double('sum(is_available)') }} / {{ block_size }})) as block_count
    from item_tags
    group by tag_id
),

tagged_items as (
    select {{ as_double('count(distinct item_key)') }} as item_count
    from item_tags
),

-- The fewer items a tag is on, the more it says.
rarities as (
    select
        tag_sizes.tag_key,
        item_tags.item_key,
        item_tags.item_id,
        item_tags.is_available,
        tag_sizes.item_count,
        tag_sizes.block_count,
        tag_sizes.first_item_key,
        ln(1 + tagged_items.item_count / tag_sizes.item_count) as rarity
    from item_tags
    inner join tag_sizes on item_tags.tag_id = tag_sizes.tag_id
    cross join tagged_items
    where tag_sizes.item_count <= {{ get_setting('max_items_per_user') }}
),

weights as (
    select
        tag_key,
        item_key,
        is_available,
        block_count,
        {{ hash_pair('tags ', 'item_id', 'item_id') }} as item_hash,
        rarity / sqrt(sum(rarity * rarity) over (partition by item_key)) as weight,
        min(item_count * 2147483648 + first_item_key) over (partition by item_key) as rarest_tag,
        sum(item_count) over (partition by item_key) as tag_size_sum
    from rarities
)

-- Pairing all items of a large tag takes quadratic time, so it is cut into blocks that are paired within themselves.
-- Each gets an equal share of the available items, and of the others. The order puts items with the same rarest tag
-- together, and within those, items with the same tags.
select
    tag_key,
    {{ as_bigint('tag_key') }} * 2147483648 + {{ as_bigint(
        'floor((row_number() over (' ~ same_availability ~ ' order by rarest_tag, tag_size_sum, item_hash) - 1)'
        ~ ' * block_count / count(*) over (' ~ same_availability ~ '))'
    ) }} as block_key,
    item_key,
    is_available,
    weight,
    1 as forms_pairs
from weights
