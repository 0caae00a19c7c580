{# A fresh transaction frees the tables read so far. dbt-postgres leaves `begin` to its driver, which misses a hook's commit. #}
{% macro postgres__start_session() %}
    {% if target.get('autocommit') %}
        {% do also_bought.raise_error('the profile sets autocommit, and the lists must be replaced in transactions. Use a target without it.') %}
    {% endif %}
    {% set statements %}
        commit;
        -- Lets a model notice an overlapping run.
        begin isolation level read committed;
        -- Enough to group and sort one slice in memory.
        set local work_mem = '128MB';
        -- Compiling our long expressions costs more than it saves.
        set local jit = off;
        -- The self-join is up to three times as fast with a hash join as with the plans that these allow.
        set local enable_memoize = off;
        set local enable_mergejoin = off;
        -- The fallback's range join must use its index, not rescan a copy of the table for every list.
        set local enable_material = off
    {% endset %}
    {% do also_bought.run_statement(statements) %}
{% endmacro %}


{% macro postgres__acquire_named_lock(name) %}
    {% do run_query('select 1 from pg_advisory_xact_lock(hashtextextended(' ~ also_bought.quote_literal(name) ~ ', 0))') %}
    {{ return(true) }}
{% endmacro %}


{% macro postgres__render_oid(relation) -%}
    to_regclass({{ also_bought.quote_literal(relation) }})
{%- endmacro %}


{# pg_get_viewdef locks the view's tables until the commit, and fails if another thread drops the view. So it runs
   only where the definition decides ownership: on `relation` itself, if that is a view without a comment. #}
{% macro postgres__list_schema_relations(relation) %}
    {% set query %}
        select
            relname,
            case when relkind = 'v' then 'view' else 'table' end,
            obj_description(pg_class.oid, 'pg_class'),
            case
                when relkind = 'v' and obj_description(pg_class.oid, 'pg_class') is null
                    and relname = {{ also_bought.quote_literal(relation.identifier or '') }}
                    then pg_get_viewdef(pg_class.oid)
            end
        from pg_class
        inner join pg_namespace on pg_class.relnamespace = pg_namespace.oid
        where nspname = {{ also_bought.quote_literal(relation.schema) }} and relkind in ('r', 'p', 'v', 'm', 'f')
    {% endset %}
    {{ return(run_query(query).rows) }}
{% endmacro %}


{# information_schema would miss materialized views. #}
{% macro postgres__find_table(database, schema, name) %}
    {% set query %}
        select nspname, relname
        from pg_class
        inner join pg_namespace on pg_class.relnamespace = pg_namespace.oid
        where lower(current_database()) = lower({{ also_bought.quote_literal(database or target.database) }})
            and lower(nspname) = lower({{ also_bought.quote_literal(schema) }})
            and lower(relname) = lower({{ also_bought.quote_literal(name) }})
            and relkind in ('r', 'p', 'v', 'm', 'f')
        order by nspname <> {{ also_bought.quote_literal(schema) }}
    {% endset %}
    {{ return(run_query(query).rows) }}
{% endmacro %}


{# Name, type (for a domain, the type beneath it) and collation clause. #}
{% macro postgres__describe_columns(source) %}
    {% set query %}
        select
            attname,
            case when typtype = 'd' then format_type(typbasetype, typtypmod) else format_type(atttypid, atttypmod) end,
            ' collate ' || cast(cast(nullif(attcollation, 0) as regcollation) as text)
        from pg_attribute
        inner join pg_type on pg_attribute.atttypid = pg_type.oid
        where attrelid = cast({{ also_bought.quote_literal(source) }} as regclass) and attnum > 0 and not attisdropped
        order by attnum
    {% endset %}
    {{ return(run_query(query).rows) }}
{% endmacro %}


{# Never unlogged: after a crash, an express run would read an emptied table as valid.
   Under a publication, a delete needs a replica identity, which is the primary key where there is one. #}
{% macro postgres__create_keyed_table(relation, sql, key, comment) %}
    {% do also_bought.default__create_keyed_table(relation, sql, key, comment) %}
    {% if not key %}
        {% do also_bought.run_statement('alter table ' ~ relation ~ ' replica identity full') %}
    {% endif %}
{% endmacro %}


{# Indexing a full table is several times as fast as keeping an index while slices arrive. Few rows follow,
   so its pages need no free space. #}
{% macro postgres__add_primary_key(relation, key) %}
    {% do also_bought.run_statement('alter table ' ~ relation ~ ' add primary key (' ~ key | join(', ') ~ ') with (fillfactor = 100)') %}
{% endmacro %}


{# Fresh statistics matter: the next step starts long before autovacuum would gather them. #}
{% macro postgres__add_indexes(relation, indexes) %}
    {% for columns in indexes %}
        {% do also_bought.run_statement('create index on ' ~ relation ~ ' (' ~ columns | join(', ') ~ ')') %}
    {% endfor %}
    {% do also_bought.run_statement('analyze ' ~ relation) %}
{% endmacro %}


{# Replacing a view waits for its readers and holds up new ones, so an unchanged view is left alone. #}
{% macro postgres__publish_view(relation, sql, comment) %}
    {% set signed = also_bought.quote_literal(comment ~ local_md5(sql)) %}
    {% set is_current = run_query('select 1 where obj_description(' ~ also_bought.postgres__render_oid(relation) ~ ", 'pg_class') = " ~ signed).rows %}
    {% do also_bought.run_statement('select 1' if is_current else also_bought.postgres__limit_lock_wait()
        ~ ' create or replace view ' ~ relation ~ ' as ' ~ sql ~ '\n; comment on view ' ~ relation ~ ' is ' ~ signed) %}
{% endmacro %}


{# New readers queue behind a statement that waits for an exclusive lock, so the wait is short. #}
{% macro postgres__limit_lock_wait() -%}
    set local lock_timeout = '{{ also_bought.get_lock_timeout_seconds() }}s';
{%- endmacro %}
