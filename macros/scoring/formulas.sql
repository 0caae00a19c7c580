{# The chosen formula: the result of the macro similarity__<name>, the root project's or else ours. Each entry but the
   flags is SQL. {alpha} and {beta} stand for the settings, and {customers}, {items} and {purchases} for the numbers of
   purchasers, items and purchases that form pairs.

   weight:        one purchase's side of a pair, from user_items and {decay}. Their products add up to {weight_sum}.
   factor:        a number per item, from its `customers`, which is its count of purchasers that form pairs.
   score:         from both_count, {weight_sum}, and the customers and factor of `item` and `neighbor`.
   most:          an upper bound on the scores of an item with this many `customers`. It only makes ranking faster.
   is_walk:       whether lists shrink the scores and weigh them by popularity; see int_also_bought__neighbors.
   reads_ratings: whether pairs come from ratings, with the cosine of their vectors in {weight_sum}. #}
{% macro get_similarity() %}
    {{ return(also_bought.find_similarity_macro(also_bought.get_setting('similarity'))()) }}
{% endmacro %}


{# The package comes first: dbt 2 reports every name in the host's namespace as defined. #}
{% macro find_similarity_macro(name) %}
    {% for package in [also_bought, context[project_name]] if package is defined and package['similarity__' ~ name] is defined %}
        {{ return(package['similarity__' ~ name]) }}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}


{# One entry of the formula as SQL, or none if the formula has no such entry. #}
{% macro render_formula(entry, parameters, sum_column='weight_sum') %}
    {% set similarity = also_bought.get_similarity() %}
    {% if not similarity.get(entry) %}
        {{ return(none) }}
    {% endif %}
    {% set values = {
        'decay': also_bought.compute_decay('age_days', parameters),
        'weight_sum': also_bought.from_binary_fixed(sum_column, 44 if similarity.reads_ratings else 32),
    } %}
    {% for placeholder, name in {
        'alpha': 'alpha', 'beta': 'beta', 'customers': 'paired_purchasers', 'items': 'paired_items', 'purchases': 'paired_purchases',
    }.items() if '{' ~ placeholder ~ '}' in similarity[entry] %}
        {% do values.update({placeholder: also_bought.as_double(parameters[name])}) %}
    {% endfor %}
    {{ return(similarity[entry].format(**values)) }}
{% endmacro %}


{# The weights that the self-join sums, by column name: the formula's own or, in an evaluation, every candidate's. #}
{% macro get_pair_weights(parameters) %}
    {% set weights = {} %}
    {% for weight in also_bought.get_replay_state().get('weights', [also_bought.render_formula('weight', parameters)]) | select | unique %}
        {% do weights.update({'weight' ~ (loop.index if not loop.first else ''): weight}) %}
    {% endfor %}
    {{ return(weights) }}
{% endmacro %}


{# Which of get_pair_weights() is the formula's own, or none if it has no weight. #}
{% macro get_pair_weight_name(parameters) %}
    {% set own_weight = also_bought.render_formula('weight', parameters) %}
    {% for name, weight in also_bought.get_pair_weights(parameters).items() if weight == own_weight %}
        {{ return(name) }}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}


{# A score from both_count common purchasers, times c / (c + shrinkage). #}
{% macro shrink_score(score, shrinkage) -%}
    {{ score ~ ' * both_count / (both_count + ' ~ shrinkage ~ ')' if shrinkage else score }}
{%- endmacro %}


{# Bounds on the item scores and keys, for select_top_k(). #}
{% macro get_item_score_bounds(items, parameters, max_boost=1) %}
    {% set bounds = also_bought.query_first_row(
        '(select item_key, ' ~ also_bought.as_double('greatest(paired_purchasers, 1)') ~ ' as customers from ' ~ items ~ ') as items',
        'max(item_key) as max_key, max(' ~ also_bought.as_double(also_bought.render_formula('most', parameters) or 'null') ~ ') as max_score',
    ) %}
    {{ return({
        'max_fixed_score': [bounds.max_score, 1] | max * max_boost * 1e9 if bounds.max_score is number else none, 'max_key': bounds.get('max_key'),
    }) }}
{% endmacro %}


{# What item lists multiply a score by, from the recommended item's row of int_also_bought__popularity.
   The first factor is flat for all but bestsellers, so the long tail keeps its share of the lists. The second
   halves every week once the item is unsold for 60 days and a half-life: old pairs outlast a discontinued item. #}
{% macro compute_item_factor(parameters) -%}
    {%- set overdue_days = 'greatest(0, latest_age_days - greatest(60, ' ~ parameters.half_life_days ~ '))' -%}
    power(1 + relative_popularity / 10, {{ also_bought.as_double(2 * also_bought.get_setting('popularity_weight')) }})
    * {{ also_bought.compute_decay(overdue_days, parameters, 'case when ' ~ parameters.half_life_days ~ ' > 0 then 7 end') }}
{%- endmacro %}
