{# One candidate's rows of int_also_bought__candidate_hits. The ideal list starts with as many targets as it has room for. #}
{% macro select_candidate_hits(candidate_key, name, settings, pair_recall, lists, targets, item_count) -%}
    select
        {{ candidate_key }} as candidate_key,
        {{ also_bought.as_text(also_bought.quote_literal(name)) }} as candidate,
        {{ also_bought.as_text(also_bought.quote_literal(settings)) }} as settings,
        (select {{ also_bought.as_double('count(distinct recommended_item_id)') }} from {{ lists }}) / {{ item_count }} as coverage,
        ({{ pair_recall }}) as pair_recall,
        target_count,
        max(ideal_gain) as ideal_gain,
        count(*) as user_count,
        count(case when hit_count > 0 then 1 end) as hit_user_count,
        {{ also_bought.as_bigint('sum(hit_count)') }} as hit_count,
        coalesce(sum(gain), 0) as gain
    from (
        select
            count(*) as target_count,
            sum(case when row_index <= {{ also_bought.get_setting('list_size') }} then 1 / ln({{ also_bought.as_double('row_index') }} + 1) end)
                as ideal_gain,
            count(lists.recommendation_rank) as hit_count,
            sum(1 / ln({{ also_bought.as_double('lists.recommendation_rank') }} + 1)) as gain
        from (select user_id, item_id, row_number() over (partition by user_id order by item_id) as row_index from {{ targets }}) as targets
        left join {{ lists }} as lists on targets.user_id = lists.user_id and targets.item_id = lists.recommended_item_id
        group by targets.user_id
    ) as user_hits
    group by target_count
{%- endmacro %}


{# Of the ordered pairs (i, j) among each user's held-out items, the share with j in the first 10 rows of i's list.
   A pair weighs 1 / (the user's items - 1), so a user weighs as much as their items. #}
{% macro select_pair_recall(item_lists, pair_targets) -%}
    select coalesce(sum(1 / {{ also_bought.as_double('listed_for.item_count - 1') }}), 0) / nullif((select count(*) from {{ pair_targets }}), 0)
    from {{ pair_targets }} as listed_for
    inner join {{ item_lists }} as lists on listed_for.item_id = lists.item_id
    inner join {{ pair_targets }} as listed on listed_for.user_id = listed.user_id and lists.recommended_item_id = listed.item_id
    where lists.recommendation_rank <= 10
{%- endmacro %}
