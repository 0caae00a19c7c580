{# Everything that can be checked before a row is read. #}
{% macro check_configuration() %}
    {% if not also_bought.is_building() %}
        {{ return('') }}
    {% endif %}
    {% do also_bought.warn_about_untested_adapter() %}
    {% do also_bought.check_materializations() %}
    {% do also_bought.check_warehouse_check_scope() %}
    {% do also_bought.check_var_names() %}
    {% for name in also_bought.get_setting_definitions() %}
        {% do also_bought.get_setting(name) %}
    {% endfor %}
    {% do also_bought.check_required_inputs() %}
    {% do also_bought.parse_candidates() %}

    {% for schema, nodes in also_bought.get_package_nodes() | rejectattr('config.materialized', 'eq', 'ephemeral') | groupby('schema') %}
        {% set location = also_bought.get_stored_relation(nodes[0].name) %}
        {% set relations = also_bought.list_relations(location) %}
        {% set suspect_names = relations.items() | rejectattr('1.is_managed') | map('first') | map('lower') | list %}
        {% for node in nodes if node.alias | lower in suspect_names %}
            {% set relation = also_bought.get_stored_relation(node.name) %}
            {% do also_bought.check_ownership(relation, also_bought.find_relation(relation, relations)) %}
        {% endfor %}
    {% endfor %}

    {% if also_bought.is_demo() and also_bought.get_last_build().get('is_demo') == 0 %}
        {% do also_bought.raise_error('also_bought_sales is not set, so this run would put demo lists over real ones. '
            ~ 'Set also_bought_sales, or give the demo its own also_bought_table_prefix.') %}
    {% endif %}
    {{ return('') }}
{% endmacro %}


{# Validation runs in our materializations, and a host's dbt_project.yml overrides a package's own config. #}
{% macro check_materializations() %}
    {% for node in also_bought.get_package_nodes() if not node.config.materialized.startswith(('also_bought_', 'ephemeral')) %}
        {% do also_bought.raise_error('dbt_project.yml makes ' ~ node.name ~ ' a ' ~ node.config.materialized ~ ', and also_bought needs '
            ~ "its own materializations. Under models:, move +materialized below your own project's name.") %}
    {% endfor %}
{% endmacro %}


{# dbt can list only the vars given with --vars. #}
{% macro check_var_names() %}
    {% set known_names = also_bought.get_setting_definitions() | list + ['check_warehouse'] %}
    {% for name in also_bought.get_input_definitions() %}
        {% do known_names.extend([name, name ~ '_columns', name ~ '_options']) %}
    {% endfor %}
    {% for name in also_bought.get_command_line_vars() | map('string')
        if name.startswith('also_bought_') and name['also_bought_' | length:] not in known_names %}
        {% do also_bought.raise_error(name ~ ' is not a setting. Check its spelling: after also_bought_ may come '
            ~ known_names | sort | join(', ') ~ '.') %}
    {% endfor %}
{% endmacro %}


{% macro check_required_inputs() %}
    {% for name, input, is_used in [
        ('only_categories', 'categories', also_bought.get_setting('only_categories')),
        ('category_rule', 'categories', also_bought.get_setting('category_rule') != 'any'),
        ('max_per_category', 'categories', also_bought.get_setting('max_per_category')),
        ('predicted_ratings', 'ratings', also_bought.get_setting('predicted_ratings')),
        ('similarity', 'ratings', also_bought.get_similarity().reads_ratings),
    ] if is_used and not also_bought.has_input(input) %}
        {% do also_bought.raise_error('also_bought_' ~ name ~ ' is ' ~ also_bought.get_setting(name)
            ~ ', which needs an input that is not set. Set also_bought_' ~ input ~ '.') %}
    {% endfor %}
    {% if also_bought.get_setting('evaluate') and not also_bought.get_setting('user_recommendations') %}
        {% do also_bought.raise_error('also_bought_evaluate scores user lists, so it needs also_bought_user_recommendations: true.') %}
    {% endif %}
    {% for name in also_bought.get_input_definitions() if also_bought.is_demo() and also_bought.has_var('also_bought_' ~ name) %}
        {% do also_bought.raise_error('also_bought_' ~ name ~ ' is set but also_bought_sales is not. Set also_bought_sales too.') %}
    {% endfor %}
{% endmacro %}
