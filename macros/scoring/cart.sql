{# The list for a cart of item ids. It reads public tables only, so it is right while a build runs. #}
{% macro select_cart_list(cart_ids, item_neighbors, popular_items) -%}
with votes as (
    select
        recommended_item_id,
        item_id,
        reason,
        {{ also_bought.to_fixed_point('weight') }} as fixed_vote,
        row_number() over (partition by recommended_item_id order by weight desc, item_id) as vote_rank
    from {{ item_neighbors }} as item_neighbors
    where {{ also_bought.is_id_in('item_id', cart_ids) }} and not {{ also_bought.is_id_in('recommended_item_id', cart_ids) }}
),

scores as (
    select recommended_item_id, {{ also_bought.aggregate_votes('fixed_vote') }} as fixed_score
    from votes
    group by recommended_item_id
),

candidates as (
    select scores.recommended_item_id, scores.fixed_score, 0 as popularity_rank, votes.reason, votes.item_id as because_of_item_id
    from scores
    inner join votes on scores.recommended_item_id = votes.recommended_item_id and votes.vote_rank = 1
    {%- if also_bought.get_setting('category_rule') == 'any' %}
    union all
    select item_id, null, recommendation_rank, 'popular', null
    from {{ popular_items }} as popular_items
    where not {{ also_bought.is_id_in('item_id', cart_ids) }} and item_id not in (select recommended_item_id from scores)
    {%- endif %}
)

select
    {{ also_bought.as_integer('row_number() over (order by popularity_rank, fixed_score desc, recommended_item_id)') }} as recommendation_rank,
    recommended_item_id,
    {{ also_bought.from_fixed_point('fixed_score') }} as score,
    reason,
    because_of_item_id
from candidates
order by recommendation_rank
limit {{ also_bought.get_setting('list_size') }}
{%- endmacro %}
