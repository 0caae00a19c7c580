{# No scores at all, so every list is the popular items. On some data nothing does better. #}
{% macro similarity__popularity() %}
    {{ return({}) }}
{% endmacro %}
