{% macro get_scratch_prefix() %}
    {{ return(also_bought.get_setting('table_prefix') ~ 'also_bought__tmp_') }}
{% endmacro %}


{# Named after the command, so that overlapping runs never share one: dbt 2's invocation_id starts with the time.
   An `e` marks the tables of an evaluation, which may run beside express. #}
{% macro get_scratch_relation(purpose) %}
    {% set kind = 'e' if model.config.meta.prepare and not model.config.meta.role else 'b' %}
    {% set identifier = also_bought.get_scratch_prefix() ~ invocation_id[-8:] ~ local_md5(model.name ~ purpose)[:10] ~ kind %}
    {{ return(this.incorporate(path={'identifier': identifier}, type='table')) }}
{% endmacro %}


{# The current model's scratch tables: {sql: relation}. #}
{% macro get_scratch_tables() %}
    {{ return(also_bought.get_invocation_cache('scratch ' ~ also_bought.get_current_node().unique_id)) }}
{% endmacro %}


{# The same SQL is built once, so an evaluation's candidates share every step that their settings do not change. #}
{% macro build_scratch_table(sql, meta={}, build_id=invocation_id) %}
    {% set tables = also_bought.get_scratch_tables() %}
    {% if sql not in tables %}
        {% do tables.update({sql: also_bought.get_scratch_relation(sql)}) %}
        {% do also_bought.build_table(tables[sql], sql, meta, build_id) %}
    {% endif %}
    {{ return(tables[sql]) }}
{% endmacro %}


{% macro drop_scratch_tables(kept_tables=[]) %}
    {% set tables = also_bought.get_scratch_tables() %}
    {% for relation in tables.values() if relation not in kept_tables %}
        {% do also_bought.run_statement('drop table if exists ' ~ relation) %}
    {% endfor %}
    {% do tables.clear() %}
{% endmacro %}
