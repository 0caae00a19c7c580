{# [{name, normalized_name, sql, type, kind}]. `kind` is integer, number, time, binary, text or other (uuid). #}
{% macro get_columns(source) %}
    {% set columns = [] %}
    {% for row in also_bought.describe_columns(source) %}
        {% set type = row[1] | lower %}
        {% do columns.append({
            'name': row[0],
            'normalized_name': also_bought.normalize_column_name(row[0]),
            'sql': also_bought.quote_identifier(row[0]),
            'type': type,
            'kind': 'integer' if modules.re.match('(u?(tiny|small|medium|big|huge)?int(eger)?\\b|(decimal|numeric)[(][0-9]+, ?0[)])', type)
                else 'number' if modules.re.match('decimal|numeric|double|float|real', type)
                else 'time' if modules.re.match('date|timestamp', type)
                else 'binary' if modules.re.match('(var)?binary|(tiny|medium|long)?blob|bytea', type) and also_bought.get_binary_syntax()
                else 'other' if type == 'uuid' else 'text',
        }) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}


{# get_columns for a subquery. Not every engine can describe one, so it becomes an empty scratch table. #}
{% macro get_query_columns(subquery) %}
    {% set no_rows = 'select * from ' ~ subquery ~ ' as input_rows where false' %}
    {{ return(also_bought.get_columns(also_bought.build_scratch_table(no_rows) | string)) }}
{% endmacro %}


{# One column of a relation of the package. It is assumed to be text until the relation exists. #}
{% macro get_column(relation, name) %}
    {% set cache = also_bought.get_invocation_cache('columns') %}
    {% set qualified_name = also_bought.split_filtered_relation(relation | string)[0] %}
    {% if execute and qualified_name not in cache and also_bought.find_quoted_table(qualified_name) %}
        {% do cache.update({qualified_name: also_bought.get_columns(qualified_name)}) %}
    {% endif %}
    {{ return(cache.get(qualified_name, []) | selectattr('name', 'eq', name) | first | default({'kind': 'text', 'type': 'text'})) }}
{% endmacro %}
