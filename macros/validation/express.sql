{# Express writes only to a finished build of this target, made with the same inputs and settings. #}
{% macro check_express_target() %}
    {# Under --defer, dbt 1.7 puts the other environment's nodes in the graph. #}
    {% for node in also_bought.get_package_nodes() if node.deferred and node.config.materialized != 'ephemeral' %}
        {% do also_bought.raise_error('there is no full build in this target to work from: ' ~ node.name ~ ' is deferred to ' ~ node.schema
            ~ ', which express does not write to. Run dbt run first, or leave out --defer.') %}
    {% endfor %}
    {% do also_bought.check_finished_build() %}
    {% if also_bought.get_last_build().setup_hash != also_bought.get_setup_hash() %}
        {% do also_bought.raise_error('this express run has other inputs or settings than the last full build, which are in build_info, '
            ~ 'or another version of the package. Give it the same vars, or run a full dbt run.') %}
    {% endif %}
{% endmacro %}


{# New rows must fit the stored tables. #}
{% macro check_same_id_types() %}
    {% set sales, stored = also_bought.resolve_relation('stg_also_bought__sales'), also_bought.get_stored_relation('stg_also_bought__sales') %}
    {% for column in ['user_id', 'item_id', 'order_id']
        if also_bought.get_column(sales, column).kind != also_bought.get_column(stored, column).kind %}
        {% do also_bought.raise_error('the type of ' ~ column ~ ' in also_bought_sales has changed since the last full build. Run a full dbt run.') %}
    {% endfor %}
{% endmacro %}
