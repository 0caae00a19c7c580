{# With several slices in a query, one slice's serial steps overlap the next one's work. #}
{% macro duckdb__get_dialect() %}
    {{ return({
        'reads_files': true,
        'slice_rows': 2000000,
        'slices_per_query': 2,
        'ranking_cost': 0.125,
        'reuses_ctes': true,
        'try_decimal': 'try_cast({0} as decimal(18, 6))',
        'try_timestamp': 'try_cast({0} as timestamp)',
        'matches': 'regexp_matches({0}, {1})',
        'epoch': 'extract(epoch from {0})',
        'add_seconds': "{0} + ({1}) * interval '1' second",
        'sha256': 'sha256({0})',
        'row_hash': 'cast(hash({0}) >> 32 as bigint)',
    }) }}
{% endmacro %}


{# Without the database name, a view still works after the file is copied or renamed.
   DuckDB 1.x needs the name where the schema has the same one. #}
{% macro duckdb__render_view_source(relation) %}
    {{ return(relation.include(database=relation.database | lower == relation.schema | lower)) }}
{% endmacro %}
