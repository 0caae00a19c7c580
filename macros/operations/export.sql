{# dbt run-operation export --args '{to: out, format: csv}' writes each list of the last build to a file.
   With {to: next.duckdb, format: duckdb} it writes all lists and build_info to one database file. #}
{% macro export(to='out', format='csv') %}
    {% if to is not string or not to | trim %}
        {% do also_bought.raise_error('the argument to is ' ~ to | pprint ~ '. Give it the path of a directory or a DuckDB file, in quotes.') %}
    {% elif format | lower not in ['csv', 'parquet', 'duckdb'] %}
        {% do also_bought.raise_error('the argument format is ' ~ format | pprint ~ '. Set it to csv, parquet or duckdb.') %}
    {% elif not also_bought.get_dialect_entry('reads_files') %}
        {% do also_bought.raise_error('export cannot write files from ' ~ target.type ~ ". Read the lists from their tables, or dump them with the engine's own client.") %}
    {% endif %}
    {% set format = format | lower %}
    {% do also_bought.adopt_last_build() %}

    {% set queries = {} %}
    {% for name in also_bought.get_list_names() %}
        {% set relation = also_bought.get_stored_relation(name) %}
        {% if also_bought.list_relations(relation).get(relation.identifier, {}).is_managed %}
            {% do queries.update({relation.identifier: also_bought.select_export_rows(relation, format)}) %}
        {% endif %}
    {% endfor %}

    {% if format == 'duckdb' %}
        {% set build_info = also_bought.get_stored_relation('build_info') %}
        {% do queries.update({build_info.identifier: also_bought.select_export_build_info(build_info)}) %}
        {% do also_bought.write_database(queries, to) %}
        {% do also_bought.log_info('wrote ' ~ queries | join(', ') ~ ' to ' ~ to) %}
    {% else %}
        {% do also_bought.create_directory(to) %}
        {% for table_name, query in queries.items() %}
            {% set path = to.rstrip('/') ~ '/' ~ table_name ~ '.' ~ format %}
            {% do also_bought.log_info('wrote ' ~ also_bought.write_file(query, path, format) ~ ' rows to ' ~ path) %}
        {% endfor %}
    {% endif %}
{% endmacro %}


{# also_bought_ignored_users may name a customer who asked to be erased, so readers do not get it. #}
{% macro select_export_build_info(relation) -%}
    {%- set settings = fromjson(also_bought.get_last_build().settings) -%}
    {%- set ignored_users = settings.pop('also_bought_ignored_users', none) -%}
    select *{% if ignored_users %} replace ({{ also_bought.quote_literal(tojson(settings)) }} as settings){% endif %} from {{ relation }}
{%- endmacro %}


{# A list's key is its columns up to the rank. In CSV, an apostrophe goes before text that a
   spreadsheet would run as a formula; a negative number is not one. A binary id is hexadecimal there. #}
{% macro select_export_rows(relation, format) -%}
    {%- set columns = also_bought.get_columns(relation) -%}
    {%- set names = columns | map(attribute='name') | list -%}
    select
        {%- for column in columns %}
        {% if format == 'csv' and column.kind == 'text' -%}
        case
            when {{ also_bought.matches_pattern(column.sql, '^[-=+@＝＋－＠]') }} and not {{ also_bought.matches_pattern(column.sql, '^-[0-9]+$') }}
                then concat({{ also_bought.quote_literal("'") }}, {{ column.sql }})
            else {{ column.sql }}
        end as {% elif format == 'csv' and column.kind == 'binary' %}{{ also_bought.id_to_text(column.sql) }} as {% endif %}{{ column.sql }}{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ relation }} as list
    order by list.{{ names[:names.index('recommendation_rank') + 1] | join(', list.') }}
{%- endmacro %}
