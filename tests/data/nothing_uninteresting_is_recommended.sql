{{ config(enabled=has_input('uninterested')) }}
{# Under --empty a ref() carries an alias, which would collide with these. render() leaves it out. #}

{% for name in get_list_names() if name in ['user_recommendations', 'buy_again', 'predicted_ratings'] %}
select '{{ name }}' as table_name
from ({{ select_current_rows('uninterested', ref('stg_also_bought__uninterested').render(), ref('int_also_bought__variants').render() if has_input('items')) }}) as marks
inner join {{ ref('also_bought', name).render() }} as lists
    on marks.user_id = lists.user_id and marks.product_id = lists.{{ 'recommended_' if name == 'user_recommendations' }}item_id
where marks.outcome = 'used'
{{ 'union all' if not loop.last }}
{% endfor %}
