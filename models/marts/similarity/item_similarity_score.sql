{{ configure_model(materialized='also_bought_view') }}

-- Step 3: the share of those purchasers who bought both.
select
    target_item_id,
    counter_item_id,
    both_purchasers,
    all_purchasers,
    {{ as_double('both_purchasers') }} / all_purchasers as similarity_score
from {{ render_view_source(ref('also_bought', 'all_purchasers')) }} as pairs
