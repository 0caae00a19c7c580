{{ config(enabled=has_input('sales')) }}
{% set cart = parse_ids('cart', var('cart', ['tent', 'camp-stove'])) %}
{% set store = var('store', '') %}

{{ select_cart_list(
    cart, filter_by_store(ref('also_bought', 'item_neighbors'), store), filter_by_store(ref('also_bought', 'popular_items'), store)
) }}
