{% macro patch_tables(patches) %}
    {{ return(adapter.dispatch('patch_tables', 'also_bought')(patches)) }}
{% endmacro %}


{% macro default__patch_tables(patches) %}
    {% set statements = [] %}
    {% for patch in patches %}
        {% do statements.append(
            also_bought.get_dialect_entry('delete_matching', patch.relation, patch.column, patch.stale) if patch.column
            else 'delete from ' ~ patch.relation
        ) %}
        {% if patch.fresh %}
            {% do statements.append('insert into ' ~ patch.relation ~ ' select * from ' ~ patch.fresh
                ~ (' where ' ~ also_bought.is_in_relation(patch.column, patch.stale) if patch.column else '')) %}
        {% endif %}
    {% endfor %}
    {% do also_bought.run_atomically(statements) %}
{% endmacro %}


{% macro patch_table(relation, column, stale, fresh) %}
    {% do also_bought.patch_tables([{'relation': relation, 'column': column, 'stale': stale, 'fresh': fresh}]) %}
{% endmacro %}
