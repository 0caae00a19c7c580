{# dbt --quiet run-operation report > report.html prints one self-contained page about the last build. It holds no user id. #}
{% macro report() %}
    {% do also_bought.adopt_last_build() %}
    {% set build = also_bought.get_last_build() %}
    {% set sections = [
        also_bought.render_report_figures(build),
        also_bought.render_report_warnings(also_bought.fetch_report_warnings()),
        also_bought.render_report_blend(also_bought.fetch_first_row('select * from ' ~ also_bought.get_stored_relation('int_also_bought__blend_weights')))
            if also_bought.get_setting('user_recommendations') else '',
        also_bought.render_report_charts(also_bought.fetch_reason_counts(), also_bought.fetch_score_buckets()),
        also_bought.render_report_samples(also_bought.fetch_sample_lists()),
    ] %}
    {% do print(also_bought.render_report_page(build, sections)) %}
{% endmacro %}
