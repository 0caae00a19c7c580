{% macro start_session() %}
    {{ return(adapter.dispatch('start_session', 'also_bought')()) }}
{% endmacro %}


{% macro default__start_session() %}{% endmacro %}
