{{ configure_model(enabled=get_setting('evaluate'), prepare='run_evaluation') }}
-- Comes after the build, so that a failed evaluation never holds up the served lists.
-- depends_on: {{ ref('also_bought', 'build_info') }}
{%- for name in get_evaluation_input_names() %}
-- depends_on: {{ ref(name) }}
{%- endfor %}

-- This query gives only the columns. The rows come from run_evaluation(), which replays the models from the
-- sales to user_recommendations on the training rows, once for each candidate, and counts the held-out items in each list.
select
    0 as candidate_key,
    {{ as_text('null') }} as candidate,
    {{ as_text('null') }} as settings,
    {{ as_double(0) }} as coverage,
    {{ as_double(0) }} as pair_recall,
    0 as target_count,
    {{ as_double(0) }} as ideal_gain,
    0 as user_count,
    0 as hit_user_count,
    0 as hit_count,
    {{ as_double(0) }} as gain
from {{ ref('int_also_bought__sales_summary') }} as sales_summary
where false
