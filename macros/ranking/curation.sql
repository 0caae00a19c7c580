{# CTEs that end in `curated_rows`: each list's pins, then its scored rows that the store and the limit per category allow.
   It has the list columns, recommendation_rank, recommended_key, fixed_score, pin_rank and `extra_columns`.

   list_keys    (store_id with stores, key): who gets a list
   scored_rows  (key, recommended_key, fixed_score, extra_columns), the same for all stores
   pins         from select_pins(), or none #}
{% macro define_curated_rows(key, list_keys, scored_rows, extra_columns, pins, rule_effects, store_items, item_categories) -%}
    {%- set keys = also_bought.get_key_columns(key) -%}
    {%- set columns = keys + ['recommended_key', 'fixed_score', 'pin_rank'] + extra_columns -%}
    {%- set order = 'coalesce(pin_rank, 2147483647), fixed_score desc, recommended_key' -%}
    {%- set store_boost = also_bought.get_boost(
        rule_effects if store_items, 'scored_rows.recommended_key', [none] + (['list_keys.item_key'] if key == 'item_key' else []), 'list_keys.store_id'
    ) -%}
list_candidates as (
    select
        {{ also_bought.qualify_columns('list_keys', keys) }},
        scored_rows.recommended_key,
        {{ also_bought.apply_boost('scored_rows.fixed_score', store_boost) }} as fixed_score,
        {{ also_bought.as_integer('null') }} as pin_rank,
        {{ also_bought.qualify_columns('scored_rows', extra_columns) }}
    from {{ list_keys }} as list_keys
    inner join {{ scored_rows }} as scored_rows on list_keys.{{ key }} = scored_rows.{{ key }}
    {%- if pins %}
    where not exists (
        select 1 from {{ pins }} as pins
        where {{ also_bought.match_columns_of('pins', 'list_keys', keys) }} and pins.recommended_key = scored_rows.recommended_key
    )
    union all
    select {{ keys | join(', ') }}, recommended_key, null, pin_rank{{ ', null' * extra_columns | length }}
    from {{ pins }} as pins
    {%- endif %}
),

offered_candidates as (
    {{ also_bought.select_eligible('list_candidates', store_items=store_items, rule_effects=rule_effects if store_items and key == 'item_key') }}
),

curated_rows as (
    {{ also_bought.select_first_rows('offered_candidates', keys, columns, order, item_categories) }}
)
{%- endmacro %}


{# The first also_bought_list_size rows of each list in `order`, ranked anew. With also_bought_max_per_category, a row
   other than a pin is dropped if that many rows of one of its categories come before it. #}
{% macro select_first_rows(rows, keys, columns, order, item_categories) -%}
    {%- set max_per_category = also_bought.get_setting('max_per_category') if item_categories -%}
    {%- set kept_columns = columns | reject('eq', 'recommendation_rank') | join(', ') -%}
    select {{ kept_columns }}, {{ also_bought.as_integer('row_index') }} as recommendation_rank
    from (
        select {{ kept_columns }}, row_number() over (partition by {{ keys | join(', ') }} order by {{ order }}) as row_index
        {%- if max_per_category %}
        from (
            select {{ columns | join(', ') }}
            from (
                select
                    list_rows.*,
                    case when categories.category_id is null or list_rows.pin_rank is not null then 0 else row_number() over (
                        partition by {{ also_bought.qualify_columns('list_rows', keys) }}, categories.category_id order by {{ order }}
                    ) end as category_index
                from {{ rows }} as list_rows
                left join {{ item_categories }} as categories on list_rows.recommended_key = categories.item_key
            ) as category_rows
            group by {{ columns | join(', ') }}
            having max(category_index) <= {{ max_per_category }}
        ) as allowed_rows
        {%- else %}
        from {{ rows }} as list_rows
        {%- endif %}
    ) as ranked_rows
    where row_index <= {{ also_bought.get_setting('list_size') }}
{%- endmacro %}


{# The last stage of a curated list, whose pins come first and whose fallback rows may exceed a category's limit.
   It cuts the list and moves each pin to its rank or, if that is taken, the next one. #}
{% macro select_final_rows(rows, key, extra_columns, item_categories) -%}
    {%- set keys = also_bought.get_key_columns(key) -%}
    {%- set partition = 'partition by ' ~ keys | join(', ') -%}
    {%- set columns = keys + ['recommended_key', 'score', 'reason'] + extra_columns -%}
    select
        {{ columns | join(', ') }},
        {{ also_bought.as_integer('row_number() over (' ~ partition ~ ' order by rows_before, sorted_rows.recommendation_rank)') }} as recommendation_rank
    from (
        select
            first_rows.*,
            -- How many rows other than pins come before this one.
            case
                when pin_rank is null then recommendation_rank - count(pin_rank) over ({{ partition }}) - 1
                else max(pin_rank - recommendation_rank) over ({{ partition }} order by recommendation_rank)
            end as rows_before
        from (
            {{ also_bought.select_first_rows(rows, keys, columns + ['pin_rank', 'recommendation_rank'], 'recommendation_rank', item_categories) }}
        ) as first_rows
    ) as sorted_rows
{%- endmacro %}


{% macro mark_pins(reason) -%}
    {{ "case when pin_rank is not null then 'pinned' else " ~ reason ~ ' end' if also_bought.is_curated() else reason }}
{%- endmacro %}
