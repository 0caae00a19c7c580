{% macro spark__list_schema_relations(relation) %}
    {% set found = [] %}
    {% set query = 'show table extended in ' ~ relation.schema ~ ' like ' ~ also_bought.quote_literal(also_bought.spark__get_relation_patterns(relation) | join('|')) %}
    {% for _, name, is_temporary, details in run_query(query) if not is_temporary %}
        {% set comment = modules.re.search('(?m)^Comment: (.*)', details) %}
        {% set definition = modules.re.search('(?s)\nView Text: (.*?)\nView ', details) %}
        {% do found.append((name, 'view' if definition else 'table', comment and comment.group(1), definition and definition.group(1))) %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{# Each table listed is one metastore request. Only the models that start or end a run list the whole schema:
   the others list one relation, the tables that they read, and the build's first and last model. #}
{% macro spark__get_relation_patterns(relation) %}
    {% if model.resource_type != 'model' %}
        {{ return([relation.identifier]) }}
    {% elif model.config.meta.role %}
        {{ return(['*']) }}
    {% endif %}
    {% set aliases = [relation.identifier, also_bought.get_node_by_role('build_start').alias, also_bought.get_node_by_role('build_end').alias] %}
    {% for name in also_bought.get_source_table_names(model) %}
        {% do aliases.append(also_bought.get_node(name).alias) %}
    {% endfor %}
    {{ return(aliases) }}
{% endmacro %}


{# Names are compared here: `like` would read them as patterns, and a missing schema is an error. #}
{% macro spark__find_table(database, schema, name) %}
    {% set catalog = [database] if database else [] %}
    {% set found = [] %}
    {% set in_catalog = also_bought.spark__quote_identifier(database) if database else '' %}
    {% for row in run_query('show schemas' ~ (' in ' ~ in_catalog if database else '')) if row[0] | lower == schema | lower %}
        {% for table in run_query('show tables in ' ~ (in_catalog ~ '.' if database else '') ~ also_bought.spark__quote_identifier(schema))
            if table[1] | lower == name | lower and not table[2] %}
            {% do found.append(catalog + [schema, name]) %}
        {% endfor %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{% macro spark__describe_columns(source) %}
    {{ return(run_query('describe query select * from ' ~ source).rows) }}
{% endmacro %}


{% macro spark__create_keyed_table(relation, sql, key, comment) %}
    {% do also_bought.run_statement('create table ' ~ relation ~ ' using parquet comment ' ~ also_bought.quote_literal(comment) ~ ' as ' ~ sql) %}
{% endmacro %}


{# Spark has no transactions, so the name is missing for the moment between these two. #}
{% macro spark__publish_table(new, relation, exists) %}
    {% if exists %}
        {% do also_bought.run_statement('drop table ' ~ relation) %}
    {% endif %}
    {% do also_bought.run_statement('alter table ' ~ new ~ ' rename to ' ~ relation) %}
{% endmacro %}


{% macro spark__publish_view(relation, sql, comment) %}
    {% do also_bought.run_statement('create or replace view ' ~ relation ~ ' comment ' ~ also_bought.quote_literal(comment) ~ ' as ' ~ sql) %}
{% endmacro %}
