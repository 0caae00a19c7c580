{# (user_id, is_erased) for the users whose input rows have changed since their lists were made. #}
{% macro find_changed_users() %}
    {% set current = also_bought.resolve_relation('int_also_bought__fingerprints') %}
    {% set stored = also_bought.get_stored_relation('int_also_bought__fingerprints') %}
    {% set sql %}
        select current_users.user_id, 0 as is_erased
        from {{ current }} as current_users
        left join {{ stored }} as stored_users on current_users.user_id = stored_users.user_id
        where stored_users.user_id is null or current_users.fingerprint <> stored_users.fingerprint
        union all
        select stored_users.user_id, 1 as is_erased
        from {{ stored }} as stored_users
        where not exists (select 1 from {{ current }} as current_users where current_users.user_id = stored_users.user_id)
    {% endset %}
    {{ return(also_bought.build_scratch_table(sql, {'key': ['user_id']})) }}
{% endmacro %}


{# The changed users, and those whose lists hold a withdrawn item. #}
{% macro find_stale_users(changed_users, withdrawn_items) %}
    {% if not withdrawn_items %}
        {{ return(changed_users) }}
    {% endif %}
    {% set sql %}
        select user_id from {{ changed_users }}
        {%- for name, list in also_bought.get_lists_of_items().items() if list.key_column == 'user_id' %}
        union
        select user_id from {{ also_bought.get_stored_relation(name) }}
        where {{ also_bought.is_in_relation(list.listed_column, withdrawn_items, 'item_id') }}
        {%- endfor %}
    {% endset %}
    {{ return(also_bought.build_scratch_table(sql, {'key': ['user_id']})) }}
{% endmacro %}


{# From here on the replay sees only these users' sales and events, and guests' sales of items that the last build did not know. #}
{% macro narrow_inputs(users) %}
    {% set sales = also_bought.resolve_relation('int_also_bought__sales_lines') %}
    {% set sql %}
        select * from {{ sales }} where {{ also_bought.is_in_relation('user_id', users) }}
        union all
        select * from {{ sales }} as sales
        where sales.user_id is null
            {%- for name in ['int_also_bought__items', 'int_also_bought__variants'] if also_bought.get_node(name) %}
            and not exists (select 1 from {{ also_bought.get_stored_relation(name) }} as known where known.item_id = sales.item_id)
            {%- endfor %}
    {% endset %}
    {% do also_bought.override_relation('int_also_bought__sales_lines', sql) %}
    {% if also_bought.has_input('events') %}
        {% do also_bought.filter_relation('stg_also_bought__events', also_bought.is_in_relation('user_id', users)) %}
    {% endif %}
    {# Whether an item is rare cannot be told from a few users' rows. A rare item has no neighbours anyway. #}
    {% do also_bought.get_replay_state().update({'settings': {'min_purchasers': 1} }) %}
{% endmacro %}


{# The models that follow each user's input rows. The data tests compare the lists with all but the first. #}
{% macro get_user_state_names() %}
    {{ return(['int_also_bought__fingerprints', 'int_also_bought__net_purchases']
        + (['stg_also_bought__uninterested'] if also_bought.has_input('uninterested') else [])) }}
{% endmacro %}


{% macro get_user_patches(users) %}
    {% if not also_bought.count_rows(users) %}
        {{ return([]) }}
    {% endif %}
    {% if also_bought.is_list_enabled('predicted_ratings') %}
        {% do also_bought.filter_relation('int_also_bought__ratings', also_bought.is_in_relation('user_id', users)) %}
    {% endif %}

    {% set patches = [] %}
    {% for name in also_bought.get_lists_of_items().items() | selectattr('1.key_column', 'eq', 'user_id') | map('first') | list
        + also_bought.get_user_state_names() %}
        {% do patches.append(also_bought.make_patch(name, 'user_id', users)) %}
    {% endfor %}
    {{ return(patches) }}
{% endmacro %}
