{# 1 if users are paired with fewer joined rows through pairs of items than through items alone, else 0, as SQL (see
   get_scalars). Both give the same lists. Raises an error, before anything is stored, if even the pairs join too many. #}
{% macro is_cheaper_through_item_pairs(items, pairs, parameters) %}
    {% set paired_items = '(select * from ' ~ items ~ ' where paired_purchasers <= ' ~ also_bought.get_setting('max_items_per_user') ~ ')' %}
    {% set costs -%}
        (
            select
                (select coalesce(sum({{ also_bought.as_double('paired_purchasers') }} * paired_purchasers), 0) from {{ paired_items }} as items) as item_cost,
                coalesce(sum({{ also_bought.as_double('both_count') }} * (both_count - 1)), 0) as joined_rows,
                {#- To store a row costs about as much as to join five. #}
                5 * coalesce(sum(both_count), 0) + {{ parameters.pair_rows }}
                + {{ also_bought.as_double(parameters.paired_purchases) }} * {{ also_bought.get_setting('list_size') }} as setup_cost
            from {{ pairs }} as pairs
            inner join {{ paired_items }} as target on pairs.target_key = target.item_key
            inner join {{ paired_items }} as counter on pairs.counter_key = counter.item_key
            where both_count >= 2
        ) as costs
    {%- endset %}
    {% set plan = also_bought.get_scalars(costs, {
        'is_cheaper': 'case when joined_rows + setup_cost < item_cost then 1 else 0 end', 'joined_rows': 'joined_rows',
    }) %}
    {% if plan.is_cheaper == 1 %}
        {% do also_bought.check_user_pairs(plan.joined_rows) %}
    {% endif %}
    {{ return(plan.is_cheaper) }}
{% endmacro %}


{# Users are joined in both directions, and also_bought_max_pairs counts one. #}
{% macro check_user_pairs(joined_rows) %}
    {% do also_bought.check_pair_rows((joined_rows or 0) // 2, 'users by their items') %}
{% endmacro %}


{# The batches of similar_users. Raises an error past also_bought_max_pairs. #}
{% macro build_user_pair_batch_predicate(members, purchasers) %}
    {% set size = also_bought.query_first_row(
        '(select count(*) as member_count, sum(is_candidate) as candidate_count from ' ~ members ~ ' group by group_key) as group_sizes',
        'sum(' ~ also_bought.as_double('candidate_count') ~ ' * (member_count - 1)) as joined_rows, sum(member_count) as member_rows',
    ) %}
    {% do also_bought.check_user_pairs(size.joined_rows) %}
    {{ return(also_bought.build_batch_predicate(also_bought.count_rows(purchasers), size.joined_rows, 2 * (size.member_rows or 0))) }}
{% endmacro %}


{# The batches of predicted_ratings. #}
{% macro build_rater_batch_predicate(ratings, differences) %}
    {% set size = also_bought.query_first_row(
        ratings ~ ' as ratings inner join (select item_key, count(*) as link_count from ' ~ differences
            ~ ' group by item_key) as degrees on ratings.item_key = degrees.item_key',
        also_bought.as_double('sum(link_count)') ~ ' as joined_rows, max(rater_key) as max_key',
    ) %}
    {% do also_bought.check_pair_rows(size.joined_rows, 'raters with the items to predict') %}
    {{ return(also_bought.build_batch_predicate(size.max_key, size.joined_rows, also_bought.count_rows(differences))) }}
{% endmacro %}
