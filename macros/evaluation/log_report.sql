{% macro log_evaluation_report(report, name) %}
    {% set columns = ['candidate', 'recall', 'precision_at_k', 'ndcg', 'hit_rate', 'coverage', 'pair_recall', 'users'] %}
    {% set rows = run_query('select * from ' ~ report ~ ' order by is_best desc, recall desc, candidate').rows %}
    {% set table = [columns] %}
    {% for row in rows %}
        {% set cells = [row.candidate] %}
        {% for column in columns[1:-1] %}
            {% do cells.append('' if row[column] is none else '%.4f' | format(row[column])) %}
        {% endfor %}
        {% do table.append(cells + [row.users | int]) %}
    {% endfor %}
    {% if rows %}
        {% do also_bought.log_info('evaluation at ' ~ also_bought.get_setting('list_size') ~ ' items a list\n' ~ also_bought.format_text_table(table)
            ~ '\nBest: ' ~ rows[0].candidate
            ~ ('. Keep your settings, which here came to:\n' if rows[0].candidate == 'current' else '. To use it, add these to your vars:\n') ~ rows[0].settings) %}
    {% endif %}
{% endmacro %}
