{# Fails for each row in which `condition` is false or null. Before 1.10, dbt passes it inside `arguments`. #}
{% test satisfies(model, column_name, condition=none, arguments={}) %}
{%- do also_bought.configure_test() -%}

select *
from {{ model }}
where not coalesce({{ condition or arguments.condition }}, false)
{% endtest %}
