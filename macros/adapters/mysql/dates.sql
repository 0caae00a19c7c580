{# A date with a zero month or day, such as 0000-00-00, is a missing date. #}
{% macro mysql__read_timestamp(column) -%}
    case when concat({{ column.sql }}) not like '%-00%' then {{ also_bought.as_timestamp(column.sql) }} end
{%- endmacro %}


{% macro mariadb__read_timestamp(column) %}{{ return(also_bought.mysql__read_timestamp(column)) }}{% endmacro %}
