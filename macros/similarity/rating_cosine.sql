{# The cosine of two items' ratings: the DeNA article's first formula. #}
{% macro similarity__rating_cosine() %}
    {{ return({
        'reads_ratings': true,
        'score': '{weight_sum}',
        'most': '1',
    }) }}
{% endmacro %}
