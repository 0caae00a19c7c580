{# A one-column table of constants, numbered from 0. #}
{% macro select_grid_steps(steps) -%}
    {%- for step in steps %}
    {{ 'union all ' if not loop.first }}select {{ loop.index0 }} as step_index, {{ also_bought.as_double(step) }} as step
    {%- endfor %}
{%- endmacro %}


{% macro log_blend_weights(relation, name) %}
    {% set row = also_bought.query_first_row(relation) %}
    {% if row and also_bought.is_fitted() %}
        {% set labels = [] %}
        {% for source in also_bought.get_source_keys() if row[source] %}
            {% do labels.append(source ~ ' ' ~ row[source]) %}
        {% endfor %}
        {% do also_bought.log_info('blend weights: ' ~ labels | join(', ') ~ '. ' ~ (
            'These are the defaults: too few users have purchases to hold out.' if row.validation_recall is none
            else 'Validation recall at 20 is ' ~ '%.4f' | format(row.validation_recall | float) ~ ', against '
                ~ '%.4f' | format(row.popularity_recall | float) ~ ' for popularity, on ' ~ row.validation_users ~ ' users.'
        )) %}
    {% endif %}
{% endmacro %}
