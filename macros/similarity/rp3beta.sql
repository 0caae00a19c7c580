{# A random walk from item to customer to item. Long histories count less (alpha), and so do bestsellers (beta). #}
{% macro similarity__rp3beta() %}
    {{ return({
        'weight': 'power(user_items, -{alpha} / 2) * sqrt({decay})',
        'factor': 'power(customers, -{beta})',
        'score': '{weight_sum} * neighbor.factor',
        'most': 'power(customers, 1 - {beta})',
        'is_walk': true,
    }) }}
{% endmacro %}
