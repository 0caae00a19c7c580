{# BM25 with items as documents and customers as terms, as the `implicit` library has it: k1 = 1.2, b = 0.75. #}
{% macro similarity__bm25() %}
    {{ return({
        'weight': 'ln({items}) - ln(1 + user_items)',
        'factor': '2.2 / (1.2 * (0.25 + 0.75 * customers * {items} / {purchases}) + 1)',
        'score': '{weight_sum} * item.factor * neighbor.factor',
        'most': 'least(3 * customers, 5 * {purchases} / {items}) * power(ln({items} + 1), 2)',
    }) }}
{% endmacro %}
