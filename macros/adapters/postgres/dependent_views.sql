{# The views that read a table, or the given columns of it, and the views on those, innermost first.
   `definition` creates one again with its options, owner, grants and comment. #}
{% macro postgres__get_dependent_views(relation, columns=[]) %}
    {% set query %}
        with recursive reads as (
            select pg_rewrite.ev_class as view_id, pg_depend.refobjid as source_id, pg_depend.refobjsubid as column_number
            from pg_depend
            inner join pg_rewrite on pg_depend.objid = pg_rewrite.oid
            where pg_depend.classid = cast('pg_rewrite' as regclass)
                and pg_depend.refclassid = cast('pg_class' as regclass)
                and pg_depend.refobjid <> pg_rewrite.ev_class
        ),

        dependents as (
            select view_id, 1 as depth
            from reads
            where source_id = {{ also_bought.postgres__render_oid(relation) }}
                {%- if columns %}
                and column_number in (
                    select attnum from pg_attribute where attrelid = source_id and attname in ('{{ columns | join("', '") }}')
                )
                {%- endif %}
            union
            select reads.view_id, dependents.depth + 1
            from dependents
            inner join reads on dependents.view_id = reads.source_id
        )

        select
            cast(cast(views.oid as regclass) as text) as name,
            views.relkind = 'v' and pg_has_role(views.relowner, 'usage') as can_recreate,
            format(
                'create view %1$s %2$s as %3$s alter view %1$s owner to %4$s; comment on view %1$s is %5$L; %6$s',
                cast(views.oid as regclass),
                'with (' || array_to_string(views.reloptions, ', ') || ')',
                pg_get_viewdef(views.oid),
                cast(views.relowner as regrole),
                obj_description(views.oid, 'pg_class'),
                ({{ also_bought.postgres__select_grant_statements('views.oid') }})
            ) as definition
        from pg_class as views
        inner join (select view_id, max(depth) as depth from dependents group by view_id) as deepest on views.oid = deepest.view_id
        order by deepest.depth, views.oid
    {% endset %}
    {{ return(run_query(query).rows | list) }}
{% endmacro %}


{# A column cannot change while a view reads it. #}
{% macro postgres__get_views_to_recreate(relation, columns) %}
    {% set views = also_bought.postgres__get_dependent_views(relation, columns) %}
    {% set cause = 'the type of ' ~ columns | join(', ') ~ ' in ' ~ relation.identifier ~ ' has changed' %}
    {% set fixed = views | rejectattr('can_recreate') | join(', ', 'name') %}
    {% if fixed %}
        {% do also_bought.raise_error(cause ~ ', and ' ~ fixed ~ ' (materialized, or owned by another role) reads it. '
            ~ 'The table is left as it is: drop that view, run again, then create it anew.') %}
    {% elif views %}
        {% do also_bought.log_info(cause ~ ', so these views are created anew: ' ~ views | join(', ', 'name')
            ~ '. If one no longer fits the new type, drop it and run again.') %}
    {% endif %}
    {{ return(views) }}
{% endmacro %}


{# A query for the statements that give a relation's grants to its successor of the same name. #}
{% macro postgres__select_grant_statements(oid) -%}
    select string_agg(format(
        'grant %s on %s to %s %s;',
        acl.privilege_type,
        cast(granted.oid as regclass),
        case when acl.grantee = 0 then 'public' else cast(cast(acl.grantee as regrole) as text) end,
        case when acl.is_grantable then 'with grant option' end
    ), ' ')
    from pg_class as granted
    cross join aclexplode(granted.relacl) as acl
    where granted.oid = {{ oid }} and acl.grantee <> granted.relowner
{%- endmacro %}
