{% macro run_atomically(statements) %}
    {{ return(adapter.dispatch('run_atomically', 'also_bought')(statements)) }}
{% endmacro %}


{% macro default__run_atomically(statements) %}
    {% for sql in statements %}
        {% do also_bought.run_statement(sql) %}
    {% endfor %}
{% endmacro %}


{# For an adapter that opens no transaction. One request, because dbt 2 may use a new connection for each. #}
{% macro run_in_explicit_transaction(statements) %}
    {% do also_bought.run_statement((['begin transaction'] + statements + ['commit']) | join('\n;\n')) %}
{% endmacro %}
