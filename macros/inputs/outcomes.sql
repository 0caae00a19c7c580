{# Why a row is dropped before any rule applies, or null. A delete needs no rating. #}
{% macro get_drop_reason(name) -%}
    {%- set definition = also_bought.get_input_definitions()[name] -%}
    case
        when is_unmatched = 1 then 'unmatched_id'
        when item_id is null then 'missing_item'
        when {{ also_bought.is_id_in('item_id', also_bought.get_setting('ignored_items')) }} then 'ignored_item'
        {%- if 'user_id' in definition.required + definition.optional %}
        when {{ also_bought.is_id_in('user_id', also_bought.get_setting('ignored_users')) }} then 'ignored_user'
        {%- endif %}
        {%- for column in definition.required if column != 'item_id' and name != 'sales' %}
        when {{ column }} is null{{ ' and coalesce(is_delete, 0) = 0' if column == 'rating' }} then 'missing_value'
        {%- endfor %}
        {%- if name in ['ratings', 'uninterested', 'events'] %}
        when {{ also_bought.is_id_in('user_id', also_bought.get_setting('guest_ids')) }} then 'ignored_user'
        {%- endif %}
    end
{%- endmacro %}


{# Orders rows in time, undated ones first. #}
{% macro get_sort_timestamp() -%}
    coalesce(occurred_at, timestamp '1000-01-01 00:00:00')
{%- endmacro %}


{# An input's staged rows with deletes applied and `product_id` added. A row counts where `outcome` is 'used'. #}
{% macro select_current_rows(name, staged, variants) -%}
    {%- set delete_columns = also_bought.get_input_definitions()[name].get('cancels') -%}
    {%- set has_variants = variants and also_bought.has_rows(variants) -%}
    select
        staged.*,
        {{ 'coalesce(variants.product_id, staged.item_id)' if has_variants else 'staged.item_id' }} as product_id,
        case
            when staged.dropped_as is not null then staged.dropped_as
            {%- if has_variants %}
            when {{ also_bought.is_id_in('variants.product_id', also_bought.get_setting('ignored_items')) }} then 'ignored_item'
            {%- endif %}
            {%- if delete_columns and also_bought.has_rows(staged, 'is_delete = 1') %}
            when staged.is_delete = 1 then 'delete'
            when {{ also_bought.is_deleted(delete_columns) }} then 'deleted'
            {%- if name == 'tags' %}
            when {{ also_bought.is_deleted(['tag_id', 'item_id'], 'and staged.user_id is null') }} then 'deleted'
            {%- endif %}
            {%- endif %}
            else 'used'
        end as outcome
    from {{ staged }} as staged
    {%- if has_variants %}
    left join {{ variants }} as variants on staged.item_id = variants.item_id
    {%- endif %}
{%- endmacro %}


{# Compares with the latest delete. As a max, MariaDB would rescan the partition for every row. #}
{% macro is_deleted(columns, condition='') -%}
    {%- set is_delete = 'staged.is_delete = 1 and staged.dropped_as is null ' ~ condition -%}
    {%- set time = also_bought.get_sort_timestamp() -%}
    {{ time }} <= first_value(case when {{ is_delete }} then {{ time }} end) over (
        partition by staged.{{ columns | join(', staged.') }}
        order by case when {{ is_delete }} then 0 else 1 end, {{ time }} desc
    )
{%- endmacro %}


{# The current ratings, with one used row per user and product: the latest, then the higher. #}
{% macro select_latest_ratings(staged, variants) -%}
    select
        user_id,
        product_id,
        rating,
        case
            when outcome = 'used' and row_number() over (
                partition by user_id, product_id, outcome order by {{ also_bought.get_sort_timestamp() }} desc, rating desc
            ) > 1 then 'superseded'
            else outcome
        end as outcome
    from ({{ also_bought.select_current_rows('ratings', staged, variants) }}) as rating_rows
{%- endmacro %}


{# Whether a product is in also_bought_only_categories. #}
{% macro is_in_only_categories(product_id, staged_categories, variants) -%}
    {%- if staged_categories and also_bought.get_setting('only_categories') -%}
        {{ product_id }} in (
            select categories.product_id
            from ({{ also_bought.select_current_rows('categories', staged_categories, variants) }}) as categories
            where categories.outcome = 'used'
                and {{ also_bought.is_id_in('categories.category_id', also_bought.get_setting('only_categories')) }}
        )
    {%- else -%}
        true
    {%- endif -%}
{%- endmacro %}


{# Rows of (outcome, row_count) that account for every sales row. current_sales: a select_current_rows() query. #}
{% macro select_sales_outcomes(current_sales, net_purchases, purchasers) -%}
    select
        case
            when outcome <> 'used' then outcome
            when quantity < 0 then 'return'
            else 'zero_quantity'
        end as outcome,
        count(*) as row_count
    from ({{ current_sales }}) as sales
    where outcome <> 'used' or quantity <= 0
    group by 1
    union all
    select
        case
            when outcome = 'used' and {{ also_bought.is_shared_account(purchasers) }} then 'shared_account'
            else outcome
        end as outcome,
        sum(row_count) as row_count
    from {{ net_purchases }} as net_purchases
    group by 1
{%- endmacro %}
