{# Rows as aligned text. #}
{% macro format_text_table(rows) %}
    {% set widths = [] %}
    {% for column in zip(*rows) %}
        {% do widths.append(column | map('string') | map('length') | max) %}
    {% endfor %}
    {% set lines = [] %}
    {% for row in rows %}
        {% set cells = [] %}
        {% for cell in row %}
            {% do cells.append((cell | string).ljust(widths[loop.index0])) %}
        {% endfor %}
        {% do lines.append((cells | join('  ')).rstrip()) %}
    {% endfor %}
    {{ return(lines | join('\n')) }}
{% endmacro %}
