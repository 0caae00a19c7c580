{# A replay runs the models' own SQL on other rows, into scratch tables. Input validation, express and the evaluation
   are replays. The DAG decides what is rebuilt: a model is, if one of its parents has changed. #}

{% macro get_replay_state() %}
    {{ return(also_bought.get_invocation_cache('replay ' ~ also_bought.get_current_node().unique_id)) }}
{% endmacro %}


{# relations:    {model name: the relation that replaces it}.
   settings:     overrides of settings.
   frozen_names: models that are read as stored, whatever has changed upstream.
   is_isolated:  every other model is rebuilt, and reading a stored one is an error. #}
{% macro start_replay(relations={}, settings={}, frozen_names=[], is_isolated=false) %}
    {% set state = also_bought.get_replay_state() %}
    {% do state.update({
        'relations': relations.copy(), 'settings': settings, 'frozen_names': frozen_names, 'is_isolated': is_isolated, 'unchanged_names': [],
    }) %}
    {{ return(state.relations) }}
{% endmacro %}


{# ref() within a replay. Outside one it is ref(). #}
{% macro resolve_relation(package_or_name, name=none) %}
    {% set name = name or package_or_name %}
    {% set state = also_bought.get_replay_state() %}
    {% if 'relations' not in state %}
        {{ return(ref('also_bought', name)) }}
    {% endif %}
    {% do also_bought.replay_model(name) %}
    {% if name in state.relations %}
        {{ return(state.relations[name]) }}
    {% elif also_bought.get_node(name).config.materialized == 'ephemeral' %}
        {{ return('(' ~ also_bought.render_model(name) ~ '\n)') }}
    {% endif %}
    {{ return(also_bought.get_stored_relation(name)) }}
{% endmacro %}


{# Rebuilds a model's changed ancestors, parents first, and then the model. Returns whether it has changed. #}
{% macro replay_model(name) %}
    {% set state = also_bought.get_replay_state() %}
    {% if name in state.relations or name in state.frozen_names or name in state.unchanged_names %}
        {{ return(name in state.relations) }}
    {% endif %}
    {% set node = also_bought.get_node(name) %}
    {% set changes = [state.is_isolated] %}
    {% for parent_name in also_bought.get_parent_names(node) %}
        {% do changes.append(also_bought.replay_model(parent_name)) %}
    {% endfor %}

    {% if true not in changes %}
        {% do state.unchanged_names.append(name) %}
    {% elif node.config.materialized != 'ephemeral' %}
        {% set relation = also_bought.override_relation(name, also_bought.render_model(name)) %}
        {% if state.validates and node.config.meta.validate %}
            {% do also_bought[node.config.meta.validate](relation, name) %}
        {% endif %}
    {% endif %}
    {{ return(true in changes) }}
{% endmacro %}


{% macro render_model(name) %}
    {% set sql = render('{% set ref = also_bought.resolve_relation %}' ~ also_bought.get_node(name).raw_code) %}
    {% set key_filter = also_bought.get_replay_state().get('key_filter') %}
    {% do also_bought.check_isolation(name, sql) %}
    {{ return(also_bought.replace_batch_predicate(sql, key_filter) if key_filter else sql) }}
{% endmacro %}


{# A macro could name a stored table without going through ref(), and so give an evaluation the held-out rows. #}
{% macro check_isolation(name, sql) %}
    {% set state = also_bought.get_replay_state() %}
    {% if state.is_isolated %}
        {% set given = state.relations.values() | map('string') | list %}
        {% for node in also_bought.get_package_nodes() if node.relation_name and node.relation_name in sql and node.relation_name not in given %}
            {% do also_bought.raise_error(name ~ ' reads the stored table ' ~ node.relation_name ~ ' in a replay. Read it through ref() in the model.') %}
        {% endfor %}
    {% endif %}
{% endmacro %}


{# From here on the replay reads the rows of `sql` in place of the model's. Models that it has already rebuilt stay. #}
{% macro override_relation(name, sql) %}
    {% set state = also_bought.get_replay_state() %}
    {% do state.relations.update({name: also_bought.build_scratch_table(sql, also_bought.get_node(name).config.meta)}) %}
    {% do state.update({'unchanged_names': []}) %}
    {{ return(state.relations[name]) }}
{% endmacro %}


{% macro filter_relation(name, condition) %}
    {{ return(also_bought.override_relation(name, 'select * from ' ~ also_bought.resolve_relation(name) ~ ' as model_rows where ' ~ condition)) }}
{% endmacro %}


{% macro is_in_relation(column, relation, relation_column=column) -%}
    {{ column }} in (select matched.{{ relation_column }} from {{ relation }} as matched)
{%- endmacro %}
