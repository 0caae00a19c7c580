{% macro create_keyed_table(relation, sql, key, comment) %}
    {{ return(adapter.dispatch('create_keyed_table', 'also_bought')(relation, sql, key, comment)) }}
{% endmacro %}


{% macro default__create_keyed_table(relation, sql, key, comment) %}
    {% do also_bought.run_statement('create table ' ~ relation ~ ' as ' ~ sql) %}
    {% do also_bought.run_statement('comment on table ' ~ relation ~ ' is ' ~ also_bought.quote_literal(comment)) %}
{% endmacro %}
