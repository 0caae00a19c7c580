{# The rules stage of every list: the rows of `candidates` whose recommended_key may be listed. It comes before the cut.

   items:           drops unavailable items.
   item_categories: applies also_bought_category_rule between item_key and recommended_key.
   exclusions:      [(relation, key column)]. Drops a candidate for whose key the relation has that item_key.
   batch_key:       the key column by which the model is batched, if an exclusion has it too.
   rule_effects:    drops blocked links from item_key: those of all stores or, with store_items, of the candidate's store.
   store_items:     drops what the candidate's store does not offer. #}
{% macro select_eligible(candidates, items=none, item_categories=none, exclusions=[], batch_key=none, rule_effects=none, store_items=none) -%}
    {%- set category_rule = also_bought.get_setting('category_rule') if item_categories else 'any' -%}
    select candidates.*
    from {{ candidates }} as candidates
    where true
    {%- if items and also_bought.has_rows(items, 'is_available = 0') %}
        and candidates.recommended_key in (select available.item_key from {{ items }} as available where available.is_available = 1)
    {%- endif %}
    {%- if category_rule != 'any' %}
        and {{ 'not ' if category_rule == 'different' }}exists (
            select 1
            from {{ item_categories }} as item_category
            inner join {{ item_categories }} as recommended_category on item_category.category_id = recommended_category.category_id
            where item_category.item_key = candidates.item_key and recommended_category.item_key = candidates.recommended_key
        )
    {%- endif %}
    {%- if store_items %}
        and exists (
            select 1 from {{ store_items }} as offers
            where offers.store_id = candidates.store_id and offers.item_key = candidates.recommended_key and offers.is_offered = 1
        )
    {%- endif %}
    {%- if rule_effects %}
        and not {{ also_bought.is_link_blocked(
            rule_effects, 'candidates.item_key', 'candidates.recommended_key', 'candidates.store_id' if store_items
        ) }}
    {%- endif %}
    {%- for relation, key in exclusions if relation %}
        and not exists (
            select 1 from {{ relation }} as exclusion
            where exclusion.{{ key }} = candidates.{{ key }} and exclusion.item_key = candidates.recommended_key
            {%- if key == batch_key %}
                and exclusion.{{ key }} {{ also_bought.build_batch_predicate() }}
            {%- endif %}
        )
    {%- endfor %}
{%- endmacro %}


{# (purchaser_key, recommended_key): what the users in `batch` may not be recommended. An item may occur twice. #}
{% macro select_excluded_items(purchases, uninterested, batch) -%}
    select purchaser_key, item_key as recommended_key
    from {{ purchases }} as purchases
    where purchaser_key {{ batch }} and {{ 'true' if also_bought.get_setting('exclude_purchased') else 'false' }}
    {%- if uninterested %}
    union all
    select purchaser_key, item_key as recommended_key
    from {{ uninterested }} as marks
    where purchaser_key {{ batch }}
    {%- endif %}
{%- endmacro %}
