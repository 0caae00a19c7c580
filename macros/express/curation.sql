{# The models that hold the rules and the stores' stock. #}
{% macro get_curation_model_names() %}
    {{ return(
        (['int_also_bought__rules'] if also_bought.has_input('rules') else [])
        + (['int_also_bought__store_stock'] if also_bought.is_by_store() and also_bought.has_input('items') else [])
    ) }}
{% endmacro %}


{% macro has_curation_changed() %}
    {% for name in also_bought.get_curation_model_names() %}
        {% set relations = [also_bought.resolve_relation(name), also_bought.get_stored_relation(name)] %}
        {% set columns = also_bought.get_columns(relations[0]) | map(attribute='sql') | join(', ') %}
        {% set row_counts -%}
            (
                select sum(row_sign) as row_count_difference
                from (select {{ columns }}, 1 as row_sign from {{ relations[0] }} union all select {{ columns }}, -1 from {{ relations[1] }}) as signed_rows
                group by {{ columns }}
            ) as row_counts
        {%- endset %}
        {% if also_bought.has_rows(row_counts, 'row_count_difference <> 0') %}
            {{ return(true) }}
        {% endif %}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}


{# A rule or a store's stock can move an item into any list, so every list of items is ranked again from the stored pairs. #}
{% macro get_all_list_patches() %}
    {% set state = also_bought.get_replay_state() %}
    {% set ranked_names = ['int_also_bought__popularity', 'int_also_bought__nearest_items'] %}
    {% do state.update({'frozen_names': state.frozen_names | reject('in', ranked_names) | list}) %}
    {% do also_bought.extend_items(none, is_current=true) %}

    {% set patches = [] %}
    {% for name in also_bought.get_lists_of_items() | list + ranked_names + [
        'int_also_bought__items', 'int_also_bought__neighbors', 'int_also_bought__popular_scores',
    ] + also_bought.get_user_state_names() + also_bought.get_curation_model_names() if also_bought.get_node(name) %}
        {% do patches.append(also_bought.make_patch(name)) %}
    {% endfor %}
    {{ return(patches) }}
{% endmacro %}
