{# A product must not itself be a variant, as it is in a loop or a very long chain of parents. #}
{% macro validate_variants(relation, name) %}
    {% set row = also_bought.query_first_row(relation ~ ' as variant', 'variant.item_id',
        'inner join ' ~ relation ~ ' as product on variant.product_id = product.item_id where product.product_id <> product.item_id limit 1') %}
    {% if row %}
        {% do also_bought.raise_error('in also_bought_items, the parents of ' ~ row.item_id
            ~ ' form a loop, or a chain of more than three. Make parent_id name the product itself.') %}
    {% endif %}
{% endmacro %}
