{# An input's rows under the expected column names and types, with null for an absent column.
   `parse_error` describes a value that cannot be read. `is_unmatched` marks an id that cannot be cast to
   the id type of `sales`, the staged sales relation. A repeated header row has no item_id.
   A reader returns a `value` and its `checks`. A check has the source `text` and a `remedy`, and fails
   where its `predicate` holds or, if it has none, where there is text but no value. #}
{% macro read_input(name, sales=none) %}
    {%- set input = dict(also_bought.profile_input(also_bought.open_input(name)), sales=sales) -%}
    {%- set definition = also_bought.get_input_definitions()[name] -%}
    {%- set readers = {
        'occurred_at': also_bought.read_time, 'quantity': also_bought.read_number, 'rating': also_bought.read_number,
        'is_delete': also_bought.read_flag, 'is_available': also_bought.read_flag,
        'name': also_bought.read_text, 'status': also_bought.read_text, 'event_type': also_bought.read_text,
        'action': also_bought.read_action, 'value': also_bought.read_number, 'starts_at': also_bought.read_time, 'ends_at': also_bought.read_time,
    } -%}
    {%- set is_header_row = also_bought.is_header_row(input) -%}

    {%- set fields = [] -%}
    {%- set checks = [] -%}
    {%- for column in definition.required + definition.optional -%}
        {%- set field = dict(readers.get(column, also_bought.read_id)(input, column), name=column) -%}
        {%- do fields.append(field) -%}
        {%- for check in field.get('checks', []) -%}
            {%- do checks.append(dict(check, column=column, alias=column ~ '_text_' ~ loop.index)) -%}
        {%- endfor -%}
    {%- endfor -%}
    {%- do also_bought.log_used_columns(input) -%}

    {% if not input.is_readable -%}
    -- The input could not be inspected, so only its required and mapped columns are read, as text.
    {% endif -%}
    select
        {%- for field in fields %}
        {{ 'case when is_header_row = 0 then item_id end as ' if field.name == 'item_id' and is_header_row != 'false' }}{{ field.name }},
        {%- endfor %}
        case when is_header_row = 0 then is_unmatched else 0 end as is_unmatched,
        case
            when is_header_row = 1 then {{ also_bought.as_text('null') }}
            {%- for check in checks %}
            when {{ check.alias }} is not null{{ '' if check.predicate else ' and ' ~ check.column ~ ' is null' }} then concat(
                {{ also_bought.quote_literal('column ' ~ input.columns[check.column].name ~ ' holds "') }},
                left({{ also_bought.as_text(check.alias) }}, 40),
                {{ also_bought.quote_literal('". ' ~ check.remedy) }}
            )
            {%- endfor %}
            when false then ''
        end as parse_error
    from (
        select
            {%- for field in fields %}
            {{ field.value }} as {{ field.name }},
            {%- endfor %}
            {%- for check in checks %}
            {{ 'case when ' ~ check.predicate ~ ' then ' ~ check.text ~ ' end' if check.predicate else check.text }} as {{ check.alias }},
            {%- endfor %}
            case when {{ is_header_row }} then 1 else 0 end as is_header_row,
            case when {{ fields | selectattr('unmatched') | join(' or ', attribute='unmatched') or 'false' }} then 1 else 0 end as is_unmatched
        from {{ input.source }} as input_rows
    ) as converted
{%- endmacro %}


{# Concatenated files, and tables loaded from them, repeat the header. Its first field may follow a byte-order mark. #}
{% macro is_header_row(input) %}
    {% if input.columns.values() | rejectattr('kind', 'eq', 'text') | list %}
        {{ return('false') }}
    {% endif %}
    {% set predicates = [] %}
    {% for column in (input.columns.values() | list)[:2] %}
        {% set spellings = [column.name] + (['\ufeff' ~ column.name, '\ufeff"' ~ column.name ~ '"'] if input.is_file else []) %}
        {% do predicates.append('trim(' ~ also_bought.as_text(column.sql) ~ ') in (' ~ also_bought.quote_literals(spellings) ~ ')') %}
    {% endfor %}
    {{ return(predicates | join(' and ')) }}
{% endmacro %}


{% macro log_used_columns(input) %}
    {% set labels = [] %}
    {% for name, column in input.columns.items() if input.is_readable %}
        {% do labels.append(name if column.name == name else name ~ ' (' ~ column.name ~ ')') %}
    {% endfor %}
    {% if labels %}{% do also_bought.log_info('also_bought_' ~ input.name ~ ' uses ' ~ labels | join(', ') ~ '.') %}{% endif %}
{% endmacro %}
