{# The input, with what its values show about each id and number column:
   is_whole: the ids are integers, though some or all are written as 17850.0 or stored as floats.
   has_exponents: some id looks like 4.90123E+12.
   has_ambiguous_points: nothing shows that the point in a number such as 1.200 is a decimal point.
   One scan finds the columns in question. Most inputs have none. #}
{% macro profile_input(input) %}
    {% set predicates = {} %}
    {% for name, column in input.columns.items() if input.is_readable %}
        {% set text = also_bought.as_text(column.sql) %}
        {% if name.endswith('_id') and column.kind == 'number' %}
            {% do predicates.update({name: column.sql ~ ' <> floor(' ~ column.sql ~ ')'}) %}
        {% elif name.endswith('_id') and column.kind == 'text' %}
            {% do predicates.update({name: text ~ " like '%.0%' or " ~ text ~ " like '%,0%' or " ~ text ~ " like '%+%'"}) %}
        {% elif name in ['quantity', 'rating', 'value'] and column.kind == 'text' %}
            {% do predicates.update({name: text ~ " like '%.%'"}) %}
        {% endif %}
    {% endfor %}

    {% set columns = dict(input.columns) %}
    {% for name, match_count in also_bought.count_input_rows(input, predicates).items() %}
        {% set column = columns[name] %}
        {% set profile = {'is_whole': not match_count} if column.kind == 'number' else {} if not match_count
            else also_bought.profile_text_ids(input, column) if name.endswith('_id') else also_bought.profile_text_numbers(input, column) %}
        {% do columns.update({name: dict(column, **profile)}) %}
    {% endfor %}
    {{ return(dict(input, columns=columns)) }}
{% endmacro %}


{# Beside an id such as 1.1, the .0 is part of the id. So it is among ids that are mostly not numbers, unless one occurs in both forms. #}
{% macro profile_text_ids(input, column) %}
    {% set text = also_bought.trim_id(column) %}
    {% set counts = also_bought.count_input_rows(input, {
        'id_count': text ~ ' is not null',
        'integer_count': also_bought.matches_pattern(text, '^[0-9]+$'),
        'zero_fraction_count': also_bought.matches_pattern(text, '^[0-9]+[.,]0$'),
        'fraction_count': also_bought.matches_pattern(text, '^[0-9]+[.,][0-9]+$'),
        'exponent_count': also_bought.has_exponent(text),
    }) %}
    {% set duplicate_count = 'count(distinct ' ~ text ~ ') - count(distinct ' ~ also_bought.remove_zero_fraction(text) ~ ') as duplicate_count' %}
    {{ return({
        'is_whole': 0 < counts.zero_fraction_count and counts.zero_fraction_count == counts.fraction_count and (
            2 * (counts.integer_count + counts.zero_fraction_count) >= counts.id_count
            or also_bought.query_input(input, duplicate_count).duplicate_count > 0
        ),
        'has_exponents': counts.exponent_count > 0,
    }) }}
{% endmacro %}


{# The point is a decimal point if every number has one, or if one cannot separate thousands, as in 0.250 or 1.5. #}
{% macro profile_text_numbers(input, column) %}
    {% set text = also_bought.trim_text(column) %}
    {% set counts = also_bought.count_input_rows(input, {
        'grouped_count': also_bought.has_thousands_point(text),
        'point_count': also_bought.matches_pattern(text, '[.][0-9]'),
        'number_count': also_bought.matches_pattern(text, '[0-9]$'),
        'comma_count': also_bought.matches_pattern(text, ','),
    }) %}
    {{ return({'has_ambiguous_points': counts.grouped_count > 0 and (
        counts.comma_count > 0 or (counts.grouped_count == counts.point_count and counts.point_count < counts.number_count)
    )}) }}
{% endmacro %}


{% macro has_exponent(text) %}
    {{ return(also_bought.matches_pattern(text, '^[0-9]([.,][0-9]+)?[Ee][+][0-9]+$')) }}
{% endmacro %}


{% macro has_thousands_point(text) %}
    {{ return(also_bought.matches_pattern(text, '^[^0-9.,]*[1-9][0-9]{0,2}[.][0-9]{3}$')) }}
{% endmacro %}


{# For each named predicate, the number of input rows that satisfy it. #}
{% macro count_input_rows(input, predicates) %}
    {% set aggregates = [] %}
    {% for name, predicate in predicates.items() %}
        {% do aggregates.append('count(case when ' ~ predicate ~ ' then 1 end) as ' ~ name) %}
    {% endfor %}
    {{ return(also_bought.query_input(input, aggregates | join(', ')) if predicates else {}) }}
{% endmacro %}


{# The first row of a query on an input, cached. The answer decides the result, so unlike query_first_row it also runs outside a build. #}
{% macro query_input(input, select_list, clauses='') %}
    {% set query = 'select ' ~ select_list ~ ' from ' ~ input.source ~ ' as input_rows ' ~ clauses %}
    {% set cache = also_bought.get_invocation_cache('input_queries') %}
    {% if input.is_readable and query not in cache %}
        {% do cache.update({query: also_bought.fetch_first_row(query)}) %}
    {% endif %}
    {{ return(cache.get(query, {})) }}
{% endmacro %}
