{# Fails for each list that holds an id twice, a null, or the item or user that the list is for. #}
{% test unique_in_list(model, column_name) %}
{%- set key_column = also_bought.configure_test().key_column -%}
{%- set keys = also_bought.get_key_columns(key_column) | join(', ') -%}

select
    {{ keys ~ ',' if keys }}
    count(*) as row_count
from {{ model }}
{{ 'group by ' ~ keys if keys }}
having
    count(distinct {{ column_name }}) <> count(*)
    {%- if key_column and column_name.endswith(key_column) %}
    or count(case when {{ column_name }} = {{ key_column }} then 1 end) > 0
    {%- endif %}
{% endtest %}
