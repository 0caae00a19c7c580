{# The distinct (user_id, item_id) that were bought in the held-out sales. #}
{% macro build_held_out_items(held_out_sales) %}
    {% set variants = also_bought.resolve_relation('int_also_bought__variants') if also_bought.has_input('items') %}
    {% set categories = also_bought.resolve_relation('stg_also_bought__categories') if also_bought.has_input('categories') %}
    {% set sql %}
        select distinct held_out.user_id, held_out.product_id as item_id
        from ({{ also_bought.select_current_rows('sales', held_out_sales, variants) }}) as held_out
        where held_out.outcome = 'used' and held_out.quantity > 0 and held_out.user_id is not null
            and {{ also_bought.is_in_only_categories('held_out.product_id', categories, variants) }}
    {% endset %}
    {{ return(also_bought.build_scratch_table(sql, {'key': ['user_id', 'item_id']})) }}
{% endmacro %}


{# What user lists should find: the held-out items of the users who have a training purchase.
   Under also_bought_exclude_purchased, only those that are new to the user.
   Joins, because MySQL 8.4 and 9.6 lost a user from the same query written with `except` and `in`. #}
{% macro build_targets(held_out_items) %}
    {% set training = also_bought.resolve_relation('int_also_bought__net_purchases') %}
    {% set sql %}
        select held_out.user_id, held_out.item_id
        from {{ held_out_items }} as held_out
        inner join (select distinct user_id from {{ training }} as training where outcome = 'used') as training_users
            on held_out.user_id = training_users.user_id
        {%- if also_bought.get_setting('exclude_purchased') %}
        left join (select distinct user_id, item_id from {{ training }} as training) as owned
            on held_out.user_id = owned.user_id and held_out.item_id = owned.item_id
        where owned.item_id is null
        {%- endif %}
    {% endset %}
    {{ return(also_bought.build_scratch_table(sql, {'key': ['user_id', 'item_id']})) }}
{% endmacro %}


{# What item lists should pair: the held-out items that have a training purchase, of the users who have two or more. #}
{% macro build_pair_targets(held_out_items) %}
    {% set sql %}
        select user_id, item_id, item_count
        from (
            select held_out.user_id, held_out.item_id, count(*) over (partition by held_out.user_id) as item_count
            from {{ held_out_items }} as held_out
            inner join {{ also_bought.resolve_relation('int_also_bought__items') }} as items on held_out.item_id = items.item_id
            where items.purchasers > 0
        ) as known_items
        where item_count > 1
    {% endset %}
    {{ return(also_bought.build_scratch_table(sql, {'key': ['user_id', 'item_id']})) }}
{% endmacro %}
