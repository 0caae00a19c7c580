{# The value of `also_bought_<name>`. A replay may override it. #}
{% macro get_setting(name) %}
    {% set overrides = also_bought.get_replay_state().get('settings', {}) if execute else {} %}
    {% set value = overrides[name] if name in overrides else also_bought.get_var('also_bought_' ~ name) %}
    {{ return(also_bought.parse_setting(name, value)) }}
{% endmacro %}


{% macro get_derived_setting_names() %}
    {{ return(['alpha', 'beta', 'gamma', 'neighbors', 'half_life_days', 'history_size']) }}
{% endmacro %}


{# The columns of int_also_bought__parameters as SQL (see get_scalars), each overridden by its var if that is set. #}
{% macro get_parameters(relation) %}
    {% set derived_names = also_bought.get_derived_setting_names() %}
    {% set parameters = also_bought.get_scalars(relation, derived_names + [
        'paired_purchasers', 'paired_items', 'paired_purchases', 'pair_rows', 'max_age_days',
    ]) %}
    {% for name in derived_names %}
        {% set value = also_bought.get_setting(name) %}
        {% do parameters.update({name: value} if value is not none else {}) %}
    {% endfor %}
    {{ return(parameters) }}
{% endmacro %}


{# The settings that shape the lists, under their full names. With `parameters`, derived values are filled in. #}
{% macro get_list_settings(parameters={}) %}
    {% set values = {} %}
    {% for name, rule in also_bought.get_setting_definitions().items() if not rule.operational %}
        {% do values.update({'also_bought_' ~ name: parameters[name] if name in parameters else also_bought.get_setting(name)}) %}
    {% endfor %}
    {{ return(values) }}
{% endmacro %}


{# get_list_settings() as a JSON text in SQL, with each derived value taken from the row `parameters`
   and the blend from the row `weights`. #}
{% macro render_settings_json() -%}
    {%- set settings, derived_names = also_bought.get_list_settings(), [] -%}
    {%- for name in also_bought.get_derived_setting_names() if settings['also_bought_' ~ name] is none -%}
        {%- do [settings.pop('also_bought_' ~ name), derived_names.append(name)] -%}
    {%- endfor -%}
    concat(
        '{',
        {%- if also_bought.is_blended() %}
        {%- do settings.pop('also_bought_blend_weights') %}
        '"also_bought_blend_weights": {',
        {%- for name in also_bought.get_source_keys() %}
        '"{{ name }}": ', {{ also_bought.as_text('weights.' ~ name) }}, '{{ '}, ' if loop.last else ', ' }}',
        {%- endfor %}
        {%- endif %}
        {%- for name in derived_names %}
        '"also_bought_{{ name }}": ', {{ also_bought.as_text('parameters.' ~ name) }}, ', ',
        {%- endfor %}
        {{ also_bought.as_text(also_bought.quote_literal(tojson(settings)[1:])) }}
    )
{%- endmacro %}
