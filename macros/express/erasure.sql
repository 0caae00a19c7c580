{# A user who has left the inputs leaves every table that names users. A model's YAML says whether it does. #}
{% macro get_erasure_patches(changed_users, other_patches) %}
    {% set patches = also_bought.get_tagger_patches() if also_bought.has_input('tags') else [] %}
    {% if not also_bought.has_rows(changed_users, 'is_erased = 1') %}
        {{ return(patches) }}
    {% endif %}
    {% set erased_users = also_bought.build_scratch_table('select user_id from ' ~ changed_users ~ ' where is_erased = 1', {'key': ['user_id']}) %}
    {% if also_bought.has_rows(also_bought.get_stored_relation('data_warnings'), "warning_type = 'shared_account'") %}
        {% do patches.append(also_bought.get_warnings_patch(erased_users)) %}
    {% endif %}

    {% set patched_names = (other_patches + patches) | map(attribute='name') | list + ['stg_also_bought__tags'] %}
    {% for node in also_bought.get_package_nodes()
        if 'user_id' in node.columns and node.config.materialized == 'also_bought_table' and node.name not in patched_names %}
        {% do patches.append(also_bought.make_patch(node.name, 'user_id', erased_users, only_deletes=true)) %}
    {% endfor %}
    {{ return(patches) }}
{% endmacro %}


{# Taggers have no fingerprint, and their ids keep the type of the tags input. #}
{% macro get_tagger_patches() %}
    {% set stored = also_bought.get_stored_relation('stg_also_bought__tags') %}
    {% if not also_bought.has_rows(stored, 'user_id is not null') %}
        {{ return([]) }}
    {% endif %}
    {% set sql %}
        select distinct user_id from {{ stored }}
        where user_id is not null and {{ also_bought.id_to_text('user_id') }} not in (
            select {{ also_bought.id_to_text('tags.user_id') }} from {{ also_bought.resolve_relation('stg_also_bought__tags') }} as tags
            where tags.user_id is not null
        )
    {% endset %}
    {{ return([also_bought.make_patch('stg_also_bought__tags', 'user_id', also_bought.build_scratch_table(sql, {'key': ['user_id']}), only_deletes=true)]) }}
{% endmacro %}


{# A warning about a shared account names its user. #}
{% macro get_warnings_patch(erased_users) %}
    {% do also_bought.override_relation('data_warnings', 'select * from ' ~ also_bought.get_stored_relation('data_warnings')
        ~ " where warning_type <> 'shared_account' or subject_id not in (select " ~ also_bought.id_to_text('erased.user_id')
        ~ ' from ' ~ erased_users ~ ' as erased)') %}
    {{ return(also_bought.make_patch('data_warnings')) }}
{% endmacro %}
