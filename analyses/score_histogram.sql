{{ config(enabled=has_input('sales')) }}

-- score_distribution has no row for an empty bucket.
with buckets as (
    {%- for tenth in range(11) %}
    {{ 'union all ' if not loop.first }}select {{ tenth }} as tenth
    {%- endfor %}
),

counts as (
    select
        score_name,
        {{ round_to_bigint('bucket * 10') }} as tenth,
        pair_count,
        -- dbt show cuts text off after 20 characters.
        left(bar, {{ as_integer('ceil(length(bar) / 2.5)') }}) as bar
    from {{ ref('also_bought', 'score_distribution') }}
)

select
    {{ as_double('buckets.tenth') }} / 10 as bucket,
    coalesce(plain.pair_count, 0) as pairs,
    coalesce(plain.bar, '') as bar,
    coalesce(normalized.pair_count, 0) as normalized_pairs,
    coalesce(normalized.bar, '') as normalized_bar
from buckets
left join counts as plain on buckets.tenth = plain.tenth and plain.score_name = 'item_similarity_score'
left join counts as normalized
    on buckets.tenth = normalized.tenth and normalized.score_name = 'item_similarity_normalized_score'
order by buckets.tenth
