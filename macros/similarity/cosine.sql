{# The cosine of two items' sets of customers. #}
{% macro similarity__cosine() %}
    {{ return({
        'score': 'both_count / sqrt(item.customers * neighbor.customers)',
        'most': '1',
    }) }}
{% endmacro %}
