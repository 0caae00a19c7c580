{{ configure_model() }}
{% set items = ref('int_also_bought__item_purchasers') %}

-- Millions of pairs share a few thousand values of item_similarity_score, so the histograms read this summary.
-- Counting by key, and dividing afterwards, is several times as fast as grouping that view.
with pair_sizes as (
    select
        pairs.both_count as both_purchasers,
        target.purchasers + counter.purchasers - pairs.both_count as all_purchasers,
        count(*) as pair_count
    from {{ ref('int_also_bought__item_pairs') }} as pairs
    inner join {{ items }} as target on pairs.target_key = target.item_key
    inner join {{ items }} as counter on pairs.counter_key = counter.item_key
    group by 1, 2
)

select
    {{ as_double('both_purchasers') }} / all_purchasers as similarity_score,
    {{ as_bigint('sum(pair_count)') }} as pair_count
from pair_sizes
group by 1
