{% macro publish_table(new, relation, exists) %}
    {{ return(adapter.dispatch('publish_table', 'also_bought')(new, relation, exists)) }}
{% endmacro %}


{% macro default__publish_table(new, relation, exists) %}
    {% do also_bought.run_atomically([
        'drop table if exists ' ~ relation,
        'alter table ' ~ new ~ ' rename to ' ~ relation.include(database=false, schema=false),
    ]) %}
{% endmacro %}
