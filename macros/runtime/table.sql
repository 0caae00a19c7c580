{# Builds beside the old table and publishes at the end, so a failed or killed run leaves the old one. #}
{% materialization also_bought_table, default %}
    {% set relation = this.incorporate(type='table') %}

    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {% do also_bought.start_session() %}
    {% do also_bought.acquire_lock() %}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}

    {% set sql = also_bought.complete_model_sql(sql) %}
    {% do write(sql) %}
    {% if also_bought.is_empty_run() %}
        {% do also_bought.materialize_empty_table(relation, sql) %}
    {% else %}
        {% do also_bought.materialize_table(relation, sql) %}
    {% endif %}
    {% do also_bought.finish_relation(relation) %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}


{% macro materialize_table(relation, sql) %}
    {% set meta = model.config.meta %}
    {% set query = (meta.prepare and also_bought[meta.prepare]()) or sql %}
    {% set build_id = invocation_id if also_bought.is_role_selected('build_start')
        else also_bought.check_lineage(also_bought.list_relations(relation)) %}

    {# The build's first model has already built and validated the models up to the parameters. #}
    {% set new_table = also_bought.get_invocation_cache('validated_tables').get(model.name) %}
    {% if not new_table %}
        {% set new_table = also_bought.build_scratch_table(query, meta, build_id) %}
        {% if meta.validate %}
            {% do also_bought[meta.validate](new_table, model.name) %}
        {% endif %}
    {% endif %}

    {# After the query, since an overlapping run may have replaced what it has read. #}
    {% set relations = also_bought.list_relations(relation) %}
    {% if also_bought.check_lineage(relations) != build_id %}
        {% do also_bought.raise_error('another run has started on the same tables, so this one stops.') %}
    {% endif %}
    {% if meta.role == 'build_end' %}
        {% do also_bought.clean_up_schemas(relations) %}
    {% endif %}
    {% do also_bought.replace_table(new_table, relation, also_bought.find_relation(relation, relations)) %}
{% endmacro %}


{# --empty proves that the query runs. Its table never replaces one of a real build. #}
{% macro materialize_empty_table(relation, sql) %}
    {% set existing = also_bought.find_relation(relation) %}
    {% set new_table = also_bought.build_scratch_table(also_bought.remove_limit_aliases(sql), model.config.meta, 'empty') %}
    {% if existing.is_managed and existing.build_id != 'empty' %}
        {% do also_bought.drop_scratch_tables() %}
    {% else %}
        {% do also_bought.replace_table(new_table, relation, existing) %}
    {% endif %}
{% endmacro %}


{# Under --empty most adapters give each ref() an alias, which collides with the model's own. #}
{% macro remove_limit_aliases(sql) %}
    {{ return(modules.re.sub(' _dbt_limit_subq_\\w+(?= as )', '', sql)) }}
{% endmacro %}


{% macro replace_table(new_table, relation, existing) %}
    {% do also_bought.check_ownership(relation, existing) %}
    {% if existing.type == 'view' %}
        {% do also_bought.run_statement('drop view ' ~ relation) %}
    {% endif %}
    {% do also_bought.publish_table(new_table, relation, existing.type == 'table') %}
    {% do also_bought.drop_scratch_tables(kept_tables=[new_table]) %}
{% endmacro %}


{% macro build_table(relation, sql, meta={}, build_id=invocation_id) %}
    {% for query in also_bought.split_into_batches(sql) %}
        {% if loop.first %}
            {% do also_bought.create_keyed_table(relation, query, meta.get('key', []), also_bought.format_ownership_comment(build_id)) %}
        {% else %}
            {% do also_bought.run_statement('insert into ' ~ relation ~ ' ' ~ query) %}
        {% endif %}
    {% endfor %}
    {% if meta.get('key') %}
        {% do also_bought.add_primary_key(relation, meta.key) %}
    {% endif %}
    {% do also_bought.add_indexes(relation, meta.get('indexes', [])) %}
{% endmacro %}


{% macro finish_relation(relation) %}
    {% do also_bought.set_grants(relation, config.get('grants')) %}
    {{ run_hooks(post_hooks, inside_transaction=true) }}
    {% do adapter.commit() %}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
    {% do store_raw_result('main', message='OK', code='OK', rows_affected=-1) %}
{% endmacro %}


{# Runs inside the model's transaction, which the caller commits. #}
{% macro run_statement(sql) %}
    {% call statement('also_bought', auto_begin=true) %}{{ sql }}{% endcall %}
{% endmacro %}
