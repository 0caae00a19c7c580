{# The models that the evaluation reads as stored. It rebuilds everything after them from the training rows. #}
{% macro get_evaluation_input_names() %}
    {% set names = ['int_also_bought__sales_lines'] %}
    {% for name in also_bought.get_input_names() %}
        {% do names.append('stg_also_bought__' ~ name) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{# The second from which rows are held out: the last tenth. None where the dates cannot split the rows. #}
{% macro get_split_second(sales, sales_summary) %}
    {% set limits = also_bought.query_first_row(sales ~ ' as sales cross join ' ~ sales_summary ~ ' as summary', [
        also_bought.as_bigint('count(*)') ~ ' as row_count',
        also_bought.to_epoch_seconds('max(summary.newest_at)') ~ ' as newest_second',
        also_bought.to_epoch_seconds('min(case when quantity > 0 and coalesce(is_delete, 0) = 0 then occurred_at end)') ~ ' as oldest_second',
    ] | join(', '), 'where dropped_as is null') %}
    {% if limits.newest_second is none %}
        {{ return(none) }}
    {% endif %}
    {% set second = also_bought.query_first_row(sales, also_bought.to_epoch_seconds('occurred_at') ~ ' as split_second',
        'where dropped_as is null and occurred_at is not null order by occurred_at desc limit 1 offset ' ~ (limits.row_count - 1) // 10).split_second %}
    {% set second = [second, limits.newest_second] | min if second is number else none %}
    {{ return(second if second is number and second > limits.oldest_second else none) }}
{% endmacro %}


{# Without dates, a fifth of each user's items is held out. The user is named by a hash, which is equal for the
   id types of all inputs, and short enough for an index. #}
{% macro select_held_out_items(sales) -%}
    select {{ also_bought.hash_pair('', 'user_id', 'user_id') }} as user_hash, item_id
    from (
        select
            user_id,
            item_id,
            row_number() over (partition by user_id order by {{ also_bought.hash_pair('split ', 'user_id', 'item_id') }}) as row_index,
            count(*) over (partition by user_id) as item_count
        from {{ sales }} as sales
        where user_id is not null and dropped_as is null
        group by user_id, item_id
    ) as shuffled_items
    where 10 * row_index <= 2 * item_count + 5
{%- endmacro %}


{# Splits the inputs. Returns {training: the replay's relations, held_out_sales}. #}
{% macro split_inputs() %}
    {% set inputs = {} %}
    {% for name in also_bought.get_evaluation_input_names() %}
        {% do inputs.update({name: ref('also_bought', name)}) %}
    {% endfor %}
    {% set sales = inputs.int_also_bought__sales_lines %}
    {% set second = also_bought.get_split_second(sales, ref('also_bought', 'int_also_bought__sales_summary')) %}
    {% set is_held_out -%}
        {%- if second is number -%}
            coalesce({{ also_bought.to_epoch_seconds('occurred_at') }} >= {{ second }}, false)
        {%- else -%}
            exists (
                select 1 from {{ also_bought.build_scratch_table(also_bought.select_held_out_items(sales), {'indexes': [['item_id', 'user_hash']]}) }} as held_out
                where held_out.user_hash = {{ also_bought.hash_pair('', 'model_rows.user_id', 'model_rows.user_id') }}
                    and held_out.item_id = model_rows.item_id
            )
        {%- endif -%}
    {%- endset %}

    {% set training = also_bought.start_replay(inputs, is_isolated=true) %}
    {% set unsplit_names = ['stg_also_bought__sales', 'stg_also_bought__items', 'stg_also_bought__rules']
        + ([] if second is number else ['stg_also_bought__categories']) %}
    {% for name in inputs if name not in unsplit_names %}
        {% do also_bought.filter_relation(name, 'not ' ~ is_held_out) %}
    {% endfor %}
    {# Models name the staged sales only to order the DAG and to take id types, so they get no rows. #}
    {% do also_bought.filter_relation('stg_also_bought__sales', 'false') %}
    {{ return({
        'training': training.copy(),
        'held_out_sales': also_bought.build_scratch_table('select * from ' ~ sales ~ ' as model_rows where ' ~ is_held_out),
    }) }}
{% endmacro %}
