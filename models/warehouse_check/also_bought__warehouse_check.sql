{{ configure_model(materialized='also_bought_warehouse_check', enabled=is_warehouse_check()) }}

-- Runs after every other model. Its materialization compares their rows with the expected ones, then drops them.
-- depends_on: {{ ref('also_bought', 'also_bought__express') }}
-- depends_on: {{ ref('also_bought', 'score_distribution') }}
select built_at
from {{ ref('also_bought', 'build_info') }} as build_info
