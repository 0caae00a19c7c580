{# Cicindela's: log2(common customers) x log2(all customers / the neighbour's customers). #}
{% macro similarity__log_iuf() %}
    {{ return({
        'factor': 'ln({customers} / customers) / ln(2) / ln(2)',
        'score': 'ln(both_count) * neighbor.factor',
        'most': 'ln(customers) * ln({customers}) / ln(2) / ln(2)',
    }) }}
{% endmacro %}
