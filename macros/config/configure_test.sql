{# The first line of every generic test. It disables the test together with its model, so that a host's manifest has
   no node for it. Returns the model's entry in get_list_definitions(), or none if the model is not a list. #}
{% macro configure_test() %}
    {% set name = model.file_key_name.split('.') | last %}
    {% set definition = also_bought.get_list_definitions().get(name) %}
    {% do config(enabled=also_bought.has_input('sales') and (not definition or also_bought.is_list_enabled(name))) %}
    {{ return(definition) }}
{% endmacro %}
