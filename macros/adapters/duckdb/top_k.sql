{# max(x, size) keeps a small heap per key, several times as fast as sorting every candidate. It needs the score
   and the item in one bigint: the score above, the reversed key below, so that ties go to the smaller key.
   arg_max() would skip a null in an extra column, and shift the rest. #}
{% macro duckdb__select_top_k(candidates, key, size, extra_columns, max_fixed_score, max_key) %}
    {%- set bits = also_bought.get_packed_key_bits(max_fixed_score, max_key) -%}
    {%- if not bits -%}
        {{ return(also_bought.default__select_top_k(candidates, key, size, extra_columns, max_fixed_score, max_key)) }}
    {%- endif -%}
    {%- set mask = 2 ** bits - 1 -%}
    select
        {{ key }},
        cast(row_index as integer) as recommendation_rank,
        cast({{ mask }} - (packed & {{ mask }}) as integer) as recommended_key,
        packed >> {{ bits }} as fixed_score
        {%- for column in extra_columns %},
        {{ column }}
        {%- endfor %}
    from (
        select
            {{ key }},
            {%- for column in extra_columns %}
            unnest(arg_max_nulls_last({{ column }}, packed, {{ size }})) as {{ column }},
            {%- endfor %}
            unnest(max(packed, {{ size }})) as packed,
            generate_subscripts(max(packed, {{ size }}), 1) as row_index
        from (
            select *, cast(fixed_score as bigint) * {{ mask + 1 }} + ({{ mask }} - recommended_key) as packed
            from {{ candidates }}
        ) as packed_candidates
        group by {{ key }}
    ) as heaps
{%- endmacro %}
