{# Whatever a rank depends on is summed as integers, since floating-point sums vary with row order. #}
{% macro round_to_bigint(expression) -%}
    {{ also_bought.as_bigint('floor(' ~ expression ~ ' + 0.5)') }}
{%- endmacro %}


{# Scores are ranked in billionths. #}
{% macro to_fixed_point(score) -%}
    {{ also_bought.round_to_bigint('(' ~ score ~ ') * 1e9') }}
{%- endmacro %}


{% macro from_fixed_point(fixed_score) -%}
    {{ also_bought.as_double(fixed_score) }} / 1e9
{%- endmacro %}


{# To twelve decimals, which hides the order of summation in a mean. #}
{% macro round_statistic(expression) -%}
    floor({{ expression }} * 1e12 + 0.5) / 1e12
{%- endmacro %}


{# A sum in units of 2^-bits. Terms of unit vectors are small, so they can afford 44 bits.
   Integers add up exactly as doubles, to 2^53, and faster than in the engines' wide integers. #}
{% macro sum_binary_fixed(expression, bits=32) -%}
    {{ also_bought.as_bigint('sum(floor(' ~ expression ~ ' * ' ~ 2 ** bits ~ ' + 0.5))') }}
{%- endmacro %}


{% macro from_binary_fixed(column, bits=32) -%}
    ({{ also_bought.as_double(column) }} / {{ 2 ** bits }})
{%- endmacro %}


{# The bits that a key needs, if a score and a key within these bounds fit side by side in one bigint. Else none. #}
{% macro get_packed_key_bits(max_fixed_score, max_key) %}
    {% if max_fixed_score is number and max_key %}
        {% for bits in range(1, 32) if max_key < 2 ** bits %}
            {{ return(bits if max_fixed_score + 2 < 2 ** (63 - bits) else none) }}
        {% endfor %}
    {% endif %}
    {{ return(none) }}
{% endmacro %}
