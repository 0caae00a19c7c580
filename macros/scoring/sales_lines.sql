{# The steps of int_also_bought__sales_lines that some row needs: {filled_columns, checks_id_zero}. #}
{% macro plan_sales_lines(sales) %}
    {% set columns = ['user_id', 'occurred_at', 'status'] %}
    {% set measures = ['count(*) as row_count', 'count(case when ' ~ also_bought.is_id_in('user_id', ['0']) ~ ' then 1 end) as zero_count'] %}
    {% for column in columns %}
        {% do measures.append('count(case when order_id is not null then ' ~ column ~ ' end) as ' ~ column) %}
    {% endfor %}
    {% set counts = also_bought.query_first_row(sales, 'count(order_id) as order_id, ' ~ measures | join(', ')) %}

    {% set filled_columns = [] %}
    {% for column in columns if not counts or 0 < counts[column] < counts.order_id %}
        {% do filled_columns.append(column) %}
    {% endfor %}
    {{ return({
        'filled_columns': filled_columns,
        'checks_id_zero': not counts or 10 * counts.zero_count > (0 if 'user_id' in filled_columns else counts.row_count),
    }) }}
{% endmacro %}
