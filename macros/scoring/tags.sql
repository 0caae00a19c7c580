{# An aggregate over rows of int_also_bought__item_tags named `target` and `counter`, in fixed point.
   Each item's weights form a unit vector, so the sum of their products is the cosine. #}
{% macro compute_tag_cosine() -%}
    {{ also_bought.to_fixed_point(also_bought.from_binary_fixed(also_bought.sum_binary_fixed('target.weight * counter.weight', 44), 44)) }}
{%- endmacro %}


{# Blends two sets of (item_key, recommended_key, fixed_score), keeps the first's both_count, and adds is_by_tags.
   The cosine of tags is put on the scale of the item's best purchase score, so that
   also_bought_tag_weight means the same under every formula. #}
{% macro select_blended_scores(purchase_scores, tag_scores, item_tags) -%}
    {%- set weight = also_bought.as_double(also_bought.get_setting('tag_weight')) -%}
    select
        both_scores.item_key,
        both_scores.recommended_key,
        both_scores.both_count,
        {{ also_bought.round_to_bigint(
            '(1 - ' ~ weight ~ ') * purchase_score + ' ~ weight ~ ' * coalesce(best_scores.score, 1) * tag_score'
        ) }} as fixed_score,
        case when purchase_score > 0 and {{ weight }} < 1 then 0 else 1 end as is_by_tags
    from (
        select item_key, recommended_key, max(both_count) as both_count, max(purchase_score) as purchase_score, max(tag_score) as tag_score
        from (
            select item_key, recommended_key, both_count, fixed_score as purchase_score, 0 as tag_score
            from {{ purchase_scores }} as purchase_scores
            where fixed_score > 0
            union all
            select item_key, recommended_key, null, 0, fixed_score
            from {{ tag_scores }} as tag_scores
            {%- if also_bought.has_rows(item_tags, 'mod(block_key, 2147483648) > 0') %}
            union all
            -- A pair with purchasers gets its whole cosine, whatever its blocks.
            select bought.item_key, bought.recommended_key, null, 0, {{ also_bought.compute_tag_cosine() }}
            from {{ purchase_scores }} as bought
            inner join {{ item_tags }} as target on bought.item_key = target.item_key
            inner join {{ item_tags }} as counter on bought.recommended_key = counter.item_key and target.tag_key = counter.tag_key
            where bought.fixed_score > 0
            group by bought.item_key, bought.recommended_key
            {%- endif %}
        ) as either_score
        group by item_key, recommended_key
    ) as both_scores
    left join (
        select item_key, {{ also_bought.from_fixed_point('max(fixed_score)') }} as score
        from {{ purchase_scores }} as purchase_scores
        where fixed_score > 0
        group by item_key
    ) as best_scores on both_scores.item_key = best_scores.item_key
{%- endmacro %}


{% macro get_link_reason(is_by_tags) -%}
    case when {{ is_by_tags }} = 1 then 'similar_tags' else 'also_bought' end
{%- endmacro %}
