{{ configure_model(
    key=['purchaser_key', 'recommended_key'], materialized='ephemeral' if get_dialect_entry('reuses_ctes') else 'also_bought_table'
) }}
{% set sampled_purchases = ref('int_also_bought__validation_histories') %}
{% set parameters = get_parameters(ref('int_also_bought__parameters')) %}
{% set keys, shrinkage = get_source_keys(), get_setting('shrinkage') %}
{% set weight_name = get_pair_weight_name(parameters) if is_fitted() %}
{% set neighbors = unpivot_sources(
    ref('int_also_bought__neighbors'), get_link_sources()[:2 if uses_sequences(parameters) else 1],
    ['item_key', 'recommended_key', 'is_by_tags'], ['fixed_weight', 'link_rank', 'cut_ratio'],
) %}
{% set times = '' if get_setting('exclude_purchased') else ' * (row_count + 1)' %}
{% set history_sources = {'also_bought': 1} %}
{% do history_sources.update({'bought_next': 1}) if uses_sequences(parameters) %}
{% do history_sources.update({'buy_again': 1}) if not get_setting('exclude_purchased') %}

with earlier_purchases as (
    select * from {{ sampled_purchases }} as sampled_purchases
    where row_count > 0 and history_rank <= {{ parameters.history_size }}
),

history_weights as (
    {{ select_history_weights('earlier_purchases', history_sources, parameters) }}
),

history_votes as (
    select * from {{ unpivot_sources('history_weights', history_sources, ['purchaser_key', 'item_key'], ['weight']) }} as history_votes
),

-- The links were learned from all purchases, the held-out ones included. So each link between two of a user's items is
-- weakened to what it would be without that user. It is dropped if it then misses the privacy rule or the cut.
own_links as (
    select
        bought.purchaser_key,
        neighbors.item_key,
        neighbors.source_key,
        neighbors.recommended_key,
        neighbors.cut_ratio,
        bought.pair_weight * recommended.pair_weight as own_weight,
        bought.sequence_position - recommended.sequence_position as position_gap
    from earlier_purchases as bought
    inner join {{ neighbors }} as neighbors on bought.item_key = neighbors.item_key
    inner join {{ sampled_purchases }} as recommended
        on bought.purchaser_key = recommended.purchaser_key and neighbors.recommended_key = recommended.item_key
    where
        neighbors.link_rank <= {{ parameters.neighbors }} and (neighbors.is_by_tags = 0 or neighbors.source_key = {{ keys.bought_next }})
        and {{ 'recommended.is_target = 1' if get_setting('exclude_purchased') else 'true' }}
),

weakened_links as (
    select
        own_links.*,
        case
            when pairs.both_count <= {{ get_setting('min_both_purchasers') }} then 0
            else (1 - case
                {%- if weight_name and uses_sequences(parameters) %}
                when own_links.source_key = {{ keys.bought_next }}
                    then
                        floor(own_links.own_weight * {{ compute_sequence_weight('own_links.position_gap') }} * 4294967296 + 0.5)
                        / case
                            when own_links.item_key = pairs.target_key then pairs.{{ weight_name }}_forward_sum
                            else pairs.{{ weight_name }}_backward_sum
                        end
                {%- endif %}
                when true then floor(own_links.own_weight * 4294967296 + 0.5) / {{ 'pairs.' ~ weight_name ~ '_sum' if weight_name else 1 }}
            end)
            * (pairs.both_count - 1) / (pairs.both_count - 1 + {{ shrinkage }}) * (pairs.both_count + {{ shrinkage }}) / pairs.both_count
        end as remaining_ratio
    from own_links
    inner join {{ ref('int_also_bought__item_pairs') }} as pairs
        on
            pairs.target_key = least(own_links.item_key, own_links.recommended_key)
            and pairs.counter_key = greatest(own_links.item_key, own_links.recommended_key)
),

-- Popularity without the held-out purchases.
earlier_sales as (
    select
        popularity.item_key,
        {{ as_bigint('popularity.fixed_popular - coalesce(held_out.fixed_popular, 0)') }} as fixed_popular,
        {{ as_bigint('popularity.fixed_trending - coalesce(held_out.fixed_trending, 0)') }} as fixed_trending
    from {{ ref('int_also_bought__popularity') }} as popularity
    left join (
        select
            item_key,
            {{ sum_binary_fixed(as_double(compute_long_decay('purchase_age_days', parameters)) ~ times, 24) }} as fixed_popular,
            {{ sum_binary_fixed(as_double(compute_short_decay('purchase_age_days', parameters)) ~ times, 24) }} as fixed_trending
        from {{ sampled_purchases }} as sampled_purchases
        where is_target = 1
        group by item_key
    ) as held_out on popularity.item_key = held_out.item_key
),

earlier_popularity as (
    select
        {%- for name in ['popular', 'trending'] %}
        {{ to_fixed_point('fixed_' ~ name ~ ' / greatest(' ~ as_double('sum(fixed_' ~ name ~ ') over ()') ~ ', 1)') }} as {{ name }},
        row_number() over (order by fixed_{{ name }} desc, item_key asc) as {{ name }}_rank,
        {%- endfor %}
        item_key
    from earlier_sales
),

users as (
    select
        purchaser_key,
        max(item_count) as item_count,
        {{ as_integer('sum(is_target)') }} as target_count
    from {{ sampled_purchases }} as sampled_purchases
    group by purchaser_key
),

source_scores as (
    select
        history_votes.purchaser_key,
        history_votes.source_key,
        neighbors.recommended_key,
        {{ as_bigint('sum(floor(history_votes.weight * neighbors.fixed_weight * case
            when weakened_links.remaining_ratio is null then 1
            when weakened_links.remaining_ratio >= weakened_links.cut_ratio then weakened_links.remaining_ratio
            else 0
        end + 0.5))') }} as fixed_score
    from history_votes
    inner join {{ neighbors }} as neighbors
        on history_votes.item_key = neighbors.item_key and history_votes.source_key = neighbors.source_key
    left join weakened_links
        on
            history_votes.purchaser_key = weakened_links.purchaser_key and history_votes.item_key = weakened_links.item_key
            and history_votes.source_key = weakened_links.source_key and neighbors.recommended_key = weakened_links.recommended_key
    where neighbors.link_rank <= {{ parameters.neighbors }}
    group by history_votes.purchaser_key, history_votes.source_key, neighbors.recommended_key
    union all
    select
        history_votes.purchaser_key,
        history_votes.source_key,
        history_votes.item_key as recommended_key,
        {{ to_fixed_point('history_votes.weight') }} as fixed_score
    from history_votes
    inner join earlier_popularity on history_votes.item_key = earlier_popularity.item_key
    where history_votes.source_key = {{ keys.buy_again }}
    {%- for name in ['popular', 'trending'] if name == 'popular' or has_decay(parameters) %}
    union all
    select
        users.purchaser_key,
        {{ keys[name] }} as source_key,
        top_items.item_key as recommended_key,
        top_items.{{ name }} as fixed_score
    from users
    inner join (
        {{ get_dialect_entry('select_lookup') }} * from earlier_popularity
        where earlier_popularity.{{ name }}_rank <= (select 20 + max(all_users.item_count) from users as all_users)
    ) as top_items on top_items.{{ name }}_rank <= 20 + users.item_count
    {%- endfor %}
),

ranked_scores as (
    select
        source_scores.*,
        coalesce(sampled_purchases.is_target, 0) as is_target,
        row_number() over (
            partition by source_scores.purchaser_key, source_scores.source_key
            order by source_scores.fixed_score desc, source_scores.recommended_key asc
        ) as source_rank
    from source_scores
    left join {{ sampled_purchases }} as sampled_purchases
        on source_scores.purchaser_key = sampled_purchases.purchaser_key and source_scores.recommended_key = sampled_purchases.item_key
    where
        source_scores.fixed_score > 0
        and {{ 'coalesce(sampled_purchases.is_target, 1) = 1' if get_setting('exclude_purchased') else 'true' }}
),

-- A candidate is among the first 20 of some source.
candidates as (
    select
        purchaser_key,
        recommended_key,
        {%- for name in ['also_bought', 'bought_next', 'buy_again'] %}
        max(case when source_key = {{ keys[name] }} then fixed_score else 0 end) as {{ name }},
        {%- endfor %}
        max(is_target) as is_target
    from ranked_scores
    group by purchaser_key, recommended_key
    having min(source_rank) <= 20
)

select
    candidates.purchaser_key,
    candidates.recommended_key,
    candidates.also_bought,
    candidates.bought_next,
    candidates.buy_again,
    coalesce(earlier_popularity.popular, 0) as popular,
    coalesce(earlier_popularity.trending, 0) as trending,
    candidates.is_target,
    users.target_count
from candidates
inner join users on candidates.purchaser_key = users.purchaser_key
left join earlier_popularity on candidates.recommended_key = earlier_popularity.item_key
