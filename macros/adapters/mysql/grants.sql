{# dbt's `grants` config, which dbt-mysql lacks. A grant belongs to the table's name, so it outlives a swap. #}
{% macro mysql__set_grants(relation, grants) %}
    {% set expected_grants = [] %}
    {% for privilege, grantees in (grants or {}).items() %}
        {% for grantee in grantees %}
            {% do expected_grants.append((privilege | lower, also_bought.mysql__format_account(grantee))) %}
        {% endfor %}
    {% endfor %}
    {% for privilege, account in expected_grants %}
        {% do also_bought.run_statement('grant ' ~ privilege ~ ' on ' ~ relation ~ ' to ' ~ account) %}
    {% endfor %}

    {% set query %}
        select lower(privilege_type), grantee
        from information_schema.table_privileges
        where table_schema = {{ also_bought.quote_literal(relation.schema) }} and table_name = {{ also_bought.quote_literal(relation.identifier) }}
            and replace(grantee, '''', '') <> current_user()
    {% endset %}
    {% for privilege, grantee in (run_query(query) if grants else []) %}
        {% set account = also_bought.mysql__format_account(grantee) %}
        {% if (privilege, account) not in expected_grants and ('all', account) not in expected_grants %}
            {% do also_bought.run_statement('revoke ' ~ privilege ~ ' on ' ~ relation ~ ' from ' ~ account) %}
        {% endif %}
    {% endfor %}
{% endmacro %}


{# One spelling of reader, reader@host and 'reader'@'host'. With no host it is a role, or an account at any host. #}
{% macro mysql__format_account(grantee) %}
    {% set user, host = (grantee.rsplit('@', 1) + [''])[:2] | map('trim', '\'"`') %}
    {{ return(also_bought.mysql__quote_identifier(user) ~ ('@' ~ also_bought.mysql__quote_identifier(host | lower) if host not in ['', '%'] else '')) }}
{% endmacro %}
