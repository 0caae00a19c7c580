{# How long a statement may wait for an exclusive lock on a published relation. New readers wait behind it. #}
{% macro get_lock_timeout_seconds() %}
    {{ return(3) }}
{% endmacro %}
