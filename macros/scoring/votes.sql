{# (purchaser_key, item_key, <source>_weight for each vote source): each purchase's weight in each of `weights`, {source: weight},
   and null where it has no vote. A user's weights in one source add up to the source's.
   histories: (purchaser_key, item_key, age_days), with recency_rank and order_rank for bought_next and row_count for buy_again. #}
{% macro select_history_weights(histories, weights, parameters, has_events=false) -%}
    {%- set decay = also_bought.as_double(also_bought.compute_long_decay('age_days', parameters)) -%}
    {%- set formulas = {
        'also_bought': ('true', decay ~ (' * event_weight' if has_events else '')),
        'bought_next': ('recency_rank <= 10', '1 / (order_rank * sqrt(' ~ also_bought.as_double('order_rank') ~ '))'),
        'buy_again': ('row_count > 0', decay ~ ' * row_count * row_count'),
    } -%}
    {%- set parts = {} -%}
    {%- for name, (condition, formula) in formulas.items() if name in weights -%}
        {%- do parts.update({name: 'case when ' ~ condition ~ ' then floor((' ~ formula ~ ') * 16777216 + 0.5) end'}) -%}
    {%- endfor -%}
    select
        histories.purchaser_key,
        histories.item_key
        {%- for name in formulas %},
        {{ also_bought.as_double('nullif(' ~ weights[name] ~ ', 0)') ~ ' * ' ~ parts[name] ~ ' / totals.' ~ name
            if name in parts else also_bought.as_double('null') }} as {{ name }}_weight
        {%- endfor %}
    from {{ histories }} as histories
    inner join (
        select purchaser_key{% for name, part in parts.items() %}, sum({{ part }}) as {{ name }}{% endfor %}
        from {{ histories }} as histories
        group by purchaser_key
    ) as totals on histories.purchaser_key = totals.purchaser_key
{%- endmacro %}


{# A subquery of (keys, source_key, columns), with each row of `relation` once per source for which its first column is not null.
   The column `weight`, for example, is read from also_bought_weight or bought_next_weight. #}
{% macro unpivot_sources(relation, sources, keys, columns) -%}
    {%- set source_keys, values = also_bought.get_source_keys(), [] -%}
    {%- for column in columns -%}
        {%- set value %}case source_key{% for name in sources %} when {{ source_keys[name] }} then {{ name }}_{{ column }}{% endfor %} end{% endset -%}
        {%- do values.append(value) -%}
    {%- endfor -%}
    (
        select {{ keys | join(', ') }}, source_key{% for value in values %}, {{ value }} as {{ columns[loop.index0] }}{% endfor %}
        from {{ relation }} as pivoted_rows
        cross join ({% for name in sources %}{{ ' union all ' if not loop.first }}select {{ source_keys[name] }} as source_key{% endfor %}) as sources
        where {{ values[0] }} is not null
    )
{%- endmacro %}


{# Whether a row of `neighbor` is among those of its item that the purchase `history` votes for in a link source. #}
{% macro is_within_cut(source, parameters) -%}
    neighbor.{{ source }}_link_rank <= {{ parameters.neighbors }}{{ ' + history.' ~ source ~ '_skips' if also_bought.has_input('uninterested') }}
{%- endmacro %}


{# An aggregate: the fixed-point score from a candidate's fixed-point votes, by also_bought_aggregation. #}
{% macro aggregate_votes(vote) -%}
    {%- set total = 'sum(' ~ also_bought.as_double(vote) ~ ')' -%}
    {%- if also_bought.get_setting('aggregation') == 'sum' -%}
        {{ also_bought.as_bigint(total) }}
    {%- else -%}
        {{ also_bought.round_to_bigint(total ~ ' / count(*) * ln(count(*) + 1)') }}
    {%- endif -%}
{%- endmacro %}


{# A vote and its item's key as one number, so that one max() finds the largest vote and, among equals, the smallest key.
   key_bits: from get_packed_key_bits(). With none, the number is a decimal. #}
{% macro pack_vote(vote, item_key, key_bits) -%}
    {%- set base = 2 ** (key_bits or 31) -%}
    {{ vote if key_bits else 'cast(' ~ vote ~ ' as decimal(20, 0))' }} * {{ base }} + {{ base - 1 }} - {{ item_key }}
{%- endmacro %}


{% macro unpack_item_key(packed_vote, key_bits) -%}
    {%- set base = 2 ** (key_bits or 31) -%}
    {{ also_bought.as_integer((base - 1) ~ ' - mod(' ~ packed_vote ~ ', ' ~ base ~ ')') }}
{%- endmacro %}


{# Shared by the user scores and the user lists, which an engine that reuses CTEs builds in one statement. #}
{% macro build_user_batch_predicate(histories, purchasers, neighbors, parameters) %}
    {{ return(also_bought.build_batch_predicate(
        also_bought.get_upper_bound(purchasers, 'purchaser_key'),
        also_bought.count_rows(histories) * parameters.neighbors if also_bought.can_query(),
        also_bought.count_rows(neighbors),
    )) }}
{% endmacro %}


{% macro get_max_link_weight(neighbors) %}
    {{ return(also_bought.get_upper_bound(neighbors, 'greatest(coalesce(also_bought_fixed_weight, 0), coalesce(bought_next_fixed_weight, 0))')) }}
{% endmacro %}


{# Bounds on the users' scores and the item keys, for select_top_k(), and the key_bits of pack_vote(). #}
{% macro get_user_score_bounds(neighbors, items, weights, parameters, max_boost) %}
    {% if not also_bought.can_query() %}
        {{ return({'max_fixed_score': none, 'max_key': none, 'key_bits': none}) }}
    {% endif %}
    {% set max_weight, max_key = also_bought.get_max_link_weight(neighbors), also_bought.get_upper_bound(items, 'item_key') %}
    {% set max_weight = max_weight * max_boost %}
    {# In a blend, a source adds at most its weight times the heaviest link or a share of 1. Each vote may round up. #}
    {% set max_fixed_score = [max_weight, 1e9 * max_boost] | max * weights.values() | sum + (3 * parameters.history_size + 4) * max_boost
        if also_bought.is_blended() else (max_weight + max_boost) * parameters.history_size * 2 %}
    {{ return({
        'max_fixed_score': max_fixed_score,
        'max_key': max_key,
        'key_bits': also_bought.get_packed_key_bits(max_fixed_score if also_bought.is_blended() else max_weight, max_key),
    }) }}
{% endmacro %}
