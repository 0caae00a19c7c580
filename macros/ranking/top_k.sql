{# Each key's `size` candidates with the highest fixed_score, ties to the smaller recommended_key.
   Gives key, recommendation_rank, recommended_key, fixed_score and `extra_columns`.
   max_fixed_score and max_key bound the candidates' values, which lets an engine pack them. #}
{% macro select_top_k(candidates, key, size, extra_columns=[], max_fixed_score=none, max_key=none) %}
    {{ return(adapter.dispatch('select_top_k', 'also_bought')(candidates, key, size, extra_columns, max_fixed_score, max_key)) }}
{% endmacro %}


{% macro default__select_top_k(candidates, key, size, extra_columns, max_fixed_score, max_key) -%}
    {%- set columns = (['recommended_key', 'fixed_score'] + extra_columns) | join(', ') -%}
    select {{ key }}, {{ also_bought.as_integer('row_index') }} as recommendation_rank, {{ columns }}
    from (
        select
            {{ key }}, {{ columns }},
            row_number() over (partition by {{ key }} order by fixed_score desc, recommended_key) as row_index
        from {{ candidates }}
    ) as ranked
    where row_index <= {{ size }}
{%- endmacro %}
