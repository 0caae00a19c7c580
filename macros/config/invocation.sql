{# False while dbt parses, compiles, documents or unit-tests. #}
{% macro is_building() %}
    {{ return(execute and flags.WHICH in ['run', 'build', 'retry', 'run-operation'] and also_bought.get_current_node().resource_type != 'unit_test') }}
{% endmacro %}


{# dbt 2 does not define `model` in an operation. #}
{% macro get_current_node() %}
    {{ return(model if model is defined else {}) }}
{% endmacro %}


{% macro is_empty_run() %}
    {{ return(invocation_args_dict.get('empty', false)) }}
{% endmacro %}


{# Whether the upstream tables exist and hold this build's rows. #}
{% macro can_query() %}
    {{ return(also_bought.is_building() and not also_bought.is_empty_run()) }}
{% endmacro %}


{# A dict that lasts for this dbt command. dbt gives macros no shared state but `graph`. #}
{% macro get_invocation_cache(name) %}
    {{ return(graph.setdefault('also_bought_' ~ invocation_id, {}).setdefault(name, {}) if execute else {}) }}
{% endmacro %}


{# Silent unless building, so that an invalid setting never stops a host's other commands.
   Not every engine rolls back a `create table`, so the model's scratch tables are dropped first. #}
{% macro raise_error(message) %}
    {% if also_bought.is_building() %}
        {% do also_bought.drop_scratch_tables() %}
        {% do exceptions.raise_compiler_error('also_bought: ' ~ message) %}
    {% endif %}
{% endmacro %}


{# A model may be rendered several times in one command, and each message is logged once. #}
{% macro log_info(message) %}
    {% set messages = also_bought.get_invocation_cache('messages') %}
    {% if also_bought.is_building() and message not in messages %}
        {% do messages.update({message: true}) %}
        {% do log('also_bought: ' ~ message, info=true) %}
    {% endif %}
{% endmacro %}
