{% macro publish_view(relation, sql, comment) %}
    {{ return(adapter.dispatch('publish_view', 'also_bought')(relation, sql, comment)) }}
{% endmacro %}


{% macro default__publish_view(relation, sql, comment) %}
    {% do also_bought.run_atomically([
        'create or replace view ' ~ relation ~ ' as ' ~ sql,
        'comment on view ' ~ relation ~ ' is ' ~ also_bought.quote_literal(comment),
    ]) %}
{% endmacro %}
