{{ configure_model(enabled=has_input('rules')) }}
-- noqa: disable=LT02
{% set variants = ref('int_also_bought__variants') if has_input('items') %}

-- A rule that names a variant is about its product.
select
    rules.action,
    {%- for column in ['item_id', 'recommended_item_id'] %}
    {{ 'coalesce(' ~ column ~ '_variants.product_id, rules.' ~ column ~ ')' if variants else 'rules.' ~ column }} as {{ column }},
    rules.{{ column }} as given_{{ column }},
    {%- endfor %}
    rules.store_id,
    {{ as_double('coalesce(rules.value, 1)') }} as value
from {{ ref('stg_also_bought__rules') }} as rules
{%- for column in ['item_id', 'recommended_item_id'] if variants %}
left join {{ variants }} as {{ column }}_variants on rules.{{ column }} = {{ column }}_variants.item_id
{%- endfor %}
where rules.dropped_as is null
