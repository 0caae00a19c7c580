{# Ids named in settings must be unambiguous, and should match something. #}
{% macro check_id_settings() %}
    {% for name, columns in {
        'ignored_users': ['user_id'], 'guest_ids': ['user_id'],
        'ignored_items': ['item_id', 'parent_id'], 'only_categories': ['category_id'],
    }.items() if also_bought.get_setting(name) %}
        {% set ids = also_bought.get_setting(name) %}
        {% set matched_ids = [] %}
        {% for input in also_bought.get_input_names() %}
            {% set staged = also_bought.resolve_relation('stg_also_bought__' ~ input) %}
            {% for column in also_bought.get_columns(staged) if column.name in columns %}
                {% do also_bought.check_integer_ids('also_bought_' ~ name, ids, staged, column.name) %}
                {% do matched_ids.extend(run_query('select distinct ' ~ also_bought.id_to_text(column.name) ~ ' from ' ~ staged
                    ~ ' where ' ~ also_bought.is_id_in(column.name, ids)).rows | map('first')) %}
            {% endfor %}
        {% endfor %}
        {% set unmatched_ids = [] %}
        {% for id in ids | map('string') | map('trim') if id not in matched_ids and also_bought.normalize_hex(id) not in matched_ids %}
            {% do unmatched_ids.append(id) %}
        {% endfor %}
        {% if unmatched_ids %}
            {% do exceptions.warn('also_bought: also_bought_' ~ name ~ ' holds ' ~ unmatched_ids | join(', ') ~ ', which matches no row.') %}
        {% endif %}
    {% endfor %}
{% endmacro %}


{# YAML reads 010 as 8, so an unquoted number is unsafe once any id has a leading zero. #}
{% macro check_integer_ids(label, ids, relation, column) %}
    {% set integers = ids | select('integer') | list %}
    {% if integers and also_bought.has_rows(relation, also_bought.matches_pattern(also_bought.id_to_text(column), '^0[0-9]+$')) %}
        {% do also_bought.raise_error(label ~ ' holds the number ' ~ integers[0]
            ~ ' while the data has ids with leading zeros, which YAML drops or reads as octal: quote it.') %}
    {% endif %}
{% endmacro %}
