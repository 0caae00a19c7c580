{# The options of read_csv for a path or glob, or none after an error. Values are read as text, since type detection
   would turn the id 1.10 into 1.1. The dialect is explicit, since the sniffer may take the order #1001 for a comment.
   strict_mode rejects mixed line ends, so it is on only where duckdb__scan_lines cannot verify the quotes. #}
{% macro duckdb__get_csv_options(name, path, first_file, user_options) %}
    {% set quote = user_options.get('quote', '"') %}
    {% set defaults = {
        'all_varchar': true, 'header': 'names' not in user_options, 'quote': quote, 'escape': quote, 'comment': '',
        'strict_mode': false, 'sample_size': 2048, 'buffer_size': 2097152,
    } %}
    {% set configured = dict(defaults, **user_options) %}
    {% set header = also_bought.duckdb__find_header(name, first_file, configured) %}
    {% set options = dict(configured, skip=header.skip, delim=header.delim) %}

    {% set irregular_files = also_bought.duckdb__scan_lines(path, options, header) %}
    {% if not also_bought.duckdb__check_encoding(name, options, irregular_files) %}
        {{ return(none) }}
    {% elif not header.fields %}
        {% do also_bought.raise_error('also_bought_' ~ name ~ ' names ' ~ first_file ~ ', which is empty. Export it again.') %}
        {{ return(none) }}
    {% elif irregular_files and header.missing_columns %}
        {% do also_bought.raise_missing_column(name, header.missing_columns[0], header.fields) %}
        {{ return(none) }}
    {% elif irregular_files and 'escape' not in user_options and not irregular_files | rejectattr('is_backslash_escaped') | list %}
        {{ return(also_bought.duckdb__get_csv_options(name, path, first_file, dict(user_options, escape='\\'))) }}
    {% endif %}

    {% for file in irregular_files %}
        {% set file_header = header if file.path == first_file else also_bought.duckdb__find_header(name, file.path, options) %}
        {% if file.has_other_header %}
            {% set absent_fields = file_header.get('missing_columns', header.fields) if user_options.get('union_by_name')
                else header.fields | reject('in', file_header.fields) | list %}
            {% if absent_fields %}
                {% do also_bought.raise_error('in also_bought_' ~ name ~ ', line ' ~ (header.skip + 1) ~ ' of ' ~ file.path ~ ' does not name '
                    ~ absent_fields | join(', ') ~ '. The files of a glob need the column names and the number of title lines of ' ~ first_file ~ '.') %}
                {{ return(none) }}
            {% endif %}
            {% do options.update({'union_by_name': true}) %}
        {% endif %}
        {% if file.has_open_quotes and 'quote' not in user_options and not also_bought.duckdb__check_quotes(name, file.path, options, file_header) %}
            {{ return(none) }}
        {% endif %}
        {% set widths = also_bought.duckdb__check_widths(name, file.path, dict(options, null_padding=user_options.get('null_padding')), file_header) %}
        {% if not widths %}
            {{ return(none) }}
        {% endif %}
        {% do options.update({'strict_mode': true} if file.has_open_quotes else {}) %}
        {% do options.update({'null_padding': true} if widths.needs_padding else {}) %}
    {% endfor %}
    {# The parallel reader cannot pad rows that have quoted line breaks. #}
    {% if options.null_padding and irregular_files | selectattr('has_open_quotes') | list %}
        {% do options.update({'parallel': false}) %}
    {% endif %}
    {# read_number applies these two. #}
    {{ return(dict(dict(options, **user_options).items() | rejectattr(0, 'in', ['decimal_separator', 'thousands']))) }}
{% endmacro %}


{# {skip, line, delim, fields, missing_columns, item_index} of the header: the first line that names the most required columns.
   A spreadsheet pads a title to the table's width, so the sniffer would take the title for the header. #}
{% macro duckdb__find_header(name, file, options) %}
    {% set lines = run_query('select line from ' ~ also_bought.duckdb__render_line_reader(file, options, {'ignore_errors': true, 'skip': options.get('skip', 0)})
        ~ ' limit 50').rows | map('first') | map('default', '', true) | map('string') | list %}
    {% set is_first_line = 'skip' in options or 'names' in options or not options.header %}
    {% set candidates = [] %}
    {% for line_index in range(lines | length) if not (candidates and (is_first_line or candidates | rejectattr('missing_columns') | list)) %}
        {% set line = lines[line_index] %}
        {# A quoted column name may have line breaks. #}
        {% set record = modules.re.match('(?:"[^"]*"|[^\n])*', lines[line_index:] | join('\n')).group() if options.quote and line.count('"') is odd else line %}
        {% for delimiter in ([options.delim | replace('\\t', '\t')] if 'delim' in options else [',', ';', '\t', '|']) if line | trim %}
            {% do candidates.append(dict(also_bought.duckdb__split_header(name, record, delimiter, options), line=line, skip=options.get('skip', 0) + line_index)) %}
        {% endfor %}
    {% endfor %}
    {{ return(candidates | sort(attribute='cost') | first | default({'skip': 0, 'delim': ',', 'fields': []})) }}
{% endmacro %}


{% macro duckdb__split_header(name, record, delimiter, options) %}
    {% set quoted = modules.re.escape(options.quote) ~ '[^' ~ modules.re.escape(options.quote) ~ ']*' ~ modules.re.escape(options.quote) if options.quote else '(?!)' %}
    {% set fields = [] %}
    {% for field in modules.re.findall('(?s)((?: *(?:' ~ quoted ~ ')+)?.*?)' ~ modules.re.escape(delimiter), record ~ delimiter) %}
        {% do fields.append(options.get('names', [])[loop.index0] or (field.strip().strip(options.quote) if options.header else 'column' ~ loop.index0)) %}
    {% endfor %}
    {% set indexes = {} %}
    {% for field in fields %}
        {% do indexes.setdefault(also_bought.normalize_column_name(field), loop.index0) %}
    {% endfor %}
    {% set missing_columns = [] %}
    {% for column in also_bought.get_required_columns(name) if also_bought.normalize_column_name(also_bought.get_source_name(name, column)) not in indexes %}
        {% do missing_columns.append(column) %}
    {% endfor %}
    {{ return({
        'delim': delimiter,
        'fields': fields,
        'missing_columns': missing_columns,
        'item_index': indexes.get(also_bought.normalize_column_name(also_bought.get_source_name(name, 'item_id')), 0),
        'cost': [missing_columns | length, -(indexes | select | list | length)],
    }) }}
{% endmacro %}


{# A reader call that returns each line whole, as `line`. #}
{% macro duckdb__render_line_reader(path, options, overrides={}) %}
    {{ return(also_bought.duckdb__render_positional_reader(path, options, ['line'], dict({'delim': '', 'quote': '', 'escape': ''}, **overrides))) }}
{% endmacro %}


{# A reader call that detects nothing and returns the header as a row. #}
{% macro duckdb__render_positional_reader(path, options, column_names, overrides) %}
    {% set reader_options = {'auto_detect': false, 'header': false, 'strict_mode': false, 'hive_partitioning': false, 'columns': {}} %}
    {% for column_name in column_names %}
        {% do reader_options.columns.update({column_name: 'varchar'}) %}
    {% endfor %}
    {% for option in ['encoding', 'compression', 'buffer_size', 'skip', 'delim', 'quote', 'escape', 'comment'] if option in options %}
        {% do reader_options.update({option: options[option]}) %}
    {% endfor %}
    {{ return(also_bought.duckdb__render_reader('read_csv', path, dict(reader_options, **overrides))) }}
{% endmacro %}
