{# A test on a row of int_also_bought__rule_effects. With no store_id, it is the rules of all stores.
   With no item_key, it is the rules of all lists. #}
{% macro match_rule_effect(recommended_key, item_key=none, store_id=none) -%}
    effects.recommended_key = {{ recommended_key }} and effects.item_key = {{ item_key or 0 }}
    and effects.store_id {{ '= ' ~ store_id if store_id else 'is null' }}
{%- endmacro %}


{% macro is_link_blocked(rule_effects, item_key, recommended_key, store_id=none) -%}
    exists (
        select 1 from {{ rule_effects }} as effects
        where effects.is_blocked = 1 and {{ also_bought.match_rule_effect(recommended_key, item_key, store_id) }}
    )
{%- endmacro %}


{# The product of the boosts of a recommended item, or '1'. item_keys: the lists whose rules apply, where none is all lists. #}
{% macro get_boost(rule_effects, recommended_key, item_keys=[none], store_id=none) %}
    {% set factors = [] %}
    {% for item_key in item_keys if rule_effects and also_bought.has_rows(
        rule_effects, 'boost <> 1 and item_key ' ~ ('> 0' if item_key else '= 0') ~ ' and store_id is ' ~ ('not null' if store_id else 'null')
    ) %}
        {% do factors.append('coalesce((select max(effects.boost) from ' ~ rule_effects ~ ' as effects where '
            ~ also_bought.match_rule_effect(recommended_key, item_key, store_id) ~ '), 1)') %}
    {% endfor %}
    {{ return('(' ~ factors | join(' * ') ~ ')' if factors else '1') }}
{% endmacro %}


{% macro apply_boost(fixed_score, boost) %}
    {{ return(fixed_score if boost == '1' else also_bought.round_to_bigint('(' ~ fixed_score ~ ') * ' ~ boost)) }}
{% endmacro %}


{# A bound on what a boost of all lists and a boost of one list multiply a score by. #}
{% macro get_max_boost(rule_effects) %}
    {% set max_boost = also_bought.query_first_row(rule_effects, 'max(boost) as max_boost').get('max_boost') if rule_effects %}
    {{ return([max_boost or 1, 1] | max ** 2) }}
{% endmacro %}


{# (list columns, recommended_key, pin_rank): each list's pins. Of several pins of one item, the smallest rank counts. #}
{% macro select_pins(list_keys, key, rule_effects) -%}
    {%- set keys = also_bought.get_key_columns(key) -%}
    select {{ keys | join(', ') }}, recommended_key, min(pin_rank) as pin_rank
    from (
        {%- for item_key in ['0'] + (['list_keys.item_key'] if key == 'item_key' else []) %}
        {{ 'union all' if not loop.first }}
        select {{ also_bought.qualify_columns('list_keys', keys) }}, effects.recommended_key, effects.pin_rank
        from {{ list_keys }} as list_keys
        inner join {{ rule_effects }} as effects on effects.item_key = {{ item_key }}
        where effects.pin_rank is not null
            {%- if also_bought.is_by_store() %}
            and (effects.store_id is null or effects.store_id = list_keys.store_id)
            {%- endif %}
            {%- if key == 'item_key' %}
            and effects.recommended_key <> list_keys.item_key
            {%- endif %}
        {%- endfor %}
    ) as pin_rules
    group by {{ keys | join(', ') }}, recommended_key
{%- endmacro %}
