{# Integer keys hold only within one build, so a table must be made from tables of one build: this command's if it
   validated the inputs, else the latest. Returns that build's id. `relations` lists the schema of `this`. #}
{% macro check_lineage(relations) %}
    {% if model.config.meta.role == 'build_start' %}
        {{ return(invocation_id) }}
    {% endif %}
    {% set start_name = also_bought.get_node_by_role('build_start').name %}
    {% set is_full_build = also_bought.is_role_selected('build_start') %}
    {% set is_deferred = invocation_args_dict.get('defer') and not is_full_build %}
    {% set parent_names = also_bought.get_parent_names(model) %}

    {# Under --defer only ref() knows which environment a parent is read from. #}
    {% set build_ids, schemas = {}, {this.without_identifier() | string: relations} %}
    {% for name in parent_names if is_deferred %}
        {% do build_ids.update({name: ref('also_bought', name)} if also_bought.get_node(name).config.materialized == 'also_bought_table' else {}) %}
    {% else %}
        {% for name in [start_name] + also_bought.get_source_table_names(model) %}
            {% do build_ids.update({name: also_bought.get_stored_relation(name)}) %}
        {% endfor %}
    {% endfor %}
    {% for name, relation in build_ids.items() | list %}
        {% set schema = relation.without_identifier() | string %}
        {% do schemas.update({} if schema in schemas else {schema: also_bought.list_relations(relation)}) %}
        {% do build_ids.update({name: also_bought.find_relation(relation, schemas[schema]).get('build_id')}) %}
        {# Under --defer a table that reads only views has no known build, and conflicts with none. #}
        {% if is_deferred and build_ids[name] == '' %}
            {% do build_ids.pop(name) %}
        {% endif %}
    {% endfor %}

    {% set build_id = invocation_id if is_full_build else build_ids.values() | first | default(none) %}
    {% if is_full_build and build_ids[start_name] != build_id %}
        {% do also_bought.raise_error('another run has started on the same tables, so this one stops.') %}
    {% endif %}
    {% for name in build_ids if (build_ids[name] or none) != (build_id or none) %}
        {% do also_bought.raise_error(name ~ ' is missing or comes from another build. Select it too: dbt run --select +' ~ model.name) %}
    {% endfor %}
    {% if build_id and not is_full_build %}
        {% do also_bought.check_partial_build(build_id, start_name in parent_names, relations) %}
    {% endif %}
    {{ return(build_id or '') }}
{% endmacro %}


{# A run without the build's first model continues the stored build. It must not undo an express run, nor mix new
   input rows with that build's keys. #}
{% macro check_partial_build(build_id, reads_input, relations) %}
    {% set remedy = 'Run a full build: dbt run --select package:also_bought' %}
    {% set existing = also_bought.find_relation(this, relations) %}
    {% if reads_input and existing.build_id == build_id and not existing.is_clone %}
        {% do also_bought.raise_error(model.name ~ ' would reread its input within a build that has already read it. ' ~ remedy) %}
    {% endif %}

    {% set end_node = also_bought.get_node_by_role('build_end') %}
    {% if end_node.name not in also_bought.get_parent_names(model) and not end_node.deferred %}
        {% set last_build = also_bought.find_relation(also_bought.get_stored_relation(end_node.name)) %}
        {% if last_build.build_id == build_id and not last_build.is_clone and also_bought.get_last_build().get('express_at') %}
            {% do also_bought.raise_error('an express run has changed the lists since the last build, and ' ~ model.name
                ~ ' would be rebuilt from older tables. ' ~ remedy) %}
        {% endif %}
    {% endif %}
{% endmacro %}


{# The id of the last build, which must have finished. #}
{% macro check_finished_build() %}
    {% set start, end = also_bought.get_node_by_role('build_start'), also_bought.get_node_by_role('build_end') %}
    {% set entries = [] %}
    {% for node in [start, end] %}
        {% do entries.append(also_bought.find_relation(also_bought.get_stored_relation(node.name))) %}
    {% endfor %}
    {% if not (entries[0].build_id and entries[1].build_id) or entries[1].build_id == 'empty' or entries[1].is_clone %}
        {% do also_bought.raise_error('there is no full build of this version in ' ~ end.schema ~ ' to work from. Run dbt run first.') %}
    {% elif entries[0].build_id != entries[1].build_id %}
        {% do also_bought.raise_error('a full build is running or did not finish. Wait for it, or run dbt run again.') %}
    {% endif %}
    {{ return(entries[0].build_id) }}
{% endmacro %}
