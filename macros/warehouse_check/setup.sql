{# The warehouse check is an ordinary build, of built-in inputs under a scratch prefix, with one more model at the end. #}

{% macro get_warehouse_check_command() %}
    {{ return("dbt run --select package:also_bought --vars '{also_bought_check_warehouse: true}'") }}
{% endmacro %}


{% macro is_warehouse_check() %}
    {{ return(var('also_bought_check_warehouse', false) | string | lower == 'true') }}
{% endmacro %}


{# The only vars that the check's build sees. It enables every list, since a host's model may ref() any. #}
{% macro get_warehouse_check_vars() %}
    {{ return({
        'also_bought_sales': 'built in',
        'also_bought_categories': 'built in',
        'also_bought_ratings': 'built in',
        'also_bought_similar_users': true,
        'also_bought_predicted_ratings': true,
        'also_bought_audience_size': 2,
        'also_bought_list_size': 2,
        'also_bought_table_prefix': 'also_bought_check_',
    }) }}
{% endmacro %}


{# The check must neither replace a real list nor feed its own to a host's model. #}
{% macro check_warehouse_check_scope() %}
    {% if also_bought.is_warehouse_check() %}
        {% set prefix = also_bought.get_setting('table_prefix') %}
        {% for node in also_bought.get_package_nodes() if node.config.materialized != 'ephemeral' and not node.alias.lower().startswith(prefix) %}
            {% do also_bought.raise_error('the project gives ' ~ node.name ~ ' the alias ' ~ node.alias ~ ', which the warehouse check would replace. '
                ~ 'Remove that alias while the check runs.') %}
        {% endfor %}
        {% for id in selected_resources if id.startswith(('model.', 'snapshot.')) and id.split('.')[1] != 'also_bought' %}
            {% do also_bought.raise_error('the warehouse check must not build ' ~ id ~ '. Run: ' ~ also_bought.get_warehouse_check_command()) %}
        {% endfor %}
    {% endif %}
{% endmacro %}
