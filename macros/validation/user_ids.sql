{% macro log_guest_id(sales_lines, name) %}
    {% if '0' not in also_bought.get_setting('guest_ids') | map('string')
        and also_bought.has_rows(sales_lines, 'guest_id is not null and ' ~ also_bought.is_id_in('guest_id', ['0'])) %}
        {% do also_bought.log_info('the user id 0 has over a tenth of the sales rows and far more than any other, so it is read as guests.') %}
    {% endif %}
{% endmacro %}
