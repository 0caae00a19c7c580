{% macro duckdb__start_session() %}
    {% set location = also_bought.get_stored_relation('build_info') %}
    {% if location.database | lower in ['main', 'temp', 'system'] %}
        {% do also_bought.raise_error('DuckDB reserves the database name ' ~ location.database ~ ', so dbt cannot address a file of that name. '
            ~ 'Rename the file in the profile, for example to shop.duckdb.') %}
    {% elif adapter.is_ducklake(location) %}
        {% do also_bought.raise_error(location.database ~ ' is a DuckLake database, where dbt cannot replace the lists atomically. '
            ~ 'Build in a DuckDB file, which may read its inputs from the attached DuckLake.') %}
    {% endif %}
{% endmacro %}


{# dbt 2 opens no transaction on DuckDB, and neither does dbt 1 with disable_transactions. #}
{% macro duckdb__run_atomically(statements) %}
    {% if dbt_version.startswith('1.') and not target.disable_transactions %}
        {% do also_bought.default__run_atomically(statements) %}
    {% else %}
        {% do also_bought.run_in_explicit_transaction(statements) %}
    {% endif %}
{% endmacro %}
