{{ configure_model(key=['rater_key', 'item_key'], enabled=uses_rating_pairs()) }}
{% set variants = ref('int_also_bought__variants') if has_input('items') %}
{% set center = get_setting('rating_center') %}

with ratings as (
    select
        {{ as_integer('dense_rank() over (order by ratings.user_id)') }} as rater_key,
        ratings.user_id,
        items.item_key,
        -- Whole millionths add up exactly in any order.
        {{ as_double('round(ratings.rating * 1000000.0)') }} as millionths
    from ({{ select_latest_ratings(ref('stg_also_bought__ratings'), variants) }}) as ratings
    inner join {{ ref('int_also_bought__items') }} as items on ratings.product_id = items.item_id
    where ratings.outcome = 'used'
),

centered_ratings as (
    select
        rater_key,
        user_id,
        item_key,
        millionths,
        {%- if center == 'user' %}
        millionths - sum(millionths) over (partition by rater_key) / count(*) over (partition by rater_key) as centered,
        {%- else %}
        millionths - {{ (center * 1000000) | round | int }} as centered,
        {%- endif %}
        case when count(*) over (partition by rater_key) <= {{ get_setting('max_items_per_user') }} then 1 else 0 end
            as forms_pairs
    from ratings
)

select
    rater_key,
    item_key,
    user_id,
    millionths,
    coalesce(centered / nullif(sqrt(sum(centered * centered * forms_pairs) over (partition by item_key)), 0), 0) as weight,
    forms_pairs
from centered_ratings
