{{ configure_model(role='express', prepare='run_express', tags=['also_bought_express']) }}
{# run_express() rereads the inputs. #}
{% for name in get_input_names() %}{% do render_input_var(name) %}{% endfor %}

-- Selected without build_info, this model first patches the served lists; see macros/express/.
select
    built_at,
    express_at
from {{ ref('also_bought', 'build_info') }} as build_info
