{% macro is_by_store() %}
    {{ return(also_bought.get_setting('by_store')) }}
{% endmacro %}


{# Whether item and user lists pass through define_curated_rows(). #}
{% macro is_curated() %}
    {{ return(also_bought.has_input('rules') or also_bought.is_by_store() or also_bought.get_setting('max_per_category') is not none) }}
{% endmacro %}


{# How many rows a list keeps until its stores, or the limit per category if it `has_category_limit`, have removed rows. #}
{% macro get_pool_size(has_category_limit=false, size=none) %}
    {% set is_pooled = also_bought.is_by_store() or (has_category_limit and also_bought.get_setting('max_per_category')) %}
    {{ return((size or also_bought.get_setting('list_size')) * (5 if is_pooled else 1)) }}
{% endmacro %}


{# The columns that name one list, from the column that names its item, user or category. #}
{% macro get_key_columns(key_column) %}
    {{ return((['store_id'] if also_bought.is_by_store() else []) + ([key_column] if key_column else [])) }}
{% endmacro %}


{% macro qualify_columns(alias, columns) -%}
    {% for column in columns %}{{ alias }}.{{ column }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}


{% macro match_columns_of(left, right, columns) -%}
    {% for column in columns %}{{ left }}.{{ column }} = {{ right }}.{{ column }}{{ ' and ' if not loop.last }}{% endfor %}
{%- endmacro %}
