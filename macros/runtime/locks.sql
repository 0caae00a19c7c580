{# Waits until no other run holds the lock on this set of tables, then holds it for the rest of the model.
   The models between a build's first and last need none: express refuses to run while a build is unfinished. #}
{% macro acquire_lock() %}
    {% if model.config.meta.role or not also_bought.is_role_selected('build_start') %}
        {% set relation = also_bought.get_stored_relation(also_bought.get_node_by_role('build_end').name) %}
        {% do also_bought.acquire_named_lock('also_bought_' ~ local_md5(relation | string)) %}
    {% endif %}
{% endmacro %}
