{# {user: the items of the user's one order}. The ids differ only by case, accent or a leading zero, sort differently
   as bytes and as numbers, or need escaping. #}
{% macro get_warehouse_check_orders() %}
    {{ return({
        'u1': ['a1', 'A1', 'é'],
        'U1': ['a1', 'A1', 'é'],
        '01': ['a1', 'A1'],
        '1': ['a1', 'e'],
        "o'b": ['a1', 'e'],
        'x\\y': ['10', '9', '日本'],
        'ü': ['10', '9', '日本'],
        'u': ['日本'],
    }) }}
{% endmacro %}


{# A subquery of an input's rows. Every value is text in the warehouse's default collation. #}
{% macro select_warehouse_check_input(name) %}
    {% set selects = [] %}
    {% for user_id, item_ids in also_bought.get_warehouse_check_orders().items() %}
        {% for item_id in item_ids %}
            {% set row = {
                'sales': {'user_id': user_id, 'item_id': item_id, 'order_id': user_id, 'quantity': '2', 'occurred_at': '2025-01-31T12:00:00+09:00'},
                'categories': {'item_id': item_id, 'category_id': item_id[0]},
                'ratings': {'user_id': user_id, 'item_id': item_id, 'rating': loop.index ~ '.5'},
            }[name] %}
            {% set columns = [] %}
            {% for column, value in row.items() %}
                {% do columns.append(also_bought.quote_literal(value) ~ ' as ' ~ column) %}
            {% endfor %}
            {% do selects.append('select ' ~ columns | join(', ')) %}
        {% endfor %}
    {% endfor %}
    {{ return('(' ~ selects | join('\nunion all ') ~ ')') }}
{% endmacro %}
