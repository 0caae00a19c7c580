{# The files that lack the header's line, or have a line other than a well-formed row of its width. For a clean file this scan
   is the only check. has_open_quotes: some quoted field does not end with its line or at a delimiter.
   A line that cannot be decoded adds a row with its line_number. One request, since dbt 2 may use a new connection for each. #}
{% macro duckdb__scan_lines(path, options, header) %}
    {% set width = header.fields | length %}
    {% set is_header = 'line = ' ~ also_bought.quote_literal(header.line) if options.header and header.fields else 'false' %}
    {% set query %}
        drop table if exists temp.also_bought_rejects;
        drop table if exists temp.also_bought_scans;
        create or replace temporary table also_bought_irregular_files as
        select
            filename as path,
            {{ options.header | lower }} and not bool_or({{ is_header }}) as has_other_header,
            bool_or(case when is_irregular then not {{ also_bought.duckdb__matches_row('line', options) }} end) as has_open_quotes,
            has_open_quotes and bool_and(case
                when is_irregular then {{ also_bought.duckdb__matches_row('line', dict(options, escape='\\'), width) }}
            end) as is_backslash_escaped
        from (
            select filename, line, not {{ also_bought.duckdb__matches_row('line', options, width) }} as is_irregular
            from {{ also_bought.duckdb__render_line_reader(path, options, {
                'filename': true, 'store_rejects': true, 'rejects_table': 'also_bought_rejects', 'rejects_scan': 'also_bought_scans', 'rejects_limit': 1,
            }) }}
        )
        group by filename
        having has_other_header or bool_or(is_irregular);

        select * from temp.also_bought_irregular_files
        union all by name
        select file_path as path, line as line_number
        from temp.also_bought_rejects
        inner join temp.also_bought_scans using (scan_id, file_id)
        where error_type = 'INVALID ENCODING'
        order by path
    {% endset %}
    {{ return(run_query(query).rows | list) }}
{% endmacro %}


{# Whether a line is a row of `width` fields, or of any number. With `allows_unescaped_quotes`, an unquoted field may start with a quote. #}
{% macro duckdb__matches_row(line, options, width=none, allows_unescaped_quotes=false) %}
    {% set delimiter = modules.re.escape(options.delim) %}
    {% set quote = modules.re.escape(options.quote) or '\\x00' %}
    {% set escape = modules.re.escape(options.escape) or quote %}
    {% set quoted = ' *{0}(?:[^{0}{1}]|{1}{2})*{0} *'.format(quote, escape, quote if escape == quote else '.') %}
    {% set unquoted = '[^{0}]*'.format(delimiter) if allows_unescaped_quotes else ' *(?:[^ {1}{0}][^{0}]*)?'.format(delimiter, quote) %}
    {% set field = '(?:' ~ quoted ~ '|' ~ unquoted ~ ')' %}
    {{ return('regexp_full_match(' ~ line ~ ', ' ~ also_bought.quote_literal(
        field ~ '(?:' ~ delimiter ~ field ~ ')' ~ ('{' ~ (width - 1) ~ '}' if width else '*')
    ) ~ ')') }}
{% endmacro %}


{# Reports a line that duckdb__scan_lines could not decode. #}
{% macro duckdb__check_encoding(name, options, irregular_files) %}
    {% set reject = irregular_files | selectattr('line_number') | first | default(none) %}
    {% if reject %}
        {% do also_bought.raise_error('in also_bought_' ~ name ~ ', line ' ~ reject.line_number ~ ' of ' ~ reject.path ~ ' is not '
            ~ options.get('encoding', 'utf-8') ~ ': the file has another encoding. Save it as UTF-8, or name its encoding in also_bought_' ~ name
            ~ "_options: {encoding: latin-1} or utf-16. Others, such as shift_jis, need DuckDB's encodings extension.") %}
    {% endif %}
    {{ return(not reject) }}
{% endmacro %}


{# A quote that is part of the text would merge every row up to the next quote into one field. Unlike a field
   with line breaks, it is on a line that is a whole row without it, and so is the next line. #}
{% macro duckdb__check_quotes(name, file, options, header) %}
    {% set width = header.fields | length %}
    {% set query %}
        with lines as (
            select {{ options.skip }} + row_number() over () as line_number, line
            from {{ also_bought.duckdb__render_line_reader(file, options) }}
        )

        select line_number, left(line, 120) as line
        from (select *, lead(line) over () as next_line from lines where line is not null)
        where not {{ also_bought.duckdb__matches_row('line', options) }}
            and {{ also_bought.duckdb__matches_row('line', options, width, allows_unescaped_quotes=true) }}
            and coalesce({{ also_bought.duckdb__matches_row('next_line', options, width, allows_unescaped_quotes=true) }}, true)
        limit 1
    {% endset %}
    {% set row = also_bought.fetch_first_row(query) %}
    {% if row %}
        {% do also_bought.raise_error('in also_bought_' ~ name ~ ', line ' ~ row.line_number ~ ' of ' ~ file ~ ' has an unescaped or unterminated quote: '
            ~ row.line ~ '\nIf the file does not quote its fields, set also_bought_' ~ name ~ "_options: {quote: ''}. "
            ~ "If this field does span several lines, set {quote: '\"'}. Otherwise repair the line.") %}
    {% endif %}
    {{ return(not row) }}
{% endmacro %}


{# {needs_padding}, or none after an error. A short row without an item, such as a footer or a line of spaces, is padded
   and then counted as missing_item. The fields of any other short or long row may be in the wrong columns. #}
{% macro duckdb__check_widths(name, file, options, header) %}
    {% set width = header.fields | length %}
    {% set fields = [] %}
    {% for index in range(width + 3) %}
        {% do fields.append('field_' ~ index) %}
    {% endfor %}
    {# With this nullstr an empty field is '', and only padding is null. #}
    {% set query %}
        with records as (
            select
                row_number() over () - {{ 1 if options.header else 0 }} as row_index,
                left(concat_ws({{ also_bought.quote_literal(options.delim) }}, {{ fields | join(', ') }}), 80) as record,
                {{ fields[width - 1] }} is null as is_short,
                {{ fields[width] }} is not null as is_long,
                trim(concat({{ fields[width:] | join(', ') }})) <> ''
                    {%- if not options.null_padding %} or (is_short and {{ also_bought.trim_text({'sql': fields[header.item_index]}) }} is not null){% endif %} as is_invalid
            from {{ also_bought.duckdb__render_positional_reader(file, options, fields, {'null_padding': true, 'parallel': false, 'nullstr': '\x01'}) }}
        )

        select
            bool_or(is_short or is_long) as needs_padding,
            min(row_index) filter (is_invalid) as row_index,
            arg_min(record, row_index) filter (is_invalid) as record,
            arg_min(is_short, row_index) filter (is_invalid) as is_short
        from records
    {% endset %}
    {% set widths = also_bought.fetch_first_row(query) %}
    {% if widths.row_index is not none %}
        {% do also_bought.raise_error('in also_bought_' ~ name ~ ', not every row has the ' ~ width ~ ' fields of the header: see row '
            ~ widths.row_index ~ ' below it, "' ~ widths.record ~ '", in ' ~ file ~ '. Repair the file'
            ~ (' or, if rows only omit their last fields, set also_bought_' ~ name ~ '_options: {null_padding: true}.' if widths.is_short
                else ': a field that has the delimiter needs quotes.')) %}
        {{ return(none) }}
    {% endif %}
    {{ return(widths) }}
{% endmacro %}
