{{ configure_list() }}
{% set members = ref('int_also_bought__customer_groups') %}
{% set purchasers = ref('int_also_bought__purchasers') %}

with pairs as (
    {{ select_pair_sums(
        members, 'group_key', 'purchaser_key', build_user_pair_batch_predicate(members, purchasers),
        {'item_pair_count': 'sum(target.is_item_pair)'}, both_directions=true, condition='counter.is_candidate = 1',
    ) }}
),

-- c common items make c (c - 1) / 2 common pairs of items.
common_items as (
    select
        target_key,
        counter_key,
        case when item_pair_count = 0 then both_count else (1 + sqrt({{ as_double('1 + 8 * item_pair_count') }})) / 2 end as common_count
    from pairs
),

-- The cosine of the two users' sets of items.
candidates as (
    select
        common_items.target_key as purchaser_key,
        common_items.counter_key as recommended_key,
        {{ to_fixed_point('common_count / sqrt(' ~ as_double('target.item_count') ~ ' * counter.item_count)') }} as fixed_score
    from common_items
    inner join {{ purchasers }} as target on common_items.target_key = target.purchaser_key
    inner join {{ purchasers }} as counter on common_items.counter_key = counter.purchaser_key
),

top_candidates as (
    {{ select_top_k('candidates', 'purchaser_key', get_pool_size(), max_fixed_score=1e9, max_key=count_rows(purchasers)) }}
),

list_rows as (
    select
        users.user_id,
        top_candidates.recommendation_rank,
        similar_users.user_id as similar_user_id,
        {{ from_fixed_point('top_candidates.fixed_score') }} as score
    from top_candidates
    inner join {{ purchasers }} as users on top_candidates.purchaser_key = users.purchaser_key
    inner join {{ purchasers }} as similar_users on top_candidates.recommended_key = similar_users.purchaser_key
)

{% if is_by_store() -%}
{{ select_store_lists(
    'similar_users', 'list_rows', ['similar_user_id', 'score'], get_setting('list_size'),
    ref('int_also_bought__store_items'), ref('int_also_bought__store_users'),
) }}
{%- else -%}
select * from list_rows
order by user_id, recommendation_rank
{%- endif %}
