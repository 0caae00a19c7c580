{% macro duckdb__find_first_file(path) %}
    {{ return(also_bought.fetch_first_row('select file from glob(' ~ also_bought.quote_literal(path) ~ ') order by file limit 1').get('file')) }}
{% endmacro %}


{% macro duckdb__get_file_source(name, path) %}
    {% set var_name = 'also_bought_' ~ name %}
    {% set file = also_bought.find_first_file(path) %}
    {% if not file %}
        {% do also_bought.raise_error(var_name ~ ' names ' ~ path ~ ', and there is no such file. Check the path, which is relative to '
            ~ "dbt's working directory. For the files of a directory, write directory/*.csv.") %}
        {{ return(none) }}
    {% elif modules.re.search('(?i)[.](xlsx?|ods|zip|(nd)?jsonl?)$', file) %}
        {% do also_bought.raise_error(var_name ~ ' names ' ~ file ~ ', whose format is not supported. Save it as CSV or Parquet.') %}
        {{ return(none) }}
    {% endif %}

    {% if file.lower().endswith('.parquet') %}
        {% set reader = also_bought.duckdb__render_reader('read_parquet', path,
            dict({'union_by_name': true}, **also_bought.duckdb__get_reader_options(name, ['union_by_name', 'hive_partitioning', 'binary_as_string']))) %}
    {% else %}
        {% if not also_bought.is_demo() %}
            {% do also_bought.log_info('reading ' ~ path ~ '. Options for the CSV reader go in ' ~ var_name ~ '_options, as in {encoding: utf-16}.') %}
        {% endif %}
        {% set options = also_bought.duckdb__get_csv_options(name, path, file, also_bought.duckdb__get_reader_options(name, [
            'encoding', 'delim', 'quote', 'escape', 'comment', 'skip', 'header', 'names', 'nullstr', 'decimal_separator', 'thousands',
            'null_padding', 'strict_mode', 'parallel', 'compression', 'sample_size', 'union_by_name', 'hive_partitioning',
        ])) %}
        {% set reader = also_bought.duckdb__render_reader('read_csv', path, options) if options %}
    {% endif %}
    {{ return({'rows': reader, 'relation': reader, 'is_file': true} if reader else none) }}
{% endmacro %}


{# dbt-duckdb renders a source's external_location as a quoted path, or as written if it is a function call or a subquery.
   A path is read like any other file. A CSV reader call that sets no types reads text, so that the id 1.10 stays 1.10. #}
{% macro duckdb__get_external_source(name, location) %}
    {% set path = modules.re.fullmatch("(?i)(?:read_(?:csv|csv_auto|parquet)[(]\\s*)?'((?:[^']|'')+)'\\s*[)]?", location) %}
    {% if path %}
        {{ return(also_bought.get_file_source(name, path.group(1).replace("''", "'"))) }}
    {% elif not modules.re.fullmatch('(?is)(read_\\w+|\\w+_scan)\\s*[(].*[)]|[(]\\s*(select|from|with)\\s.*[)]', location) %}
        {{ return(false) }}
    {% endif %}

    {% set reader_path = modules.re.match("(?i)read_(?:csv|json|ndjson|parquet|xlsx)\\w*\\s*[(][\\s[]*'((?:[^']|'')+)'", location) %}
    {% if reader_path and not also_bought.is_building() and not also_bought.find_first_file(reader_path.group(1).replace("''", "'")) %}
        {{ return(none) }}
    {% endif %}
    {% set guesses_types = modules.re.match('(?i)read_csv', location) and not modules.re.search('(?i)\\b(all_varchar|columns)\\s*:?=', location) %}
    {% set reader = location[:-1] ~ ', all_varchar = true)' if guesses_types else location %}
    {{ return({'rows': reader, 'relation': reader, 'is_file': true}) }}
{% endmacro %}


{# No option that lets the reader skip a row is allowed: input_audit could not count the row. #}
{% macro duckdb__get_reader_options(name, allowed_options) %}
    {% set options = also_bought.get_input_options(name) %}
    {% for option in options if option not in allowed_options %}
        {% do also_bought.raise_error('also_bought_' ~ name ~ '_options holds ' ~ option ~ '. For this file it may hold ' ~ allowed_options | sort | join(', ') ~ '.') %}
        {{ return({}) }}
    {% endfor %}
    {{ return(options) }}
{% endmacro %}


{% macro duckdb__render_reader(function, path, options) -%}
    {{ function }}({{ also_bought.quote_literal(path) }}
    {%- for option, value in options.items() %}, {{ option }} = {{ also_bought.duckdb__render_value(value) }}{% endfor %})
{%- endmacro %}


{% macro duckdb__render_value(value) -%}
    {%- if value is boolean or value is integer -%}
        {{ value | lower }}
    {%- elif value is mapping -%}
        { {%- for key in value %}{{ also_bought.quote_literal(key) }}: {{ also_bought.quote_literal(value[key]) }}{{ ', ' if not loop.last }}{% endfor -%} }
    {%- elif value is sequence and value is not string -%}
        [{% for entry in value %}{{ also_bought.quote_literal(entry) }}{{ ', ' if not loop.last }}{% endfor %}]
    {%- else -%}
        {{ also_bought.quote_literal(value) }}
    {%- endif -%}
{%- endmacro %}
