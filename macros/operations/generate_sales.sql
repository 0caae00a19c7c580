{# Writes seeded synthetic sales to a table of its own. With `days`, they have orders and dates too. #}
{% macro generate_sales(rows=100000, users=10000, items=10000, shape='uniform', seed=1, days=0) %}
    {% for name, value, lowest, highest in [
        ('rows', rows, 1, 500000000), ('users', users, 1, 500000000), ('items', items, 1, 500000000),
        ('seed', seed, 0, 500000000), ('days', days, 0, 10000),
    ] if not (value is integer and lowest <= value <= highest) %}
        {% do also_bought.raise_error(name ~ ' is ' ~ value | pprint ~ '. Set it to a whole number from ' ~ lowest ~ ' to ' ~ highest ~ '.') %}
    {% endfor %}
    {% if shape not in ['uniform', 'skewed'] %}
        {% do also_bought.raise_error('shape is ' ~ shape | pprint ~ '. Set it to uniform or skewed.') %}
    {% endif %}

    {% set relation = api.Relation.create(
        database=target.get('database'), schema=target.schema, type='table',
        identifier=also_bought.get_setting('table_prefix') ~ 'also_bought__synthetic_sales',
    ) %}
    {% do adapter.create_schema(relation) %}
    {% do also_bought.start_session() %}
    {% do also_bought.check_ownership(relation, also_bought.find_relation(relation)) %}
    {% do also_bought.run_statement('drop table if exists ' ~ relation) %}
    {% do also_bought.build_table(relation, also_bought.select_synthetic_sales(rows, users, items, shape, seed, days)) %}
    {% do adapter.commit() %}
    {% do also_bought.log_info('wrote ' ~ rows ~ ' synthetic sales. Build from them with also_bought_sales: '
        ~ relation.schema ~ '.' ~ relation.identifier) %}
{% endmacro %}


{# Skewed: item popularity is (rank + 10)^-0.9 and user activity is log-normal with sigma 1.
   A user at z on the normal curve buys in proportion to e^z, so the z behind a sale is normal around 1. #}
{% macro select_synthetic_sales(rows, users, items, shape, seed, days) -%}
    {%- set modulus = 2147483579 -%}
    {%- set draws = ['user_draw', 'angle_draw', 'item_draw', 'visit_draw'] -%}
    {%- set visits = 4 -%}
    with row_numbers as (
        {{ also_bought.select_row_indexes(rows) }}
    ),

    mixed_0 as (
        select
            {%- for draw in draws %}
            ((row_index * {{ draws | length }} + {{ loop.index0 }}) * 48271 + {{ seed * 1103515245 % modulus }}) % {{ modulus }} as {{ draw }}{{ ',' if not loop.last }}
            {%- endfor %}
        from row_numbers
    ),

    {# Cubing permutes the numbers below this prime, in integers that every engine agrees on. -#}
    {% for step in [1, 2] -%}
    mixed_{{ step }} as (
        select
            {%- for draw in draws %}
            ({{ draw }} * {{ draw }} % {{ modulus }} * {{ draw }} + {{ 12345 + seed }}) % {{ modulus }} as {{ draw }}{{ ',' if not loop.last }}
            {%- endfor %}
        from mixed_{{ step - 1 }}
    ),

    {% endfor -%}
    shares as (
        select
            {%- for draw in draws %}
            {{ also_bought.as_double(draw ~ ' + 1') }} / {{ modulus + 1 }} as {{ draw }}{{ ',' if not loop.last }}
            {%- endfor %}
        from mixed_2
    ),

    indexes as (
        {%- if shape == 'skewed' %}
        select
            {{ also_bought.approximate_normal_tail('z') }} * {{ users }} as user_index,
            power({{ 10.5 ** 0.1 }} + item_draw * {{ (items + 10.5) ** 0.1 - 10.5 ** 0.1 }}, 10) - 10.5 as item_index,
            visit_draw
        from (
            select 1 + sqrt(-2 * ln(user_draw)) * cos(2 * pi() * angle_draw) as z, item_draw, visit_draw from shares
        ) as normal_draws
        {%- else %}
        select user_draw * {{ users }} as user_index, item_draw * {{ items }} as item_index, visit_draw from shares
        {%- endif %}
    ),

    {# A large prime multiplier takes the ids out of popularity order. -#}
    sales as (
        select
            {{ also_bought.as_bigint('floor(user_index)') }} * 2654435761 % {{ users }} + 1 as user_id,
            {{ also_bought.as_bigint('floor(item_index)') }} * 2654435761 % {{ items }} + 1 as item_id,
            {{ also_bought.as_bigint('floor(visit_draw * ' ~ visits ~ ')') }} as visit
        from indexes
    )

    select
        {%- if days %}
        {%- set order_id = '(user_id * ' ~ visits ~ ' - visit)' %}
        {%- set second = order_id ~ ' * 1327217885 % ' ~ modulus ~ ' % ' ~ days * 86400 %}
        {{ order_id }} as order_id,
        {{ also_bought.get_dialect_entry('add_seconds', "timestamp '2026-01-01 00:00:00'", '-1 - ' ~ second) }} as occurred_at,
        {%- endif %}
        {{ also_bought.as_integer('user_id') }} as user_id,
        {{ also_bought.as_integer('item_id') }} as item_id
    from sales
{%- endmacro %}


{# Rows of row_index from 0, one join per decimal digit. #}
{% macro select_row_indexes(row_count) -%}
    {%- set digit_count = (row_count - 1) | string | length -%}
    select row_index
    from (
        select {% for exponent in range(digit_count) %}{{ ' + ' if exponent }}digit_{{ exponent }}.part{% endfor %} as row_index
        from
        {%- for exponent in range(digit_count) | reverse %}
        {{ 'cross join ' if not loop.first }}(
            {%- for digit in range(10) if digit * 10 ** exponent < row_count -%}
                {{ ' union all ' if digit }}select {{ also_bought.as_bigint(digit * 10 ** exponent) }} as part
            {%- endfor -%}
        ) as digit_{{ exponent }}
        {%- endfor %}
    ) as sums
    where row_index < {{ row_count }}
{%- endmacro %}


{# The share of a normal curve above z, to about 1% even far out. #}
{% macro approximate_normal_tail(z) -%}
    (0.5 - sign({{ z }}) * (0.5 - exp(-{{ z }} * {{ z }} / 2) * sqrt(pi() / 2) / ((pi() - 1) * abs({{ z }}) + sqrt({{ z }} * {{ z }} + 2 * pi()))))
{%- endmacro %}
