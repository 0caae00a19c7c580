{# Replaces the view in place, so that readers, grants and the host's views on it keep working. #}
{% materialization also_bought_view, default %}
    {% set relation = this.incorporate(type='view') %}
    {% set existing = also_bought.find_relation(relation) %}

    {% do also_bought.check_ownership(relation, existing) %}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}

    {% do write(sql) %}
    {% set query = also_bought.remove_limit_aliases(sql) %}
    {% if existing and also_bought.is_empty_run() %}
        {% do also_bought.run_statement(query) %}
    {% else %}
        {% do also_bought.publish_view(relation, query, also_bought.format_ownership_comment('')) %}
    {% endif %}
    {% do also_bought.finish_relation(relation) %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}
