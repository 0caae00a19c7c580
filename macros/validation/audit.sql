{# Logs the input rows that do not count. #}
{% macro log_audit(relation, name) %}
    {% set has_dropped_rows = also_bought.has_rows(relation, "outcome <> 'used'") %}
    {% for input_name in also_bought.get_input_names() if has_dropped_rows %}
        {% set description = also_bought.describe_outcomes(
            'select * from ' ~ relation ~ " where input_name = '" ~ input_name ~ "' and outcome <> 'used'") %}
        {% if description %}
            {% do also_bought.log_info('also_bought_' ~ input_name ~ ': ' ~ description ~ '. See input_audit.') %}
        {% endif %}
    {% endfor %}
{% endmacro %}


{# A query's rows of (outcome, row_count) as text, such as "42 missing_item, 3 return". #}
{% macro describe_outcomes(query) %}
    {% set counts = [] %}
    {% for outcome, row_count in run_query('select outcome, sum(row_count) from (' ~ query
        ~ ') as outcomes group by outcome having sum(row_count) > 0 order by outcome') %}
        {% do counts.append(row_count | int ~ ' ' ~ outcome) %}
    {% endfor %}
    {{ return(counts | join(', ')) }}
{% endmacro %}


{# Shared accounts and dropped rows are logged where they are found. #}
{% macro log_data_warnings(relation, name) %}
    {% set rows = run_query('select warning_type, subject_id from ' ~ relation ~ ' order by subject_id').rows %}
    {% for type, description in {'suspected_non_product': 'may be charges, not products', 'dead_stock': 'are listed but no longer sell'}.items() %}
        {% set item_ids = rows | selectattr('0', 'eq', type) | map('last') | list %}
        {% if item_ids %}
            {% do also_bought.log_info('these items ' ~ description ~ ': ' ~ item_ids | join(', ') ~ '. See data_warnings.') %}
        {% endif %}
    {% endfor %}
{% endmacro %}
