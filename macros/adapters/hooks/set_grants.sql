{% macro set_grants(relation, grants) %}
    {{ return(adapter.dispatch('set_grants', 'also_bought')(relation, grants)) }}
{% endmacro %}


{% macro default__set_grants(relation, grants) %}
    {% do apply_grants(relation, grants, should_revoke=true) %}
{% endmacro %}
