{# Customers who bought both, over customers who bought either: the DeNA article's score. #}
{% macro similarity__jaccard() %}
    {{ return({
        'score': 'both_count / (item.customers + neighbor.customers - both_count)',
        'most': '1',
    }) }}
{% endmacro %}
