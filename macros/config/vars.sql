{# Every also_bought_* var is read here, so that the warehouse check can replace them all. #}
{% macro get_var(name) %}
    {{ return(also_bought.get_warehouse_check_vars().get(name) if also_bought.is_warehouse_check() else var(name, none)) }}
{% endmacro %}


{# Does not render the var. On dbt 2, var.has_var misses those given with --vars. #}
{% macro has_var(name) %}
    {% if also_bought.is_warehouse_check() %}
        {{ return(name in also_bought.get_warehouse_check_vars()) }}
    {% endif %}
    {{ return(var.has_var(name) or name in also_bought.get_command_line_vars()) }}
{% endmacro %}


{% macro get_command_line_vars() %}
    {% set values = invocation_args_dict.get('vars') or {} %}
    {{ return(fromyaml(values) if values is string else values) }}
{% endmacro %}
