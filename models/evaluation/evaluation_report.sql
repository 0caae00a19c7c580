{{ configure_model(enabled=get_setting('evaluate'), validate='log_evaluation_report') }}
-- depends_on: {{ ref('also_bought', 'build_info') }}

-- Means over every scored user: one without a hit, or without a list, adds zero.
with metrics as (
    select
        candidate_key,
        max(candidate) as candidate,
        max(settings) as settings,
        {%- for metric, total in {
            'recall': 'hit_count / ' ~ as_double('target_count'),
            'precision_at_k': 'hit_count / ' ~ as_double(get_setting('list_size')),
            'ndcg': 'gain / ideal_gain',
            'hit_rate': as_double('hit_user_count'),
        }.items() %}
        {{ from_fixed_point(to_fixed_point('sum(' ~ total ~ ') / sum(user_count)')) }} as {{ metric }},
        {%- endfor %}
        max(coverage) as coverage,
        {{ from_fixed_point(to_fixed_point('max(pair_recall)')) }} as pair_recall,
        {{ as_bigint('sum(user_count)') }} as users
    from {{ ref('int_also_bought__candidate_hits') }} as candidate_hits
    group by candidate_key
)

select
    candidate,
    settings,
    row_number() over (order by recall desc, candidate_key asc) = 1 as is_best,
    recall,
    precision_at_k,
    ndcg,
    hit_rate,
    coverage,
    pair_recall,
    users
from metrics
