{# When this dbt command started, in UTC. #}
{% macro render_run_timestamp(hours_later=0) -%}
    {%- set time = run_started_at + modules.datetime.timedelta(hours=hours_later) -%}
    {{ also_bought.as_timestamp(also_bought.quote_literal(time.strftime('%Y-%m-%d %H:%M:%S'))) }}
{%- endmacro %}


{# Days before the reference time in int_also_bought__sales_summary, and 0 after it. An undated row has the early time. #}
{% macro compute_age_days(occurred_at, sales_summary) -%}
    {%- set summary = also_bought.get_scalars(sales_summary, ['reference_second', 'early_second']) -%}
    {%- if summary.reference_second == 0 and summary.early_second == 0 -%}
        {{ also_bought.as_double(0) }}
    {%- else -%}
        greatest(0, {{ summary.reference_second }} - coalesce({{ also_bought.to_epoch_seconds(occurred_at) }}, {{ summary.early_second }})) / 86400
    {%- endif -%}
{%- endmacro %}


{% macro has_decay(parameters) %}
    {{ return(parameters.half_life_days != 0 and parameters.max_age_days != 0) }}
{% endmacro %}


{# Halves with every half-life, down to a floor that keeps the oldest purchases from rounding to 0. #}
{% macro compute_decay(age_days, parameters, half_life_days=none) -%}
    {%- if also_bought.has_decay(parameters) -%}
        power({{ also_bought.as_double(0.5) }}, least(coalesce({{ age_days }} / nullif({{ half_life_days or parameters.half_life_days }}, 0), 0), 10))
    {%- else -%}
        1
    {%- endif -%}
{%- endmacro %}


{% macro is_in_window(age_days) -%}
    {%- set days = also_bought.get_setting('window_days') -%}
    {{ age_days ~ ' <= ' ~ days if days else 'true' }}
{%- endmacro %}
