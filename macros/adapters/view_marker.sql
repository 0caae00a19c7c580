{# Where a view has no comment, this alias in its definition marks it as managed. A view that reads it does not inherit the alias. #}
{% macro get_view_marker() %}
    {{ return('built_by_also_bought') }}
{% endmacro %}


{% macro add_view_marker(sql) %}
    {{ return('select * from (' ~ sql ~ '\n) as ' ~ also_bought.get_view_marker()) }}
{% endmacro %}
