{% macro spark__patch_tables(patches) %}
    {% for patch in patches %}
        {% do also_bought.spark__rewrite_table(patch.relation, patch.column, patch.stale, patch.fresh) %}
    {% endfor %}
{% endmacro %}


{# Parquet tables have no delete, so the table is rewritten. It keeps its build id. #}
{% macro spark__rewrite_table(relation, column, stale, fresh) %}
    {% set sql %}
        {%- if column %}
        select * from {{ relation }} as kept left anti join {{ stale }} as stale on kept.{{ column }} = stale.{{ column }}
        {{ 'union all' if fresh }}
        {%- elif not fresh %}
        select * from {{ relation }} where false
        {%- endif %}
        {%- if fresh %}
        select * from {{ fresh }}{{ ' where ' ~ also_bought.is_in_relation(column, stale) if column }}
        {%- endif %}
    {% endset %}
    {% set new = also_bought.get_scratch_relation('patched ' ~ relation).replace_path(schema=relation.schema) %}
    {% do also_bought.build_table(new, sql, build_id=also_bought.find_relation(relation).build_id) %}
    {% do also_bought.spark__publish_table(new, relation, true) %}
{% endmacro %}
