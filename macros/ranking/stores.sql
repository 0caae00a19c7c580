{# The list `name` for each store, from `list_rows`, which has the shop's ids and is the same for all stores.
   A store keeps the lists of its own items and users, and the rows that it offers.

   columns:        those after recommendation_rank.
   size:           the most rows of a list, or none.
   rule_effects:   applies a store's blocks of links.
   boosted_column: a column that a store's boosts multiply, and that then decides the rank. #}
{% macro select_store_lists(name, list_rows, columns, size, store_items, store_users=none, rule_effects=none, boosted_column=none) -%}
    {%- set list = also_bought.get_list_definitions()[name] -%}
    {%- set lists_items = list.listed_column.endswith('item_id') -%}
    {%- set keys = ['owners.store_id'] + (['list_rows.' ~ list.key_column] if list.key_column else []) -%}
    {%- set boost = also_bought.get_boost(rule_effects if boosted_column, 'listed.item_key', [none, 'owners.item_key'], 'owners.store_id') -%}
    {%- set boosted_value = also_bought.from_fixed_point(also_bought.to_fixed_point('list_rows.' ~ boosted_column ~ ' * ' ~ boost)) -%}
    select
        {{ also_bought.get_key_columns(list.key_column) | join(', ') }},
        {{ also_bought.as_integer('row_index') }} as recommendation_rank,
        {{ columns | join(', ') }}
    from (
        select
            {{ keys | join(', ') }},
            {%- for column in columns %}
            {{ boosted_value if column == boosted_column else 'list_rows.' ~ column }} as {{ column }},
            {%- endfor %}
            row_number() over (
                partition by {{ keys | join(', ') }}
                order by {{ boosted_value ~ ' desc, listed.item_key' if boosted_column else 'list_rows.recommendation_rank' }}
            ) as row_index
        from {{ list_rows }} as list_rows
        {#- The shop's one list belongs to each store that has its item. #}
        inner join {{ store_users if list.key_column == 'user_id' else store_items }} as owners
            on list_rows.{{ list.key_column or 'item_id' }} = owners.{{ list.key_column or 'item_id' }}
        {%- if rule_effects or boosted_column %}
        inner join (select distinct item_id, item_key from {{ store_items }} as store_items) as listed
            on list_rows.{{ list.listed_column }} = listed.item_id
        {%- endif %}
        {#- With a join in place of `exists`, a planner may first pair every owner with every member of its store. #}
        where exists (
            select 1 from {{ store_items if lists_items else store_users }} as members
            where members.store_id = owners.store_id and members.{{ 'item_id' if lists_items else 'user_id' }} = list_rows.{{ list.listed_column }}
                {{- ' and members.is_offered = 1' if lists_items }}
        )
        {{- ' and owners.is_offered = 1' if list.key_column == 'item_id' and not lists_items }}
        {%- if rule_effects %}
            and not {{ also_bought.is_link_blocked(rule_effects, 'owners.item_key', 'listed.item_key', 'owners.store_id') }}
        {%- endif %}
    ) as store_rows
    {{ 'where row_index <= ' ~ size if size }}
    order by {{ also_bought.get_key_columns(list.key_column) | join(', ') }}, row_index
{%- endmacro %}


{# A list's rows for one store, given by its id as text. Without stores, the list itself. #}
{% macro filter_by_store(relation, store) %}
    {{ return('(select * from ' ~ relation ~ ' as store_lists where ' ~ also_bought.is_id_in('store_id', [store]) ~ ')'
        if also_bought.is_by_store() else relation) }}
{% endmacro %}


{# Each item's or user's list in the largest of its stores, by purchases. #}
{% macro select_main_store_lists(lists, key_column, store_items) -%}
    select * from (
        select
            lists.*,
            dense_rank() over (partition by lists.{{ key_column }} order by stores.purchase_count desc, stores.store_id) as store_rank
        from {{ lists }} as lists
        inner join (select store_id, sum(purchasers) as purchase_count from {{ store_items }} as store_items group by store_id) as stores
            on lists.store_id = stores.store_id
    ) as ranked_lists
    where store_rank = 1
{%- endmacro %}
