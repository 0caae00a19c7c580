{{ configure_model(materialized='also_bought_view') }}
{% set scores = render_view_source(ref('also_bought', 'item_similarity_score')) %}

-- Step 4: the mean becomes 0.5, and each standard deviation adds 0.1.
select
    scores.target_item_id,
    scores.counter_item_id,
    least(1, greatest(0, 0.5 + coalesce((scores.similarity_score - moments.mean) / nullif(10 * moments.deviation, 0), 0)))
        as similarity_score
from {{ scores }} as scores
cross join (
    select
        {{ round_statistic('avg(all_scores.similarity_score)') }} as mean,
        {{ round_statistic('stddev_pop(all_scores.similarity_score)') }} as deviation
    from {{ scores }} as all_scores
) as moments
