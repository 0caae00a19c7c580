{# Queries at compile time only make SQL faster. Outside a build they do not run, and each macro here
   then returns the value for which the SQL is right on any data. #}

{# One row about an upstream table, or {}. A table does not change once it is built, so the row is cached. #}
{% macro query_first_row(relation, columns='*', clauses='') %}
    {% if not also_bought.can_query() %}
        {{ return({}) }}
    {% endif %}
    {% set query = 'select ' ~ columns ~ ' from ' ~ relation ~ ' ' ~ clauses %}
    {% set rows = also_bought.get_invocation_cache('rows') %}
    {% if query not in rows %}
        {% do rows.update({query: also_bought.fetch_first_row(query)}) %}
    {% endif %}
    {{ return(rows[query]) }}
{% endmacro %}


{# Numbers from a one-row query, as SQL: {name: a literal in a build, else a scalar subquery}.
   expressions: {name: expression}, or a list of columns. None may be null. #}
{% macro get_scalars(relation, expressions) %}
    {% set columns, subqueries = [], {} %}
    {% for name in expressions %}
        {% set expression = expressions[name] if expressions is mapping else name %}
        {% do columns.append(expression ~ ' as ' ~ name) %}
        {% do subqueries.update({name: '(select ' ~ expression ~ ' from ' ~ relation ~ ')'}) %}
    {% endfor %}
    {{ return(dict(also_bought.query_first_row(relation, columns | join(', ')) or subqueries)) }}
{% endmacro %}


{# False only if a build finds no such row, which lets a model skip a step. #}
{% macro has_rows(relation, condition='true') %}
    {{ return(not also_bought.can_query()
        or also_bought.query_first_row(relation, '1 as found', 'where ' ~ condition ~ ' limit 1') != {}) }}
{% endmacro %}


{# 0 outside a build. #}
{% macro count_rows(relation) %}
    {{ return(also_bought.query_first_row(relation, 'count(*) as row_count').get('row_count', 0)) }}
{% endmacro %}


{# A bound on a column of positive integers: its maximum in a build, else none. #}
{% macro get_upper_bound(relation, column) %}
    {{ return(also_bought.query_first_row(relation, 'coalesce(max(' ~ column ~ '), 1) as upper_bound').get('upper_bound')) }}
{% endmacro %}


{# dbt returns numbers as decimals, which neither print nor mix with floats as Jinja expects. #}
{% macro fetch_first_row(query) %}
    {% set values = {} %}
    {% for row in run_query(query).rows[:1] %}
        {% for name, value in row.items() %}
            {% do values.update({name | lower: value if value is not number else value | int if value == value | int else value | float}) %}
        {% endfor %}
    {% endfor %}
    {{ return(values) }}
{% endmacro %}
