{# Dunning's log-likelihood ratio G2, as Mahout scales it: 1 - 1 / (1 + G2). Pairs that meet
   less often than chance would have it are just as surprising, so they score zero. #}
{% macro similarity__llr() %}
    {% set both, item_count, neighbor_count, total_count = 'both_count', 'item.customers', 'neighbor.customers', '{customers}' %}
    {% set g2 %}
        2 * (
            {%- for sign, counts in [
                ('+', [total_count, both, item_count ~ ' - ' ~ both, neighbor_count ~ ' - ' ~ both, [total_count, item_count, neighbor_count] | join(' - ') ~ ' + ' ~ both]),
                ('-', [item_count, total_count ~ ' - ' ~ item_count, neighbor_count, total_count ~ ' - ' ~ neighbor_count]),
            ] %}
            {%- for count in counts %}
            {{ sign }} ({{ count }}) * ln(greatest({{ count }}, 1))
            {%- endfor %}
            {%- endfor %}
        )
    {% endset %}
    {{ return({
        'score': 'case when both_count * {customers} > item.customers * neighbor.customers then 1 - 1 / (1 + ' ~ g2 ~ ') else 0 end',
        'most': '1',
    }) }}
{% endmacro %}
