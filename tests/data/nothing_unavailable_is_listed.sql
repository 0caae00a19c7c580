{{ config(enabled=has_input('items')) }}
{# Under --empty a ref() carries an alias, which would collide with these. render() leaves it out. #}

{% for name, list in get_lists_of_items().items() %}
select '{{ name }}' as table_name
from {{ ref('also_bought', name).render() }} as lists
inner join {{ ref('int_also_bought__items').render() }} as items
    on lists.{{ list.listed_column }} = items.item_id
where items.is_available = 0
{{ 'union all' if not loop.last }}
{% endfor %}
