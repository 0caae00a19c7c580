{{ config(enabled=has_input('sales') and get_setting('exclude_purchased') and get_setting('user_recommendations')) }}
{# Under --empty a ref() carries an alias, which would collide with these. render() leaves it out. #}

select
    lists.user_id,
    lists.recommended_item_id
from {{ ref('also_bought', 'user_recommendations').render() }} as lists
inner join {{ ref('int_also_bought__net_purchases').render() }} as sales
    on lists.user_id = sales.user_id and lists.recommended_item_id = sales.item_id
