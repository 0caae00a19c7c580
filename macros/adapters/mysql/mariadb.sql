{# dbt treats MariaDB as an adapter of its own, and dispatch does not fall back to MySQL. #}

{% macro mariadb__list_schema_relations(relation) %}{{ return(also_bought.mysql__list_schema_relations(relation)) }}{% endmacro %}

{% macro mariadb__describe_columns(source) %}{{ return(also_bought.mysql__describe_columns(source)) }}{% endmacro %}

{% macro mariadb__create_keyed_table(relation, sql, key, comment) %}{{ return(also_bought.mysql__create_keyed_table(relation, sql, key, comment)) }}{% endmacro %}

{% macro mariadb__publish_view(relation, sql, comment) %}{{ return(also_bought.mysql__publish_view(relation, sql, comment)) }}{% endmacro %}

{% macro mariadb__find_table(database, schema, name) %}{{ return(also_bought.mysql__find_table(database, schema, name)) }}{% endmacro %}

{% macro mariadb__add_indexes(relation, indexes) %}{{ return(also_bought.mysql__add_indexes(relation, indexes)) }}{% endmacro %}

{% macro mariadb__quote_literal(text) %}{{ return(also_bought.mysql__quote_literal(text)) }}{% endmacro %}

{% macro mariadb__acquire_named_lock(name) %}{{ return(also_bought.mysql__acquire_named_lock(name)) }}{% endmacro %}

{% macro mariadb__publish_table(new, relation, exists) %}{{ return(also_bought.mysql__publish_table(new, relation, exists)) }}{% endmacro %}

{% macro mariadb__quote_identifier(name) %}{{ return(also_bought.mysql__quote_identifier(name)) }}{% endmacro %}

{% macro mariadb__set_grants(relation, grants) %}{{ return(also_bought.mysql__set_grants(relation, grants)) }}{% endmacro %}

{% macro mariadb__start_session() %}{{ return(also_bought.mysql__start_session()) }}{% endmacro %}

{% macro mariadb__get_dialect() %}{{ return(also_bought.mysql__get_dialect()) }}{% endmacro %}


{# Jinja cannot catch an error, but MariaDB's compound statements can. Queued readers proceed between attempts. #}
{% macro mariadb__retry_on_lock_timeout(statement) -%}
    begin not atomic
        declare attempt_count integer default 0;
        attempts: loop
            begin
                declare exit handler for 1205 set attempt_count = attempt_count + 1;
                {{ statement }};
                leave attempts;
            end;
            if attempt_count = 4 then
                signal sqlstate '45000' set message_text = {{ also_bought.quote_literal('also_bought: lock wait timeout. An open transaction has read '
                    ~ this.identifier ~ ' or a view on it, so it cannot be replaced. End that transaction (see information_schema.innodb_trx), then run dbt retry.') }};
            end if;
            do sleep(1);
        end loop;
    end
{%- endmacro %}
