{# Replays the models for the users and items that have changed, then patches the stored tables in one transaction. #}
{% macro run_express() %}
    {% if also_bought.is_role_selected('build_end') %}
        {{ return(none) }}
    {% endif %}
    {% do also_bought.check_express_target() %}
    {% do also_bought.drop_orphaned_tables(also_bought.list_relations(this), spares_evaluations=true) %}

    {% do also_bought.start_replay(
        {'also_bought__inputs': also_bought.get_stored_relation('also_bought__inputs')},
        frozen_names=also_bought.get_learned_model_names(),
    ) %}
    {% do also_bought.replay_and_validate('int_also_bought__sales_summary') %}
    {% do also_bought.check_same_id_types() %}

    {% set changed_users = also_bought.find_changed_users() %}
    {% if also_bought.has_curation_changed() %}
        {% set patches = also_bought.get_all_list_patches() %}
        {% do also_bought.log_info("express refreshes every list, since the rules or a store's stock have changed.") %}
    {% else %}
        {% set withdrawn_items = also_bought.find_withdrawn_items() %}
        {% set stale_users = also_bought.find_stale_users(changed_users, withdrawn_items) %}
        {% do also_bought.narrow_inputs(stale_users) %}
        {% set patches = also_bought.get_item_patches(withdrawn_items) + also_bought.get_user_patches(stale_users) %}
        {% do also_bought.log_info('express refreshes ' ~ also_bought.count_rows(stale_users) ~ ' user(s).') %}
    {% endif %}
    {% set patches = patches + also_bought.get_user_list_patches(changed_users) %}
    {% set patches = patches + also_bought.get_erasure_patches(changed_users, patches) %}

    {# The tables by which changes are found come last, so that an engine without transactions redoes a killed run. #}
    {% set last_names = ['int_also_bought__items', 'int_also_bought__fingerprints'] + also_bought.get_curation_model_names() %}
    {% do also_bought.patch_tables(
        patches | rejectattr('name', 'in', last_names) | list + patches | selectattr('name', 'in', last_names) | list
        + [also_bought.get_build_info_patch()]
    ) %}
    {% do also_bought.get_replay_state().clear() %}
    {{ return(none) }}
{% endmacro %}


{# What a build has learned from all users' rows. Express reads these as stored. #}
{% macro get_learned_model_names() %}
    {{ return([
        'int_also_bought__parameters', 'int_also_bought__item_pairs', 'int_also_bought__rating_pairs', 'int_also_bought__order_items',
        'int_also_bought__popularity', 'int_also_bought__nearest_items', 'int_also_bought__item_weights', 'int_also_bought__blend_weights',
        'int_also_bought__item_rates', 'int_also_bought__store_sales',
    ]) }}
{% endmacro %}


{# The stored rows whose `column` is in `stale_keys` are replaced by the replayed model's. With no column, all rows are. #}
{% macro make_patch(name, column=none, stale_keys=none, only_deletes=false) %}
    {{ return({
        'name': name,
        'relation': also_bought.get_stored_relation(name),
        'column': column,
        'stale': stale_keys,
        'fresh': none if only_deletes else also_bought.resolve_relation(name),
    }) }}
{% endmacro %}


{% macro get_build_info_patch() %}
    {% set stored = also_bought.get_stored_relation('build_info') %}
    {% set changes = {'express_at': also_bought.render_run_timestamp(), 'newest_purchase_at': 'summary.newest_at'} %}
    {% set sql %}
        select
            {%- for name in also_bought.get_columns(stored) | map(attribute='name') | map('lower') %}
            {{ changes.get(name, 'last_build.' ~ name) }} as {{ name }}{{ ',' if not loop.last }}
            {%- endfor %}
        from {{ stored }} as last_build
        cross join {{ also_bought.resolve_relation('int_also_bought__sales_summary') }} as summary
    {% endset %}
    {% do also_bought.override_relation('build_info', sql) %}
    {{ return(also_bought.make_patch('build_info')) }}
{% endmacro %}
