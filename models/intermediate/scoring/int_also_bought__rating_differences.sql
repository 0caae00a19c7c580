{{ configure_model(key=['item_key', 'recommended_key'], enabled=has_input('ratings') and get_setting('predicted_ratings')) }}

-- How much higher the recommended item is rated, summed over those who rated both.
with pairs as (
    {{- select_directed_pairs(
        ref('int_also_bought__rating_pairs'), '> 0', {'difference_sum': 'difference_sum'}, {'difference_sum': '-difference_sum'},
        min_count=get_setting('min_both_purchasers'),
    ) }}
),

ranked_pairs as (
    select
        pairs.*,
        row_number() over (partition by pairs.item_key order by pairs.both_count desc, pairs.recommended_key asc) as support_rank
    from pairs
)

-- Each item keeps the pairs with most raters, so the predictions grow with the ratings and not with the catalogue.
select
    item_key,
    recommended_key,
    both_count,
    difference_sum
from ranked_pairs
where support_rank <= {{ [100, 5 * get_setting('list_size')] | max }}
