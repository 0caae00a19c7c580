{# An always-true range test on an integer key, as in `where item_key {{ batch }}`. Its comment tells the materialization
   to run the query once per narrower range, which keeps each hash table small. A batch joins about
   also_bought_slice_rows rows, and not much fewer than the rows that every batch must rescan. #}
{% macro build_batch_predicate(max_key=none, joined_rows=0, rescanned_rows=0) %}
    {% set predicate = 'between 1 and 2147483647' %}
    {% if not max_key or not also_bought.can_query() %}
        {{ return(predicate) }}
    {% endif %}
    {% set batch_rows = [also_bought.get_setting('slice_rows') or also_bought.get_dialect_entry('slice_rows'), (rescanned_rows or 0) / 4] | max %}
    {% set batch_count = [((joined_rows or 1) / batch_rows) | round(0, 'ceil') | int, max_key] | min %}
    {{ return(predicate ~ (' /* ' ~ batch_count ~ ' batches up to ' ~ max_key ~ ' */' if batch_count > 1 else '')) }}
{% endmacro %}


{% macro replace_batch_predicate(sql, predicate) %}
    {{ return(modules.re.split(also_bought.build_batch_predicate() ~ '(?: /[*] [0-9]+ batches up to [0-9]+ [*]/)?', sql) | join(predicate)) }}
{% endmacro %}


{# The queries that together give the rows of `sql`. With ephemeral parents it may hold several predicates on its key. #}
{% macro split_into_batches(sql) %}
    {% set plans = modules.re.findall(also_bought.build_batch_predicate() ~ ' /[*] ([0-9]+) batches up to ([0-9]+) [*]/', sql) %}
    {% if not plans %}
        {{ return([sql]) }}
    {% endif %}
    {% set batch_count = plans | map('first') | map('int') | max %}
    {% set max_key = plans | map('last') | map('int') | max %}
    {% set batches = [] %}
    {% for index in range(batch_count) %}
        {% do batches.append(also_bought.replace_batch_predicate(
            sql, 'between ' ~ (max_key * index // batch_count + 1) ~ ' and ' ~ (max_key * (index + 1) // batch_count)
        )) %}
    {% endfor %}
    {% set queries = [] %}
    {% for group in batches | batch(also_bought.get_dialect_entry('slices_per_query')) %}
        {% do queries.append(group[0] if group | length == 1 else '(' ~ group | join('\n) union all (') ~ '\n)') %}
    {% endfor %}
    {{ return(queries) }}
{% endmacro %}
