{{ configure_model(key=['score_name', 'bucket']) }}
{% set score_frequencies = ref('int_also_bought__score_frequencies') %}

with means as (
    select {{ round_statistic('sum(similarity_score * pair_count) / sum(pair_count)') }} as mean
    from {{ score_frequencies }} as score_frequencies
),

moments as (
    select
        means.mean,
        {{ round_statistic('sqrt(sum(power(similarity_score - mean, 2) * pair_count) / sum(pair_count))') }} as deviation
    from {{ score_frequencies }} as score_frequencies
    cross join means
    group by means.mean
),

-- Normalizing the distinct scores is far cheaper than reading item_similarity_normalized_score.
scores as (
    select
        'item_similarity_score' as score_name,
        similarity_score,
        pair_count
    from {{ score_frequencies }} as score_frequencies
    union all
    select
        'item_similarity_normalized_score' as score_name,
        least(1, greatest(0, 0.5 + coalesce((score_frequencies.similarity_score - moments.mean) / nullif(10 * moments.deviation, 0), 0)))
            as similarity_score,
        score_frequencies.pair_count
    from {{ score_frequencies }} as score_frequencies
    cross join moments
),

-- floor(10 x score + 0.5) / 10, in fixed point so that a score on an edge rounds the same way on every engine.
bucketed_scores as (
    select
        score_name,
        {{ as_double('floor(' ~ as_double(to_fixed_point('similarity_score')) ~ ' / 1e8 + 0.5)') }} / 10 as bucket,
        pair_count
    from scores
),

buckets as (
    select
        score_name,
        bucket,
        {{ as_bigint('sum(pair_count)') }} as pair_count
    from bucketed_scores
    group by score_name, bucket
)

select
    score_name,
    bucket,
    pair_count,
    left(
        '{{ '*' * 50 }}',
        {{ as_integer('ceil(' ~ as_double('50 * pair_count') ~ ' / max(pair_count) over (partition by score_name))') }}
    ) as bar
from buckets
order by score_name, bucket
