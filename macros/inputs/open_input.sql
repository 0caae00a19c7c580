{# {name, source, is_readable, is_file, columns} of an input. `source` is what follows `from`. `columns` maps each expected
   column that the input has to its entry from get_columns, whose `name` is the source name. The calling model depends on the input. #}
{% macro open_input(name) %}
    {% set cache = also_bought.get_invocation_cache('inputs') %}
    {% if name in cache %}
        {{ return(cache[name]) }}
    {% endif %}
    {% set source = also_bought.get_input_source(name) %}
    {% set source_columns = none if not source
        else also_bought.get_columns(source.relation) if source.relation else also_bought.get_query_columns(source.rows) %}
    {% set input = {
        'name': name,
        'source': source.rows if source else also_bought.get_placeholder_source(name),
        'is_readable': source is not none,
        'is_file': source is not none and source.get('is_file', false),
        'columns': also_bought.match_columns(name, source_columns),
    } %}
    {% if input.columns.values() | selectattr('is_assumed') | list %}
        {% do input.update({'is_readable': false}) %}
    {% else %}
        {% do cache.update({name: input}) %}
    {% endif %}
    {{ return(input) }}
{% endmacro %}


{# What compiled SQL reads until an input can be inspected: the relation that dbt rendered, else the var's name. #}
{% macro get_placeholder_source(name) %}
    {% set value = also_bought.render_input_var(name) | string %}
    {{ return(value if modules.re.fullmatch('__dbt__cte__\\w+|(["`]?\\w+["`]?[.])+["`]?\\w+["`]?', value) else 'also_bought_' ~ name) }}
{% endmacro %}


{# Maps expected columns to `source_columns`. Where those are unknown, the required and mapped columns are assumed to be text. #}
{% macro match_columns(name, source_columns) %}
    {% set definition = also_bought.get_input_definitions()[name] %}
    {% set required = also_bought.get_required_columns(name) %}
    {% set mapping = also_bought.get_column_mapping(name) %}
    {% set columns = {} %}
    {# Mapping an optional column to null leaves it out. #}
    {% for column in definition.required + definition.optional
        if column in required or (mapping.get(column, column) is not none and (column != 'store_id' or also_bought.is_by_store())) %}
        {% set source_name = also_bought.get_source_name(name, column) %}
        {% set matches = (source_columns or []) | selectattr('name', 'eq', source_name) | list
            or (source_columns or []) | selectattr('normalized_name', 'eq', also_bought.normalize_column_name(source_name)) | list %}
        {% if matches %}
            {% do columns.update({column: matches[0]}) %}
        {% elif column in required or column in mapping %}
            {% if source_columns %}{% do also_bought.raise_missing_column(name, column, source_columns | map(attribute='name') | list) %}{% endif %}
            {% do columns.update({column: {
                'name': source_name, 'sql': also_bought.quote_identifier(source_name), 'type': 'text', 'kind': 'text', 'is_assumed': true,
            }}) %}
        {% endif %}
    {% endfor %}
    {% if source_columns and name == 'sales' and 'user_id' not in columns and 'order_id' not in columns %}
        {% do also_bought.raise_error('also_bought_sales_columns maps user_id to null, and the input has no order_id. Map one of the two to a column.') %}
    {% endif %}
    {{ return(columns) }}
{% endmacro %}


{% macro raise_missing_column(name, column, source_names) %}
    {% do also_bought.raise_error('also_bought_' ~ name ~ ' has no column ' ~ also_bought.get_source_name(name, column) ~ '. Its columns are '
        ~ source_names | join(', ') ~ '. Name the right one with also_bought_' ~ name ~ '_columns: {' ~ column ~ ': ...}.'
        ~ (' The sales need one row per sale, not a basket per line, and a file needs a header or the option names.'
            if name == 'sales' and column in also_bought.get_required_columns(name) else '')) %}
{% endmacro %}


{# also_bought_<name>_columns, validated. #}
{% macro get_column_mapping(name) %}
    {% set definition = also_bought.get_input_definitions()[name] %}
    {% set expected_columns = definition.required + definition.optional %}
    {% set var_name = 'also_bought_' ~ name ~ '_columns' %}
    {% set mapping = also_bought.get_var(var_name) or {} %}
    {% if mapping is not mapping or mapping | reject('in', expected_columns) | list %}
        {% do also_bought.raise_error(var_name ~ ' is ' ~ mapping ~ '. It maps the expected names (' ~ expected_columns | join(', ')
            ~ ') to column names of the input, as in {item_id: StockCode}.') %}
        {{ return({}) }}
    {% endif %}
    {{ return(mapping) }}
{% endmacro %}


{% macro get_source_name(name, column) %}
    {{ return((also_bought.get_column_mapping(name).get(column) or column) | string | trim) }}
{% endmacro %}


{# The sales need no user_id if it is mapped to null: each order is then a guest's. #}
{% macro get_required_columns(name) %}
    {% set has_no_users = name == 'sales' and also_bought.get_column_mapping(name).get('user_id', '') is none %}
    {{ return(also_bought.get_input_definitions()[name].required | reject('eq', 'user_id' if has_no_users else none) | list
        + (['store_id'] if name == 'sales' and also_bought.is_by_store() else [])) }}
{% endmacro %}


{# "User ID", userId and user_id are one name. #}
{% macro normalize_column_name(name) %}
    {{ return(modules.re.sub('[\\s_-]+', '', name | string | trim | lower)) }}
{% endmacro %}
