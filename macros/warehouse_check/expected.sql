{# {model: {columns, rows}}, where a row is its values joined by spaces. The counts follow from get_warehouse_check_orders().
   Each rank is decided by a clear margin or by the order of ids, never by rounding. #}
{% macro get_warehouse_check_expectations() %}
    {{ return({
        'item_similarity_score': {
            'columns': 'target_item_id, counter_item_id, both_purchasers, all_purchasers, ' ~ also_bought.round_to_bigint('similarity_score * 100'),
            'rows': [
                '10 9 2 2 100', '10 日本 2 3 67', '9 日本 2 3 67',
                'A1 a1 3 5 60', 'A1 é 2 3 67', 'a1 e 2 5 40', 'a1 é 2 5 40',
            ],
        },
        'popular_items': {'columns': 'recommendation_rank, item_id', 'rows': ['1 a1', '2 A1']},
        'item_recommendations': {
            'columns': 'item_id, recommendation_rank, recommended_item_id',
            'condition': "item_id in ('e', '9', " ~ also_bought.quote_literal('日本') ~ ") and reason = 'also_bought'",
            'rows': ['9 1 10', '9 2 日本', 'e 1 a1', '日本 1 10', '日本 2 9'],
        },
        'user_recommendations': {
            'columns': 'user_id, recommended_item_id',
            'condition': "recommendation_rank = 1 and user_id not in ('u1', 'U1')",
            'rows': ['01 é', '1 A1', "o'b A1", 'u 10', 'x\\y a1', 'ü a1'],
        },
        'similar_users': {
            'columns': 'user_id, similar_user_id',
            'condition': 'recommendation_rank = 1',
            'rows': ['01 U1', "1 o'b", "o'b 1", 'U1 u1', 'u1 U1', 'u x\\y', 'x\\y ü', 'ü x\\y'],
        },
        'build_info': {
            'columns': 'purchases, users, items, extract(day from newest_purchase_at), extract(hour from newest_purchase_at)',
            'rows': ['19 8 7 31 3'],
        },
    }) }}
{% endmacro %}
