{# Fails for each list whose ranks are not exactly 1 to its row count. #}
{% test rank_sequence(model, column_name) %}
{%- set key_column = also_bought.configure_test().key_column -%}
{%- set keys = also_bought.get_key_columns(key_column) | join(', ') -%}

select
    {{ keys ~ ',' if keys }}
    count(*) as row_count
from {{ model }}
{{ 'group by ' ~ keys if keys }}
having
    min({{ column_name }}) <> 1
    or max({{ column_name }}) <> count(*)
    or count(distinct {{ column_name }}) <> count(*)
{% endtest %}
