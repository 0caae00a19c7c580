{# Drops the scratch tables of killed and failed runs. The caller holds the lock. #}
{% macro drop_orphaned_tables(relations, spares_evaluations=false) %}
    {% set prefix = also_bought.get_scratch_prefix() %}
    {% for name in relations if name.lower().startswith(prefix) and not name.lower().startswith(prefix ~ invocation_id[-8:])
        and not (spares_evaluations and name.lower().endswith('e')) %}
        {% do also_bought.run_statement('drop table if exists ' ~ this.incorporate(path={'identifier': name})) %}
    {% endfor %}
{% endmacro %}


{# Removes the rows of every model that is no longer built. An internal relation is dropped. A list is emptied, so that
   readers' queries, views and grants keep working. `own_relations` lists the schema of `this`. #}
{% macro clean_up_schemas(own_relations) %}
    {# Again at the end, since a server finishes the last statement of a killed run. #}
    {% do also_bought.drop_orphaned_tables(own_relations) %}

    {% set prefix = also_bought.get_setting('table_prefix') %}
    {% set previous_build_id = also_bought.find_relation(this, own_relations).build_id %}
    {% set nodes = also_bought.get_package_nodes() | rejectattr('config.materialized', 'eq', 'ephemeral') | list %}
    {% set aliases = nodes | map(attribute='alias') | map('lower') | list %}
    {% for schema, schema_nodes in nodes | rejectattr('deferred') | groupby('schema') %}
        {% set location = also_bought.get_stored_relation(schema_nodes[0].name) %}
        {% set relations = own_relations if schema == model.schema else also_bought.list_relations(location) %}
        {# Views come first, as they may read the tables. #}
        {% for name, entry in relations.items() | sort(attribute='1.type', reverse=true)
            if entry.is_managed and name.lower() not in aliases and not name.lower().startswith(also_bought.get_scratch_prefix()) %}
            {% set relation = location.incorporate(path={'identifier': name}) %}
            {% set model_name = name.lower()[prefix | length:] if name.lower().startswith(prefix) else '' %}
            {% if model_name.startswith(('stg_also_bought__', 'int_also_bought__')) %}
                {% do also_bought.run_statement('drop ' ~ entry.type ~ ' ' ~ relation) %}
            {# A list with an alias of the host's is known only by its build. The last evaluation's report stays. #}
            {% elif entry.type == 'table' and model_name != 'evaluation_report'
                and (model_name in also_bought.get_list_definitions() or entry.build_id == previous_build_id) %}
                {% do also_bought.patch_table(relation, none, none, none) %}
            {% endif %}
        {% endfor %}
    {% endfor %}
{% endmacro %}
