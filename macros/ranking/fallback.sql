{# CTEs that end in `fallback_items`: the popular items that complete each short list, as
   (list columns, recommendation_rank, recommended_key, reason). The list columns are `key` and, with stores, store_id.

   list_keys       (list columns): who gets a list
   scored_rows     (list columns, recommendation_rank, recommended_key)
   excluded_items  (list columns, recommended_key): what may not be listed. A user's exclusions need no store_id.
   key_categories  (key, category_id). Read only with category_popularity. #}
{% macro define_fallback_items(key, list_keys, scored_rows, excluded_items, popularity, key_categories, category_popularity) -%}
    {%- set keys = also_bought.get_key_columns(key) -%}
    {%- set stores = also_bought.get_key_columns(none) -%}
    {%- set key_list, limit_keys = keys | join(', '), also_bought.qualify_columns('limits', keys) -%}
    {#- A limit per category removes rows afterwards. #}
    {%- set size = also_bought.get_pool_size(true) if also_bought.get_setting('max_per_category') else also_bought.get_setting('list_size') -%}
    {%- set rule = also_bought.get_setting('category_rule') if category_popularity else 'any' -%}
    {%- set by_category = category_popularity and (rule == 'same' or (rule == 'any' and 'score' in also_bought.get_similarity())) -%}
short_lists as (
    select {{ key_list }}
    from {{ list_keys }} as list_keys
    where not exists (
        select 1 from {{ scored_rows }} as scored_rows
        where {{ also_bought.match_columns_of('scored_rows', 'list_keys', keys) }}
            and scored_rows.recommendation_rank = {{ also_bought.get_setting('list_size') }}
    )
),

blocked_items as (
    select {{ also_bought.qualify_columns('short_lists', keys) }}, scored_rows.recommended_key, 1 as is_listed
    from short_lists
    inner join {{ scored_rows }} as scored_rows on {{ also_bought.match_columns_of('short_lists', 'scored_rows', keys) }}
    union all
    select {{ also_bought.qualify_columns('short_lists', keys) }}, excluded_items.recommended_key, 0 as is_listed
    from short_lists
    inner join {{ excluded_items }} as excluded_items
        on {{ also_bought.match_columns_of('short_lists', 'excluded_items', keys if key == 'item_key' else [key]) }}
),

-- The first max_rank popular items are enough to fill the list, even if every blocked item is among them.
fallback_limits as (
    select
        {{ also_bought.qualify_columns('short_lists', keys) }},
        {{ also_bought.as_integer('count(case when blocked_items.is_listed = 1 then 1 end)') }} as listed_count,
        {{ size }} + count(case when blocked_items.is_listed = 0 then 1 end) as max_rank
    from short_lists
    left join blocked_items on {{ also_bought.match_columns_of('short_lists', 'blocked_items', keys) }}
    group by {{ also_bought.qualify_columns('short_lists', keys) }}
),

fallback_candidates as (
    {%- if by_category %}
    select {{ limit_keys }}, limits.listed_count, popular.item_key as recommended_key, popular.popularity_rank, 1 as tier
    from fallback_limits as limits
    inner join {{ key_categories }} as key_categories on limits.{{ key }} = key_categories.{{ key }}
    inner join (
        {{ also_bought.get_dialect_entry('select_lookup') }} {{ (stores + ['category_id']) | join(', ') }}, category_rank, item_key, popularity_rank
        from {{ category_popularity }} as category_popularity
        where category_rank <= (select max(max_rank) from fallback_limits)
    ) as popular
        on key_categories.category_id = popular.category_id and popular.category_rank <= limits.max_rank
        {{- ' and popular.store_id = limits.store_id' if stores }}
    {{ 'union all' if rule == 'any' }}
    {%- endif %}
    {%- if rule == 'any' %}
    select {{ limit_keys }}, limits.listed_count, popular.item_key as recommended_key, popular.popularity_rank, 2 as tier
    {{ also_bought.join_popular_items('fallback_limits', popularity) }}
    {%- elif rule == 'different' %}
    {{ also_bought.select_other_category_items(key, 'fallback_limits', popularity, key_categories, category_popularity) }}
    {%- endif %}
),

ranked_fallback_candidates as (
    select
        {{ key_list }},
        listed_count + row_number() over (partition by {{ key_list }} order by min(tier), popularity_rank) as row_index,
        recommended_key,
        min(tier) as tier
    from fallback_candidates
    where not exists (
        select 1 from blocked_items
        where {{ also_bought.match_columns_of('blocked_items', 'fallback_candidates', keys + ['recommended_key']) }}
    )
    group by {{ key_list }}, listed_count, recommended_key, popularity_rank
),

fallback_items as (
    select
        {{ key_list }},
        {{ also_bought.as_integer('row_index') }} as recommendation_rank,
        recommended_key,
        case when tier = 1 then 'popular_in_category' else 'popular' end as reason
    from ranked_fallback_candidates
    where row_index <= {{ size }}
)
{%- endmacro %}


{# A `from` clause that joins each row of `limits` to its first max_rank `popular` items. #}
{% macro join_popular_items(limits, popularity) -%}
    from {{ limits }} as limits
    inner join (
        {{ also_bought.get_dialect_entry('select_lookup') ~ ' store_id,' if also_bought.is_by_store() else 'select' }} item_key, popularity_rank
        from {{ popularity }} as popularity
        where popularity_rank <= (select max(max_rank) from {{ limits }} as all_limits)
    ) as popular on popular.popularity_rank <= limits.max_rank{{ ' and popular.store_id = limits.store_id' if also_bought.is_by_store() }}
{%- endmacro %}


{# Under the rule `different`, a key's own categories are blocked too. The head of the popular items usually leaves
   enough; only where it does not is max_rank raised by the whole size of those categories. #}
{% macro select_other_category_items(key, fallback_limits, popularity, key_categories, category_popularity) -%}
    {%- set limit_keys = also_bought.qualify_columns('limits', also_bought.get_key_columns(key)) -%}
    {%- set category_columns = also_bought.get_key_columns('category_id') | join(', ') -%}
    {%- set by_store = also_bought.is_by_store() -%}
    {%- set head_size = 20 * also_bought.get_setting('list_size') -%}
    {%- set raised_limits -%}
        (
            select
                {{ limit_keys }},
                limits.listed_count,
                limits.max_rank + {{ also_bought.as_bigint(
                    'coalesce(case when limits.max_rank + sum(head_count) <= ' ~ head_size ~ ' then sum(head_count) else sum(item_count) end, 0)'
                ) }} as max_rank
            from {{ fallback_limits }} as limits
            left join {{ key_categories }} as key_categories on limits.{{ key }} = key_categories.{{ key }}
            left join (
                select {{ category_columns }}, count(*) as item_count, count(case when popularity_rank <= {{ head_size }} then 1 end) as head_count
                from {{ category_popularity }} as category_popularity
                group by {{ category_columns }}
            ) as category_sizes
                on key_categories.category_id = category_sizes.category_id{{ ' and category_sizes.store_id = limits.store_id' if by_store }}
            group by {{ limit_keys }}, limits.listed_count, limits.max_rank
        )
    {%- endset -%}
    select {{ limit_keys }}, limits.listed_count, popular.item_key as recommended_key, popular.popularity_rank, 2 as tier
    {{ also_bought.join_popular_items(raised_limits, popularity) }}
    {#- As `not exists`, a planner may first pair every key with every item of its categories. #}
    left join {{ category_popularity }} as in_category
        on popular.item_key = in_category.item_key{{ ' and in_category.store_id = limits.store_id' if by_store }}
    left join {{ key_categories }} as key_categories
        on limits.{{ key }} = key_categories.{{ key }} and in_category.category_id = key_categories.category_id
    group by {{ limit_keys }}, limits.listed_count, popular.item_key, popular.popularity_rank
    having count(key_categories.category_id) = 0
{%- endmacro %}
