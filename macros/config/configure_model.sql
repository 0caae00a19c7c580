{# The first line of every model.
   key, indexes: the columns that the engine indexes.
   validate: a macro that receives the new table, and may raise an error before it replaces the old one.
   prepare:  a macro that runs first, and may return the query to store in place of the model's.
   role:     build_start, build_end or express. See docs/architecture.md.
   An ephemeral model gets no prefix, which could make its CTE's name too long for PostgreSQL. #}
{% macro configure_model(key=[], indexes=[], enabled=true, validate=none, prepare=none, role=none, materialized='also_bought_table', tags=[]) %}
    {%- if not execute -%}
        {%- set meta = {} -%}
        {%- for name, value in {
            'key': key, 'indexes': indexes, 'validate': validate, 'prepare': prepare, 'role': role,
            'vars_hash': also_bought.hash_vars() if role == 'build_start',
        }.items() if value -%}
            {%- do meta.update({name: value}) -%}
        {%- endfor -%}
        {{ config(
            materialized=materialized,
            enabled=also_bought.has_input('sales') and enabled,
            alias=model.name if materialized == 'ephemeral' else also_bought.get_setting('table_prefix') ~ model.name,
            tags=tags,
            meta=meta,
        ) }}
    {%- endif -%}
{% endmacro %}


{# state:modified sees a var only through a config. While parsing, a ref() in a var renders as this model's
   own relation, which differs between targets. #}
{% macro hash_vars() %}
    {% set values = also_bought.get_input_vars() %}
    {% for name in also_bought.get_setting_definitions() %}
        {% do values.update({name: also_bought.get_setting(name)}) %}
    {% endfor %}
    {% for name, value in values.items() | list if value is string and this.identifier in value %}
        {% do values.update({name: 'relation'}) %}
    {% endfor %}
    {{ return(local_md5(values | pprint)) }}
{% endmacro %}
