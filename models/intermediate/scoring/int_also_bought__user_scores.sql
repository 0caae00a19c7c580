{{ configure_model(
    key=['purchaser_key', 'recommendation_rank'],
    enabled=get_setting('user_recommendations'),
    materialized='ephemeral' if get_dialect_entry('reuses_ctes') else 'also_bought_table',
) }}
-- noqa: disable=LT02
{% set rule_effects = ref('int_also_bought__rule_effects') if has_input('rules') %}
{% set histories = ref('int_also_bought__histories') %}
{% set neighbors = ref('int_also_bought__neighbors') %}
{% set popular_scores = ref('int_also_bought__popular_scores') %}
{% set purchasers = ref('int_also_bought__purchasers') %}
{% set parameters = get_parameters(ref('int_also_bought__parameters')) %}
{% set weights, keys = get_blend_weights(ref('int_also_bought__blend_weights')), get_source_keys() %}
{% set has_popularity = 'popular' in weights or 'trending' in weights %}
{% set link_sources = get_link_sources() | select('in', weights) | list or ['also_bought'] %}
{% set vote_sources = link_sources + (['buy_again'] if 'buy_again' in weights else []) %}
{% set bounds = get_user_score_bounds(neighbors, ref('int_also_bought__items'), weights, parameters, get_max_boost(rule_effects)) %}
{% set batch = build_user_batch_predicate(histories, purchasers, neighbors, parameters) %}
{% set is_weighted = is_blended() or has_decay(parameters) or has_input('events') %}
{% set max_skips = get_upper_bound(histories, 'greatest(also_bought_skips, bought_next_skips)') if has_input('uninterested') %}
{% set popular_count = get_pool_size(true) %}

with excluded_items as (
    {{ select_excluded_items(ref('int_also_bought__purchases'), ref('int_also_bought__uninterested') if has_input('uninterested'), batch) }}
),

{% if has_popularity -%}
users as (
    select purchaser_key from {{ purchasers }} as purchasers
    where purchaser_key {{ batch }} and user_id is not null
),

-- The ranks of the popular items that can reach a list: enough to fill it, and one more for each excluded item.
popular_ranks as (
    select
        users.purchaser_key,
        popular_scores.score_rank
    from users
    cross join {{ popular_scores }} as popular_scores
    where popular_scores.score_rank <= {{ popular_count }}
    union all
    select
        users.purchaser_key,
        {{ popular_count }} + row_number() over (partition by users.purchaser_key order by users.purchaser_key) as score_rank
    from users
    inner join excluded_items on users.purchaser_key = excluded_items.purchaser_key
),

{% endif -%}
-- Each purchase in a user's history votes for its neighbours.
votes as (
    select
        history.purchaser_key,
        neighbor.recommended_key,
        {%- for name in link_sources %}
        {%- set weight = 'neighbor.' ~ name ~ '_fixed_weight' %}
        {%- set vote = apply_boost(
            round_to_bigint('history.' ~ name ~ '_weight * ' ~ weight) if is_weighted else weight,
            get_boost(rule_effects, 'neighbor.recommended_key', ['neighbor.item_key']),
        ) %}
        coalesce({{ 'case when ' ~ is_within_cut(name, parameters) ~ ' then ' ~ vote ~ ' end' if has_input('uninterested') else vote }}, 0)
            as {{ name }}_vote,
        {%- endfor %}
        {{ '0 as buy_again_vote,' if 'buy_again' in weights }}
        history.item_key
    from {{ histories }} as history
    inner join {{ neighbors }} as neighbor on history.item_key = neighbor.item_key
    where
        history.purchaser_key {{ batch }}
        {%- if link_sources | length == 1 %}
        and history.{{ link_sources[0] }}_weight is not null and {{ is_within_cut(link_sources[0], parameters) }}
        {%- endif %}
        {%- if max_skips is number %}
        -- The join need not read the spare neighbours that nobody uses.
        and ({% for name in link_sources %}{{ ' or ' if not loop.first }}neighbor.{{ name }}_link_rank <= {{ parameters.neighbors + max_skips }}{% endfor %})
        {%- endif %}
    {%- if 'buy_again' in weights %}
    union all
    select
        history.purchaser_key,
        history.item_key as recommended_key,
        {{ '0, ' * link_sources | length }}
        {{ to_fixed_point('history.buy_again_weight') }} as buy_again_vote,
        history.item_key
    from {{ histories }} as history
    inner join {{ ref('int_also_bought__items') }} as items on history.item_key = items.item_key
    where history.purchaser_key {{ batch }} and history.buy_again_weight is not null and items.is_available = 1
    {%- endif %}
    {%- if has_popularity %}
    union all
    -- Popular items are candidates even without a vote.
    select
        popular_ranks.purchaser_key,
        popular_scores.item_key as recommended_key,
        {{ '0, ' * vote_sources | length }}
        0 as item_key
    from popular_ranks
    inner join {{ popular_scores }} as popular_scores on popular_ranks.score_rank = popular_scores.score_rank
    {%- endif %}
    union all
    -- The key -1 marks an excluded item, and drops its group. That is cheaper than an anti-join.
    select
        purchaser_key,
        recommended_key,
        {{ '0, ' * vote_sources | length }}
        -1 as item_key
    from excluded_items
),

vote_sums as (
    select
        purchaser_key,
        {%- for name in vote_sources %}
        {{ aggregate_votes(name ~ '_vote') }} as {{ name }}_score,
        {%- if name in link_sources %}
        max({{ pack_vote(name ~ '_vote', 'item_key', bounds.key_bits) }}) as {{ name }}_max_vote,
        {%- endif %}
        {%- endfor %}
        recommended_key
    from votes
    group by purchaser_key, recommended_key
    having min(item_key) >= 0
),

source_scores as (
    select
        {%- for name in ['popular', 'trending'] if name in weights %}
        coalesce(popular_scores.{{ name }}_score, 0) as {{ name }}_score,
        {%- endfor %}
        vote_sums.*
    from vote_sums
    {%- if has_popularity %}
    left join {{ render_lookup(popular_scores, 'item_key, popular_score, trending_score') }} as popular_scores
        on vote_sums.recommended_key = popular_scores.item_key
    {%- endif %}
),

-- `cause` is the key of the source that added most, plus 8 times the key of the item that cast that source's largest vote.
-- It is one column because top-K pays for each column that it carries.
{%- set scores = [] %}
{%- for name in keys if name in weights or name in vote_sources %}{% do scores.append(name ~ '_score') %}{% endfor %}
candidates as (
    select
        purchaser_key,
        recommended_key,
        {{ apply_boost(scores | join(' + '), get_boost(rule_effects, 'source_scores.recommended_key')) }} as fixed_score,
        case
            {%- for name in keys if name ~ '_score' in scores %}
            when {{ name }}_score = greatest(0, {{ scores | join(', ') }})
                then {{ keys[name] }}{{ ' + 8 * ' ~ unpack_item_key(name ~ '_max_vote', bounds.key_bits) if name in link_sources }}
            {%- endfor %}
        end as cause
    from source_scores
),

top_candidates as (
    {{ select_top_k('candidates', 'purchaser_key', get_pool_size(true), ['cause'], bounds.max_fixed_score, bounds.max_key) }}
)

select
    purchaser_key,
    recommendation_rank,
    recommended_key,
    fixed_score,
    {{ as_integer('mod(cause, 8)') }} as source_key,
    nullif({{ as_integer('floor(cause / ' ~ as_double(8) ~ ')') }}, 0) as because_key
from top_candidates
where fixed_score > 0
