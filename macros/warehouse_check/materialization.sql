{# Stores nothing: it compares the built tables with the expected rows, then drops them. #}
{% materialization also_bought_warehouse_check, default %}
    {% set differences = also_bought.find_warehouse_check_differences() %}
    {% do also_bought.drop_warehouse_check_relations() %}
    {% do adapter.commit() %}
    {% if differences %}
        {% do also_bought.raise_error('the warehouse check failed on ' ~ target.type ~ '.\n' ~ differences | join('\n')) %}
    {% endif %}
    {% do also_bought.log_info('the warehouse check passed on ' ~ target.type ~ '.') %}
    {% do store_raw_result('main', message='OK', code='OK', rows_affected=-1) %}
    {{ return({'relations': []}) }}
{% endmaterialization %}


{# Rows are compared in Jinja, since the warehouse's comparison is what is being checked. #}
{% macro find_warehouse_check_differences() %}
    {% set differences = [] %}
    {% for name, expected in also_bought.get_warehouse_check_expectations().items() %}
        {% set actual_rows = [] %}
        {% for row in run_query('select ' ~ expected.columns ~ ' from ' ~ also_bought.get_stored_relation(name)
            ~ ' where ' ~ expected.get('condition', 'true')) %}
            {% do actual_rows.append(row | list | join(' ')) %}
        {% endfor %}
        {% if actual_rows | sort(case_sensitive=true) != expected.rows | sort(case_sensitive=true) %}
            {% do differences.append(name ~ ' (' ~ expected.columns ~ '): ' ~ actual_rows | length ~ ' rows, expected ' ~ expected.rows | length
                ~ '. Missing: [' ~ expected.rows | reject('in', actual_rows) | join('; ')
                ~ ']. Unexpected: [' ~ actual_rows | reject('in', expected.rows) | join('; ') ~ '].') %}
        {% endif %}
    {% endfor %}
    {{ return(differences) }}
{% endmacro %}


{# Children first, since a view can keep what it reads from being dropped. #}
{% macro drop_warehouse_check_relations() %}
    {% set names = [] %}
    {% for node in also_bought.get_package_nodes() %}
        {% do also_bought.append_after_ancestors(names, node.name) %}
    {% endfor %}
    {% for name in names | reverse if name != model.name and also_bought.get_node(name).config.materialized != 'ephemeral' %}
        {% set type = 'view' if also_bought.get_node(name).config.materialized == 'also_bought_view' else 'table' %}
        {% do also_bought.run_statement('drop ' ~ type ~ ' if exists ' ~ also_bought.get_stored_relation(name)) %}
    {% endfor %}
{% endmacro %}


{% macro append_after_ancestors(names, name) %}
    {% if name not in names %}
        {% for parent_name in also_bought.get_parent_names(also_bought.get_node(name)) %}
            {% do also_bought.append_after_ancestors(names, parent_name) %}
        {% endfor %}
        {% do names.append(name) %}
    {% endif %}
{% endmacro %}
