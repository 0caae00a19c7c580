{{ configure_model(role='build_start', validate='validate_inputs') }}
{{ check_configuration() }}

-- The first model of a build. It validates every input before any table is replaced.
{%- for name in get_input_names() %}
{{ 'union all' if not loop.first }}
{%- do render_input_var(name) %}
select {{ as_text(quote_literal(name)) }} as input_name
{%- endfor %}
