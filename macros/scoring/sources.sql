{# The sources of a user's score, with the key that stands for each in the internal tables. Ties go to the smaller key. #}
{% macro get_source_keys() %}
    {{ return({'also_bought': 1, 'bought_next': 2, 'popular': 3, 'trending': 4, 'buy_again': 5}) }}
{% endmacro %}


{% macro get_link_sources() %}
    {{ return(['also_bought', 'bought_next']) }}
{% endmacro %}


{# Whether user lists are a weighted sum of sources. Every other formula has the one source also_bought. #}
{% macro is_blended() %}
    {{ return(also_bought.get_setting('similarity') == 'rp3beta' and also_bought.get_setting('aggregation') == 'sum') }}
{% endmacro %}


{% macro is_fitted() %}
    {{ return(also_bought.is_blended() and not also_bought.get_setting('blend_weights')) }}
{% endmacro %}


{% macro allows_sequences() %}
    {% set pinned = also_bought.get_setting('blend_weights') %}
    {{ return(also_bought.is_blended() and (not pinned or pinned.bought_next > 0)) }}
{% endmacro %}


{# Whether the build learns bought_next links. #}
{% macro uses_sequences(parameters) %}
    {{ return(parameters.max_age_days != 0 and also_bought.allows_sequences()) }}
{% endmacro %}


{# Whether the purchases and pairs have the columns for bought_next. It depends on no data, so that compiled SQL fits
   the stored tables. In an evaluation, all candidates share one self-join that has them. #}
{% macro has_sequence_columns() %}
    {{ return(also_bought.allows_sequences() or 'weights' in also_bought.get_replay_state()) }}
{% endmacro %}


{# `expression`, or without dates null, which takes no space. #}
{% macro null_if_undated(expression, parameters) -%}
    {{ 'null' if parameters.max_age_days == 0 else 'case when ' ~ parameters.max_age_days ~ ' > 0 then ' ~ expression ~ ' end' }}
{%- endmacro %}


{# For each source, a condition in SQL: whether the data and the settings allow it a weight. #}
{% macro get_source_conditions(parameters) %}
    {% set is_dated = parameters.max_age_days ~ ' > 0' %}
    {# With stores, popularity is each store's own, and enters through the fallback rows. #}
    {% set allows_any_item = also_bought.get_setting('category_rule') == 'any' and not also_bought.is_by_store() %}
    {{ return({
        'also_bought': 'true',
        'bought_next': is_dated,
        'popular': 'true' if allows_any_item else 'false',
        'trending': is_dated if allows_any_item else 'false',
        'buy_again': 'false' if also_bought.get_setting('exclude_purchased') else 'true',
    }) }}
{% endmacro %}


{# {source: its weight as SQL} from int_also_bought__blend_weights. A source that is known to weigh 0 is left out. #}
{% macro get_blend_weights(relation) %}
    {% set names = also_bought.get_source_keys() | list if also_bought.is_blended() else ['also_bought'] %}
    {% set values = also_bought.get_scalars(relation, names) %}
    {% set weights = {} %}
    {% for name in names if values[name] != 0 %}
        {% do weights.update({name: values[name]}) %}
    {% endfor %}
    {{ return(weights) }}
{% endmacro %}


{# The `reason` of a scored row. #}
{% macro get_source_reason(source_key, is_by_tags) -%}
    case
        {%- for name, key in also_bought.get_source_keys().items() if name != 'also_bought' %}
        when {{ source_key }} = {{ key }} then '{{ name }}'
        {%- endfor %}
        else {{ also_bought.get_link_reason(is_by_tags) }}
    end
{%- endmacro %}


{# What one purchaser's two purchases add to the bought_next link from the first to the second.
   position_gap: the first's sequence_position less the second's. It is twice their distance, and positive if the second is later. #}
{% macro compute_sequence_weight(position_gap) -%}
    case
        when {{ position_gap }} = 0 then {{ also_bought.as_double(0.5) }}
        when {{ position_gap }} between 1 and 20 then sqrt({{ also_bought.as_double(2) }} / ({{ position_gap }}))
        when {{ position_gap }} between -20 and -1 then {{ also_bought.as_double(0.15) }} * sqrt({{ also_bought.as_double(-2) }} / ({{ position_gap }}))
        else 0
    end
{%- endmacro %}


{# The decay of the sources that stand for lasting taste: four times as slow as the links'. #}
{% macro compute_long_decay(age_days, parameters) -%}
    {{ also_bought.compute_decay(age_days, parameters, '4 * ' ~ also_bought.as_double(parameters.half_life_days)) }}
{%- endmacro %}


{# The decay of `trending`: eight times as fast, with a half-life of at least 3 days. #}
{% macro compute_short_decay(age_days, parameters) -%}
    {%- set half_life = also_bought.as_double(parameters.half_life_days) -%}
    {{ also_bought.compute_decay(age_days, parameters, 'greatest(' ~ half_life ~ ' / 8, least(' ~ half_life ~ ', 3))') }}
{%- endmacro %}
