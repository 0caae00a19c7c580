{# The first file that matches a path or glob, or none. #}
{% macro find_first_file(path) %}
    {{ return(adapter.dispatch('find_first_file', 'also_bought')(path)) }}
{% endmacro %}


{% macro default__find_first_file(path) %}
    {{ return(none) }}
{% endmacro %}


{# The result of get_input_source for a path or glob. #}
{% macro get_file_source(name, path) %}
    {{ return(adapter.dispatch('get_file_source', 'also_bought')(name, path)) }}
{% endmacro %}


{% macro default__get_file_source(name, path) %}
    {% do also_bought.raise_error('also_bought_' ~ name ~ ' names the file ' ~ path ~ ', which this engine cannot read. Load it into a table and name that.') %}
    {{ return(none) }}
{% endmacro %}


{# The result of get_input_source for a source that the adapter renders as other than a table name. False for any other location. #}
{% macro get_external_source(name, location) %}
    {{ return(adapter.dispatch('get_external_source', 'also_bought')(name, location)) }}
{% endmacro %}


{% macro default__get_external_source(name, location) %}
    {{ return(false) }}
{% endmacro %}


{% macro parse_text_timestamp(input, text) %}
    {{ return(adapter.dispatch('parse_text_timestamp', 'also_bought')(input, text)) }}
{% endmacro %}


{% macro parse_formatted_timestamp(text, format) %}
    {{ return(adapter.dispatch('parse_formatted_timestamp', 'also_bought')(text, format)) }}
{% endmacro %}


{# Those of the characters that the database's encoding has. #}
{% macro filter_encodable(characters) %}
    {{ return(adapter.dispatch('filter_encodable', 'also_bought')(characters)) }}
{% endmacro %}


{% macro default__filter_encodable(characters) %}
    {{ return(characters) }}
{% endmacro %}


{# A date or timestamp column as a timestamp. #}
{% macro read_timestamp(column) %}
    {{ return(adapter.dispatch('read_timestamp', 'also_bought')(column)) }}
{% endmacro %}


{% macro default__read_timestamp(column) %}
    {{ return(also_bought.as_timestamp(column.sql)) }}
{% endmacro %}
