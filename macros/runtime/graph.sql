{% macro get_node(name) %}
    {{ return(graph.nodes.get('model.also_bought.' ~ name)) }}
{% endmacro %}


{% macro get_package_nodes() %}
    {% set cache = also_bought.get_invocation_cache('graph') %}
    {% if not cache %}
        {% do cache.update({'nodes': graph.nodes.values()
            | selectattr('package_name', 'eq', 'also_bought') | selectattr('resource_type', 'eq', 'model') | list}) %}
    {% endif %}
    {{ return(cache.nodes) }}
{% endmacro %}


{% macro get_node_by_role(role) %}
    {{ return(also_bought.get_package_nodes() | selectattr('config.meta.role', 'eq', role) | first) }}
{% endmacro %}


{% macro is_role_selected(role) %}
    {{ return(also_bought.get_node_by_role(role).unique_id in selected_resources) }}
{% endmacro %}


{# The names of a node's parents within this package. #}
{% macro get_parent_names(node) %}
    {% set names = [] %}
    {% for id in node.depends_on.nodes if id.startswith('model.also_bought.') %}
        {% do names.append(graph.nodes[id].name) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{# The names of the tables that a node reads, directly or through views and ephemeral models. #}
{% macro get_source_table_names(node) %}
    {% set names = [] %}
    {% for name in also_bought.get_parent_names(node) %}
        {% set parent = also_bought.get_node(name) %}
        {% do names.extend([name] if parent.config.materialized == 'also_bought_table' else also_bought.get_source_table_names(parent)) %}
    {% endfor %}
    {{ return(names | unique | list) }}
{% endmacro %}


{# Where a model is stored. An operation without the build's vars finds the model disabled, and assumes the default name. #}
{% macro get_stored_relation(name) %}
    {% set node = also_bought.get_node(name) or {} %}
    {% set location = node or also_bought.get_node('build_info') or target %}
    {{ return(api.Relation.create(
        database=location.get('database'),
        schema=location.schema,
        identifier=node.alias or also_bought.get_setting('table_prefix') ~ name,
        type='table',
    )) }}
{% endmacro %}
