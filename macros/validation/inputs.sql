{# Builds and validates every model up to the parameters in scratch tables, so that a refused run changes nothing.
   Each selected model then publishes its scratch table. #}
{% macro validate_inputs(relation, name) %}
    {% do also_bought.drop_orphaned_tables(also_bought.list_relations(this)) %}
    {% set relations = also_bought.start_replay({name: relation}, is_isolated=true) %}
    {% do also_bought.replay_and_validate('int_also_bought__parameters') %}

    {% set validated_tables = also_bought.get_invocation_cache('validated_tables') %}
    {% for node in also_bought.get_package_nodes()
        if node.name in relations and node.unique_id in selected_resources and (node.get('database'), node.schema) == (model.get('database'), model.schema) %}
        {% do validated_tables.update({node.name: relations[node.name]}) %}
    {% endfor %}
    {% set scratch_tables = also_bought.get_scratch_tables() %}
    {% for sql, table in scratch_tables.items() | list if table in validated_tables.values() %}
        {% do scratch_tables.pop(sql) %}
    {% endfor %}
    {% do also_bought.get_replay_state().clear() %}
{% endmacro %}


{# Rereads every input, and then replays one more model. #}
{% macro replay_and_validate(last_name) %}
    {% do also_bought.get_replay_state().update({'validates': true}) %}
    {% for name in also_bought.get_input_names() %}
        {% do also_bought.replay_model('stg_also_bought__' ~ name) %}
    {% endfor %}
    {% if also_bought.has_input('items') %}
        {% do also_bought.replay_model('int_also_bought__products') %}
    {% endif %}
    {% for name in also_bought.get_curation_model_names() %}
        {% do also_bought.replay_model(name) %}
    {% endfor %}
    {% do also_bought.replay_model(last_name) %}
    {% do also_bought.get_replay_state().update({'validates': false}) %}
{% endmacro %}


{% macro validate_staged_rows(relation, name) %}
    {% set input_name = name.split('__')[-1] %}
    {% set row = also_bought.query_first_row(relation, 'parse_error',
        "where parse_error is not null and coalesce(dropped_as, '') not in ('missing_item', 'ignored_item', 'ignored_user') limit 1") %}
    {% if row %}
        {% do also_bought.raise_error('in also_bought_' ~ input_name ~ ', ' ~ row.parse_error) %}
    {% endif %}
    {% do also_bought.guard_input_size(input_name, relation) %}
{% endmacro %}
