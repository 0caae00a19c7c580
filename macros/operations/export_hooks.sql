{% macro create_directory(path) %}
    {{ return(adapter.dispatch('create_directory', 'also_bought')(path)) }}
{% endmacro %}


{% macro write_file(query, path, format) %}
    {{ return(adapter.dispatch('write_file', 'also_bought')(query, path, format)) }}
{% endmacro %}


{% macro default__create_directory(path) %}
    {% do also_bought.raise_error('export cannot create a directory from ' ~ target.type ~ '.') %}
{% endmacro %}


{% macro default__write_file(query, path, format) %}
    {% do also_bought.raise_error('export cannot write files from ' ~ target.type ~ '.') %}
{% endmacro %}


{# Replaces the file at `path` with a database that has one table for each entry of `queries`. #}
{% macro write_database(queries, path) %}
    {{ return(adapter.dispatch('write_database', 'also_bought')(queries, path)) }}
{% endmacro %}


{% macro default__write_database(queries, path) %}
    {% do also_bought.raise_error('export cannot write a database file from ' ~ target.type ~ '.') %}
{% endmacro %}
