{# Here a view follows its table through a rename, and an older snapshot finds a new table empty.
   So a table that people read keeps its identity and changes its rows, unless it can be exchanged unnoticed.
   Working tables are swapped. #}
{% macro postgres__publish_table(new, relation, exists) %}
    {% if not exists or ('also_bought__' in model.name and not also_bought.postgres__get_dependent_views(relation)) %}
        {% do also_bought.run_statement('do ' ~ also_bought.quote_literal(also_bought.postgres__render_swap(new, relation))) %}
    {% elif not also_bought.postgres__exchange_table(new, relation) %}
        {% do also_bought.postgres__refill_table(new, relation) %}
    {% endif %}
{% endmacro %}


{# A PL/pgSQL block that gives `new` the name and the grants of `relation`, which is dropped or renamed to `old`.
   A default privilege that was revoked from the old table does not come back. #}
{% macro postgres__render_swap(new, relation, old=none) -%}
    {%- set old_oid, new_oid = also_bought.postgres__render_oid(relation), also_bought.postgres__render_oid(new) -%}
    declare
        statements text := concat(
            (
                select string_agg(format('revoke all on %s from %s;', cast({{ old_oid }} as regclass),
                    case when acl.grantee = 0 then 'public' else cast(cast(acl.grantee as regrole) as text) end), ' ')
                from pg_class cross join aclexplode(relacl) as acl
                where oid = {{ new_oid }} and acl.grantee <> relowner and {{ old_oid }} is not null
            ),
            ({{ also_bought.postgres__select_grant_statements(old_oid) }}),
            (
                select string_agg(format('alter index %s rename to %I;', cast(indexrelid as regclass),
                    left('also_bought__' || indexrelid || '_' || {{ also_bought.quote_literal(relation.identifier) }}, 63)), ' ')
                from pg_index where indrelid = {{ new_oid }}
            )
        );
    begin
        {{ 'alter table ' ~ relation ~ ' rename to ' ~ adapter.quote(old.identifier) if old else 'drop table if exists ' ~ relation }};
        alter table {{ new }} rename to {{ adapter.quote(relation.identifier) }};
        execute statements;
    end
{%- endmacro %}


{# Readers see the old rows until the commit, and wait only if a column has changed.
   The index fills faster in the order of its key. #}
{% macro postgres__refill_table(new, relation) %}
    {% do also_bought.run_statement('lock table ' ~ relation ~ ' in share row exclusive mode') %}
    {% set old_types, new_types = also_bought.postgres__get_column_types(relation), also_bought.postgres__get_column_types(new) %}
    {% set changes, lost_columns = [], [] %}
    {% for name in old_types if old_types[name] != new_types.get(name) %}
        {% do lost_columns.append(name) %}
        {% do changes.append('alter column ' ~ name ~ ' type ' ~ new_types[name] ~ ' using null' if name in new_types else 'drop column ' ~ name) %}
    {% endfor %}
    {% for name in new_types if name not in old_types %}
        {% do changes.append('add column ' ~ name ~ ' ' ~ new_types[name]) %}
    {% endfor %}
    {% set views = also_bought.postgres__get_views_to_recreate(relation, lost_columns) if lost_columns else [] %}
    {% set columns = new_types | join(', ') %}
    {% set key = model.config.meta.key %}
    {% set comment = run_query('select obj_description(' ~ also_bought.postgres__render_oid(new) ~ ", 'pg_class')").rows[0][0] %}

    {% set identity_query %}
        select 1 from pg_class
        where oid = {{ also_bought.postgres__render_oid(relation) }} and relreplident = 'd'
            and not exists (select 1 from pg_index where indrelid = pg_class.oid and indisprimary)
    {% endset %}
    {% set lacks_replica_identity = run_query(identity_query).rows | length > 0 %}

    {% set statements %}
        {%- if changes or lacks_replica_identity %}
        {{ also_bought.postgres__limit_lock_wait() }}
        {%- endif %}
        {#- Outermost first, the order in which a reader locks them: the other way round would deadlock. #}
        {%- for view in views | reverse %}
        drop view {{ view.name }};
        {%- endfor %}
        {%- if lacks_replica_identity %}
        alter table {{ relation }} replica identity full;
        {%- endif %}
        delete from {{ relation }};
        {%- if changes %}
        alter table {{ relation }} {{ changes | join(', ') }};
        {%- endif %}
        insert into {{ relation }} ({{ columns }}) select {{ columns }} from {{ new }}
        {{- ' order by ' ~ key | join(', ') if key }};
        {%- for view in views %}
        {{ view.definition }}
        {%- endfor %}
        comment on table {{ relation }} is {{ also_bought.quote_literal(comment) }};
        drop table {{ new }};
        analyze {{ relation }}
    {% endset %}
    {% do also_bought.run_statement(statements) %}
{% endmacro %}


{% macro postgres__get_column_types(relation) %}
    {% set types = {} %}
    {% for name, type, collation in also_bought.postgres__describe_columns(relation) %}
        {% do types.update({name: type ~ (collation or '')}) %}
    {% endfor %}
    {{ return(types) }}
{% endmacro %}
