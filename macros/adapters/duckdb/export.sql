{# Only a partitioned copy creates a directory, one level at a time. With no rows, it writes nothing there. #}
{% macro duckdb__create_directory(path) %}
    {% set parts = path.split('/') %}
    {% for part in parts %}
        {% if part and '://' not in path %}
            {% do run_query('copy (select 1 as part, 1 as content where false) to ' ~ also_bought.quote_literal(parts[:loop.index] | join('/'))
                ~ ' (format csv, partition_by (part), append)') %}
        {% endif %}
    {% endfor %}
{% endmacro %}


{# Returns the number of rows. The file appears under its name only when it is complete. #}
{% macro duckdb__write_file(query, path, format) %}
    {{ return(also_bought.fetch_first_row('copy (' ~ query ~ ') to ' ~ also_bought.quote_literal(path) ~ ' (format ' ~ format ~ ', use_tmp_file true)').values() | first) }}
{% endmacro %}


{# SQL cannot rename a file, but `copy` renames the one that it writes. So the database is built in a scratch directory,
   closed, which folds in its .wal file, and then copied as one blob. A new file has no deleted values in free blocks. #}
{% macro duckdb__write_database(queries, path) %}
    {% set marker = 'Exported by also_bought.' %}
    {% do also_bought.duckdb__check_export_path(path, marker) %}
    {% do also_bought.create_directory(path.rpartition('/')[0]) %}

    {% set scratch_directory = (invocation_args_dict.get('target_path') or 'target') ~ '/also_bought_export/' ~ local_md5(path) %}
    {% set scratch_path = scratch_directory ~ '/' ~ invocation_id ~ '.duckdb' %}
    {% do also_bought.create_directory(scratch_directory) %}
    {% do also_bought.duckdb__empty_directory(scratch_directory) %}
    {% do run_query('attach ' ~ also_bought.quote_literal(scratch_path) ~ ' as also_bought_export') %}
    {% for table_name, query in queries.items() %}
        {% set table = 'also_bought_export.main.' ~ also_bought.quote_identifier(table_name) %}
        {% do run_query('create table ' ~ table ~ ' as ' ~ query) %}
        {% do run_query('comment on table ' ~ table ~ ' is ' ~ also_bought.quote_literal(marker)) %}
    {% endfor %}
    {% do run_query('checkpoint also_bought_export') %}
    {% do run_query('detach also_bought_export') %}

    {% set scratch_pattern = also_bought.quote_literal(also_bought.duckdb__escape_glob(scratch_path)) %}
    {% do also_bought.write_file("select coalesce(any_value(content), error('another export to this path has started')) from read_blob(" ~ scratch_pattern ~ ')', path, 'blob') %}
    {% do also_bought.duckdb__empty_directory(scratch_directory) %}
{% endmacro %}


{# A file may be replaced only if it has nothing but tables that an export wrote. #}
{% macro duckdb__check_export_path(path, marker) %}
    {% set directory, separator, file_name = path.rpartition('/') %}
    {% set prefix = 'the argument to is ' ~ path ~ ', ' %}
    {% if not modules.re.fullmatch('.+[.](duckdb|ddb|db)', file_name) or ':' in path[2:] %}
        {% do also_bought.raise_error(prefix ~ 'and format duckdb needs the path of a local file that ends in .duckdb, such as next.duckdb.') %}
    {% endif %}
    {# A .wal file would be replayed into the new database, and `copy` writes to tmp_<file_name> first. #}
    {% for other_path in [path ~ '.wal', directory ~ separator ~ 'tmp_' ~ file_name] if also_bought.find_first_file(also_bought.duckdb__escape_glob(other_path)) %}
        {% do also_bought.raise_error(prefix ~ 'and ' ~ other_path ~ ' exists. Another process is writing there or was killed. '
            ~ 'Choose another path or, if that file is left over from an export, delete it.') %}
    {% endfor %}
    {% if not also_bought.find_first_file(also_bought.duckdb__escape_glob(path)) %}
        {{ return(none) }}
    {% endif %}

    {# DuckDB itself refuses to attach the working database under another spelling of its path, or a file that is no database. #}
    {% if path == target.path %}
        {% do also_bought.raise_error(prefix ~ 'which is the working database. Choose another path.') %}
    {% endif %}
    {% do run_query('attach ' ~ also_bought.quote_literal(path) ~ ' as also_bought_old_export (type duckdb, read_only)') %}
    {% set query %}
        select coalesce(bool_and(comment is not distinct from {{ also_bought.quote_literal(marker) }}), false) as is_export
        from (
            select database_name, comment from duckdb_tables()
            union all
            select database_name, comment from duckdb_views() where not internal
        )
        where database_name = 'also_bought_old_export'
    {% endset %}
    {% set is_export = also_bought.fetch_first_row(query).is_export %}
    {% do run_query('detach also_bought_old_export') %}
    {% if not is_export %}
        {% do also_bought.raise_error(prefix ~ 'which is a database that is not an export, or has other tables too. Choose another path.') %}
    {% endif %}
{% endmacro %}


{# A partitioned copy with `overwrite` deletes the directory's files first. #}
{% macro duckdb__empty_directory(path) %}
    {% do run_query('copy (select 1 as part, 1 as content where false) to ' ~ also_bought.quote_literal(path) ~ ' (format csv, partition_by (part), overwrite)') %}
{% endmacro %}


{% macro duckdb__escape_glob(path) %}
    {{ return(modules.re.sub('([*?\\[])', '[\\1]', path)) }}
{% endmacro %}
