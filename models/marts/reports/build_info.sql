{{ configure_model(role='build_end') }}
{% set parameters = ref('int_also_bought__parameters') %}
-- Built last, so that built_at means that every output is in place.
{%- for name in get_list_names() + ['item_similarity_normalized_score', 'data_warnings', 'int_also_bought__fingerprints'] %}
-- depends_on: {{ ref('also_bought', name) }}
{%- endfor %}

select
    {{ render_run_timestamp() }} as built_at,
    {{ as_timestamp('null') }} as express_at,
    sales_summary.newest_at as newest_purchase_at,
    sales_summary.input_rows,
    parameters.purchases,
    parameters.users,
    parameters.paired_items as items,
    (
        select {{ as_bigint('coalesce(sum(buckets.pair_count), 0)') }}
        from {{ ref('also_bought', 'score_distribution') }} as buckets
        where buckets.score_name = 'item_similarity_score'
    ) as pairs,
    {{ 1 if is_demo() else 0 }} as is_demo,
    {{ as_text(quote_literal(tojson(get_input_vars()))) }} as inputs,
    {{ render_settings_json() }} as settings,
    '{{ get_setup_hash() }}' as setup_hash
from {{ ref('int_also_bought__sales_summary') }} as sales_summary
cross join {{ parameters }} as parameters
cross join {{ ref('int_also_bought__blend_weights') }} as weights
