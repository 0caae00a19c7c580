{# For each two members of a group: the count of groups that they share, and `sums` over those.
   A sum names the two rows `target` and `counter`. Only rows with forms_pairs = 1 take part.
   batch: a test on the target's key, from build_batch_predicate(). #}
{% macro select_pair_sums(members, group, member, batch, sums={}, both_directions=false, condition=none) -%}
    select
        target.{{ member }} as target_key,
        counter.{{ member }} as counter_key,
        {{ also_bought.as_integer('count(*)') }} as both_count
        {%- for name, expression in sums.items() %},
        {{ expression }} as {{ name }}
        {%- endfor %}
    from {{ members }} as target
    inner join {{ members }} as counter
        on target.{{ group }} = counter.{{ group }}
        and target.{{ member }} {{ '<>' if both_directions else '<' }} counter.{{ member }}
    where target.forms_pairs = 1 and counter.forms_pairs = 1 and target.{{ member }} {{ batch }}{{ ' and ' ~ condition if condition }}
    group by target.{{ member }}, counter.{{ member }}
{%- endmacro %}


{# The batches of that self-join, from the sizes of the groups. Raises an error past also_bought_max_pairs. #}
{% macro build_pair_batch_predicate(members, group, member, subject, direction_count=1) %}
    {% set group_sizes -%}
        (
            select {{ also_bought.as_double('count(*)') }} as member_count, max({{ member }}) as max_key
            from {{ members }} as member_rows where forms_pairs = 1 group by {{ group }}
        ) as group_sizes
    {%- endset %}
    {% set size = also_bought.query_first_row(group_sizes,
        'sum(member_count * (member_count - 1) / 2) as pair_rows, sum(member_count) as member_rows, max(max_key) as max_key') %}
    {% do also_bought.check_pair_rows(size.get('pair_rows'), subject) %}
    {{ return(also_bought.build_batch_predicate(size.get('max_key'), (size.get('pair_rows') or 0) * direction_count, size.get('member_rows'))) }}
{% endmacro %}


{# Pairs are stored once, with target < counter. This reads them from either side in one scan, for the items in `batch`.
   columns: {name: expression}; `reversed` gives the expression for the other direction where it differs. #}
{% macro select_directed_pairs(pairs, batch, columns={}, reversed={}, min_count=1) -%}
    {%- set item_key = 'case when is_reversed = 0 then target_key else counter_key end' %}
    select
        {{ item_key }} as item_key,
        case when is_reversed = 0 then counter_key else target_key end as recommended_key,
        both_count
        {%- for name, expression in columns.items() %},
        {{ 'case when is_reversed = 0 then ' ~ expression ~ ' else ' ~ reversed[name] ~ ' end' if name in reversed else expression }} as {{ name }}
        {%- endfor %}
    from {{ pairs }} as pairs
    cross join (select 0 as is_reversed union all select 1) as directions
    where {{ item_key }} {{ batch }}{{ ' and both_count >= ' ~ min_count if min_count > 1 }}
{%- endmacro %}
