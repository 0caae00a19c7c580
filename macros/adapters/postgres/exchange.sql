{# Publishes a large table that people read without writing its rows a second time: the new table takes the old one's name,
   grants and views. Returns false, with nothing changed, wherever a reader could tell this from a refill. #}
{% macro postgres__exchange_table(new, relation) %}
    {% set exchangeable_query = also_bought.postgres__select_if_exchangeable(new, relation) %}
    {% if pre_hooks or post_hooks or not run_query(exchangeable_query).rows %}
        {{ return(false) }}
    {% endif %}

    {# The new rows must be committed before any reader's snapshot. The commit releases the lock on the set of tables. #}
    {% do also_bought.start_session() %}
    {% do also_bought.acquire_lock() %}
    {% do also_bought.check_lineage(also_bought.list_relations(relation)) %}

    {% set old = also_bought.get_scratch_relation('exchanged') %}
    {% set block %}
        declare
            old_transactions text[] := array({{ also_bought.postgres__select_open_snapshots() }});
            view_statements text;
        begin
            for attempt in 0..20 loop
                exit when not old_transactions && array({{ also_bought.postgres__select_open_snapshots() }});
                if attempt = 20 then return; end if;
                perform pg_sleep(0.05), pg_stat_clear_snapshot();
            end loop;
            lock table {{ new }};

            -- Readers queue behind the other locks, so those give up almost at once. The order is that of a reader,
            -- outermost first. `lock table` on a view would lock every table that it reads, the shop's included.
            set local lock_timeout = '50ms';
            {%- for view in also_bought.postgres__get_dependent_views(relation) | reverse %}
            execute (
                select format('alter view %s owner to %s', cast(oid as regclass), cast(relowner as regrole))
                from pg_class where oid = {{ also_bought.postgres__render_oid(view.name) }}
            );
            {%- endfor %}
            lock table {{ relation }};
            if not exists ({{ exchangeable_query }}) then raise 'the table has changed'; end if;

            -- A view follows its table through a rename, so its text is read first, and applied again afterwards.
            select string_agg(format('create or replace view %s %s as %s', cast(views.oid as regclass),
                'with (' || array_to_string(views.reloptions, ', ') || ')', pg_get_viewdef(views.oid)), ' ')
            into view_statements
            from pg_class as views
            where views.oid in (
                select ev_class from pg_rewrite inner join pg_depend on pg_rewrite.oid = pg_depend.objid
                where classid = cast('pg_rewrite' as regclass) and refobjid = {{ also_bought.postgres__render_oid(relation) }}
            );
            {{ also_bought.postgres__render_swap(new, relation, old) }};
            execute coalesce(view_statements, '');
            drop table {{ old }};
            set local lock_timeout to default;
        -- Such as a lock that is held, or a view that is materialized or another role's. This releases the locks.
        exception when others then
            null;
        end
    {% endset %}
    {% do also_bought.run_statement('do ' ~ also_bought.quote_literal(block)) %}
    {{ return(run_query('select 1 where ' ~ also_bought.postgres__render_oid(new) ~ ' is null').rows | length > 0) }}
{% endmacro %}


{# Gives a row if the new table is large, and the old one has nothing that its successor would lack, such as an index, a
   policy, a trigger, a column grant or a publication. The snapshots of a standby's readers cannot be seen from here. #}
{% macro postgres__select_if_exchangeable(new, relation) -%}
    with tables as (
        select
            oid,
            reltuples,
            cast(row(
                relkind, relowner, reloptions, reltablespace, relrowsecurity, relreplident, relhasrules,
                array(
                    select row(attname, atttypid, atttypmod, attcollation, attnotnull, attacl, col_description(attrelid, attnum))
                    from pg_attribute where attrelid = pg_class.oid and attnum > 0 and not attisdropped order by attnum
                ),
                array(
                    select row(classid, deptype, count(*)) from pg_depend
                    where refobjid in (pg_class.oid, reltype) and classid <> cast('pg_rewrite' as regclass)
                    group by classid, deptype order by classid, deptype
                ),
                exists (select 1 from pg_seclabel where objoid = pg_class.oid),
                exists (select 1 from pg_inherits where inhrelid = pg_class.oid)
            ) as text) as table_definition
        from pg_class
        where oid in ({{ also_bought.postgres__render_oid(new) }}, {{ also_bought.postgres__render_oid(relation) }})
    )

    select 1
    from tables as new_table
    inner join tables as old_table on new_table.oid <> old_table.oid
    where new_table.oid = {{ also_bought.postgres__render_oid(new) }}
        and new_table.reltuples >= {{ (also_bought.get_setting('slice_rows') or also_bought.get_dialect_entry('slice_rows')) / 10 }}
        and new_table.table_definition = old_table.table_definition
        and not exists (select 1 from pg_publication)
        and not exists (select 1 from pg_stat_replication)
{%- endmacro %}


{# The transactions that hold a snapshot of this database. dbt's own take a new one for each statement. #}
{% macro postgres__select_open_snapshots() -%}
    select locks.virtualtransaction
    from pg_locks as locks
    inner join pg_stat_activity as sessions on locks.pid = sessions.pid
    where locks.locktype = 'virtualxid' and sessions.backend_xmin is not null and sessions.datname = current_database()
        and (sessions.usename, sessions.application_name) <> (session_user, current_setting('application_name'))
        and sessions.usename is not null
{%- endmacro %}
