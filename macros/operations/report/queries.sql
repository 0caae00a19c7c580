{# A shared account's subject is a user id, so subjects are read for items only. #}
{% macro fetch_report_warnings() %}
    {% set query %}
        select warning_type, case when warning_type in ('suspected_non_product', 'dead_stock', 'unmatched_rule') then subject_id end as item_id, message
        from {{ also_bought.get_stored_relation('data_warnings') }}
        order by warning_type desc, message
    {% endset %}
    {{ return(run_query(query).rows) }}
{% endmacro %}


{# {list name: rows of (reason, row_count)}. #}
{% macro fetch_reason_counts() %}
    {% set counts = {} %}
    {% for name in also_bought.get_list_names() if name in ['item_recommendations', 'user_recommendations'] %}
        {% do counts.update({name: run_query('select reason, count(*) as row_count from ' ~ also_bought.get_stored_relation(name)
            ~ ' group by reason order by row_count desc, reason').rows}) %}
    {% endfor %}
    {{ return(counts) }}
{% endmacro %}


{# The pairs of item_similarity_score in each bucket from 0 to 1. #}
{% macro fetch_score_buckets() %}
    {% set counts = {} %}
    {% for row in run_query('select ' ~ also_bought.round_to_bigint('bucket * 10') ~ ' as tenth, pair_count from '
        ~ also_bought.get_stored_relation('score_distribution') ~ " where score_name = 'item_similarity_score'").rows %}
        {% do counts.update({row[0] | int: row[1] | int}) %}
    {% endfor %}
    {% set buckets = [] %}
    {% for tenth in range(11) %}
        {% do buckets.append(('%.1f' | format(tenth / 10), counts.get(tenth, 0))) %}
    {% endfor %}
    {{ return(buckets) }}
{% endmacro %}


{# The first rows of the lists of up to `sample_size` items from each tier of sales: the top tenth, the rest of the upper
   half, and the lower half. The bestsellers are the first of their tier; the others are spread evenly over each tier. #}
{% macro fetch_sample_lists(sample_size=60, row_count=5) %}
    {% set items = also_bought.get_stored_relation('int_also_bought__items') %}
    {% set lists = also_bought.get_stored_relation('item_recommendations') %}
    {% if also_bought.is_by_store() %}
        {% set lists = '(' ~ also_bought.select_main_store_lists(lists, 'item_id', also_bought.get_stored_relation('int_also_bought__store_items')) ~ ')' %}
    {% endif %}
    {% set query %}
        with ranked_items as (
            select
                item_id, name, purchasers,
                row_number() over (order by purchasers desc, item_key) as sales_rank,
                count(*) over () as item_count
            from {{ items }} as items
            where purchasers > 0 and is_available = 1
        ),

        tiered_items as (
            select
                ranked_items.*,
                case when 10 * (sales_rank - 1) < item_count then 1 when 2 * (sales_rank - 1) < item_count then 2 else 3 end as tier
            from ranked_items
        ),

        sampled_items as (
            select
                tiered_items.*,
                row_number() over (partition by tier order by sales_rank) - 1 as tier_index,
                {{ also_bought.as_bigint('ceil(' ~ also_bought.as_double('count(*) over (partition by tier)') ~ ' / ' ~ sample_size ~ ')') }} as stride
            from tiered_items
        )

        select
            sampled_items.tier,
            sampled_items.sales_rank,
            {{ also_bought.id_to_text('sampled_items.item_id') }} as item_id,
            sampled_items.name,
            sampled_items.purchasers,
            {{ also_bought.id_to_text('lists.recommended_item_id') }} as recommended_item_id,
            recommended.name as recommended_name,
            lists.reason
        from sampled_items
        inner join {{ lists }} as lists on sampled_items.item_id = lists.item_id
        inner join {{ items }} as recommended on lists.recommended_item_id = recommended.item_id
        where lists.recommendation_rank <= {{ row_count }}
            and case when tier = 1 then tier_index < {{ sample_size }} else mod(tier_index, stride) = 0 end
        order by sampled_items.sales_rank, lists.recommendation_rank
    {% endset %}
    {% set samples = [] %}
    {% for tier, sales_rank, item_id, name, purchasers, recommended_id, recommended_name, reason in run_query(query).rows %}
        {% if not samples or samples[-1].sales_rank != sales_rank %}
            {% do samples.append({'tier': tier | int, 'sales_rank': sales_rank, 'id': item_id, 'name': name, 'purchasers': purchasers | int, 'rows': []}) %}
        {% endif %}
        {% do samples[-1].rows.append({'id': recommended_id, 'name': recommended_name, 'reason': reason}) %}
    {% endfor %}
    {{ return(samples) }}
{% endmacro %}
