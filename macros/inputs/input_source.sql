{# The value of an input's var. Rendering it makes the calling model depend on the ref() or source() in it. #}
{% macro render_input_var(name) %}
    {{ return(ref('demo_' ~ name) | string if also_bought.is_demo() else also_bought.get_var('also_bought_' ~ name)) }}
{% endmacro %}


{# Resolves an input var to {rows, relation, is_file}. `rows` is what follows `from`. `relation` is what
   describe_columns takes; it is none for an ephemeral model. Returns none if the input cannot be read yet. #}
{% macro get_input_source(name) %}
    {% set var_name = 'also_bought_' ~ name %}
    {% set value = also_bought.render_input_var(name) %}
    {% if not execute %}
        {{ return(none) }}
    {% elif also_bought.is_warehouse_check() %}
        {{ return({'rows': also_bought.select_warehouse_check_input(name), 'relation': none}) }}
    {% elif value is not string or not value | trim %}
        {% do also_bought.raise_error(var_name ~ ' is ' ~ value | pprint ~ '. Give it a ref(), a source(), schema.table or a file, or remove it.') %}
        {{ return(none) }}
    {% endif %}

    {% set location, predicates = also_bought.split_filtered_relation(value | trim) %}
    {% set source = also_bought.resolve_input_location(name, location) %}
    {% if also_bought.is_empty_run() %}
        {% set predicates = ['false'] %}
    {% endif %}
    {% if source and predicates %}
        {% do source.update({'rows': '(select * from ' ~ source.rows ~ ' as all_rows where ' ~ predicates | join(' and ') ~ ')'}) %}
    {% endif %}
    {{ return(source) }}
{% endmacro %}


{# Under --empty and --sample, dbt renders a ref() or source() as `(select * from <location> where <predicate>) <alias>`.
   Returns the location and the predicates. #}
{% macro split_filtered_relation(value) %}
    {% set subquery = modules.re.fullmatch('(?s)[(]select [*] from (.+) where (.+?)(?: limit 0)?[)](?: _dbt_\\S+)?', value) %}
    {% if not subquery %}
        {{ return([value, []]) }}
    {% endif %}
    {% set location, predicates = also_bought.split_filtered_relation(subquery.group(1)) %}
    {{ return([location, predicates + [subquery.group(2)]]) }}
{% endmacro %}


{% macro resolve_input_location(name, location) %}
    {% set reads_files = also_bought.get_dialect_entry('reads_files') %}
    {% if also_bought.is_demo() and reads_files %}
        {% set seed = graph.get('nodes', {}).get('seed.also_bought.demo_' ~ name) %}
        {{ return(also_bought.get_file_source(name, seed.root_path ~ '/' ~ seed.original_file_path) if seed else none) }}
    {% elif location.startswith('__dbt__cte__') %}
        {{ return(also_bought.get_ephemeral_source(location)) }}
    {% endif %}

    {% set source = also_bought.get_external_source(name, location) %}
    {% if source is not false %}
        {{ return(source) }}
    {% elif modules.re.search('(?i)[.](csv|tsv|txt|parquet|gz|zst|xlsx?)$|^[^"`]*[/*][^"`]*$', location) %}
        {{ return(also_bought.get_file_source(name, location)) }}
    {% endif %}

    {% set table = also_bought.find_quoted_table(location) %}
    {% if table %}
        {{ return({'rows': table, 'relation': table}) }}
    {% elif also_bought.find_first_file(location) %}
        {{ return(also_bought.get_file_source(name, location)) }}
    {% endif %}
    {% do also_bought.raise_error('the demo seeds are not loaded. Run dbt seed first, or set also_bought_sales.' if also_bought.is_demo()
        else 'also_bought_' ~ name ~ ' names ' ~ location ~ ', which is not a table or view here' ~ (', nor a file' if reads_files else '')
            ~ '. Check the name and your privileges on it, or build it first.') %}
    {{ return(none) }}
{% endmacro %}


{# dbt supplies an ephemeral model's SQL after it has compiled the model that refers to it, so only a materialization sees it. #}
{% macro get_ephemeral_source(cte_name) %}
    {% set ctes = model.get('extra_ctes', []) | map(attribute='sql') | select | list %}
    {% if not ctes %}
        {% do also_bought.get_invocation_cache('incomplete_models').update({model.unique_id: true}) %}
        {{ return(none) }}
    {% endif %}
    {{ return({'rows': '(with ' ~ ctes | join(',') ~ '\nselect * from ' ~ cte_name ~ ')', 'relation': none}) }}
{% endmacro %}


{# For a materialization: the model's SQL, rendered again if it was compiled without the SQL of an ephemeral input. #}
{% macro complete_model_sql(compiled_sql) %}
    {{ return(render(model.raw_code) if model.unique_id in also_bought.get_invocation_cache('incomplete_models') else compiled_sql) }}
{% endmacro %}


{# The qualified name of an existing table or view, or none. It is quoted again, so no part of `qualified_name` runs as SQL. #}
{% macro find_quoted_table(qualified_name) %}
    {% set parts = [] %}
    {% for double_quoted, back_quoted, unquoted in modules.re.findall('"((?:[^"]|"")+)"|`((?:[^`]|``)+)`|([^.]+)', qualified_name) %}
        {% do parts.append(unquoted or (double_quoted.replace('""', '"') if double_quoted else back_quoted.replace('``', '`'))) %}
    {% endfor %}
    {% set tables = also_bought.find_table(
        parts[-3] if parts | length > 2 else none, parts[-2] if parts | length > 1 else target.schema, parts[-1]
    ) | list if parts else [] %}
    {% if not tables %}
        {{ return(none) }}
    {% endif %}

    {% set quoted_parts = [] %}
    {% for part in (tables | selectattr(-1, 'eq', parts[-1]) | list or tables)[0] %}
        {% do quoted_parts.append(also_bought.quote_identifier(part)) %}
    {% endfor %}
    {{ return(quoted_parts | join('.')) }}
{% endmacro %}


{% macro get_input_options(name) %}
    {% set var_name = 'also_bought_' ~ name ~ '_options' %}
    {% set options = also_bought.get_var(var_name) or {} %}
    {% if options is not mapping or options.values() | select('none') | list %}
        {% do also_bought.raise_error(var_name ~ ' is ' ~ options | pprint ~ '. It maps options of the file reader to values, as in {encoding: latin-1}.') %}
        {{ return({}) }}
    {% endif %}
    {{ return(options) }}
{% endmacro %}
