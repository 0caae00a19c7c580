{# On a `target_` column. Fails for each pair that occurs twice, or whose target is not below its counter. #}
{% test unique_pair(model, column_name) %}
{%- do also_bought.configure_test() -%}
{%- set counter_column = column_name | replace('target_', 'counter_') -%}

select
    {{ column_name }},
    {{ counter_column }}
from {{ model }}
group by {{ column_name }}, {{ counter_column }}
having count(*) > 1 or {{ column_name }} >= {{ counter_column }}
{% endtest %}
