{# An adapter that extends one of these, as Redshift does PostgreSQL, inherits its hooks but is not tested. #}
{% macro warn_about_untested_adapter() %}
    {% if target.type not in ['duckdb', 'mariadb', 'mysql', 'postgres', 'snowflake', 'spark'] %}
        {% do log('also_bought: the ' ~ target.type ~ ' adapter is not tested, so the build uses default SQL. '
            ~ 'To verify the results on this warehouse, run: ' ~ also_bought.get_warehouse_check_command(), info=true) %}
    {% endif %}
{% endmacro %}
