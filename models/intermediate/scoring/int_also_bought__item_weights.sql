{{ configure_model(key=['item_key']) }}
{% set weight = get_pair_weight_name(get_parameters(ref('int_also_bought__parameters'))) %}

select
    item_key,
    {{ from_binary_fixed(sum_binary_fixed(weight ~ ' * ' ~ weight if weight else 0)) }} as own_weight
from {{ ref('int_also_bought__purchases') }} as purchases
where forms_pairs = 1 and {{ 'true' if get_similarity().is_walk else 'false' }}
group by item_key
