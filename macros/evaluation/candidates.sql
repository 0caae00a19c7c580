{# The settings to compare, as {name: changes to the current settings}. #}
{% macro get_candidates(parameters) %}
    {% set candidates = {'current': {}, 'popularity': {'similarity': 'popularity'}, 'jaccard': {'similarity': 'jaccard'}} %}
    {% for changes in also_bought.parse_candidates() or also_bought.get_default_candidates(parameters) %}
        {% set labels = [] %}
        {% for name, value in changes.items() %}
            {% do labels.append(name ~ '=' ~ value) %}
        {% endfor %}
        {% if changes not in candidates.values() %}
            {% do candidates.update({labels | join(' '): changes}) %}
        {% endif %}
    {% endfor %}
    {{ return(candidates) }}
{% endmacro %}


{# also_bought_candidates, checked. Settings that change the input rows or the metrics cannot be compared. #}
{% macro parse_candidates() %}
    {% set fixed = ['ignored_users', 'ignored_items', 'guest_ids', 'ignored_statuses', 'date_format', 'list_size', 'similar_users', 'predicted_ratings',
        'event_weights', 'by_store', 'max_per_category', 'audience_size', 'user_recommendations'] %}
    {% set allowed = also_bought.get_setting_definitions().items() | rejectattr('1.operational') | map('first') | reject('in', fixed) | list %}
    {% set given = [] %}
    {% for candidate in also_bought.get_setting('candidates') %}
        {% set changes = {} %}
        {% for full_name, value in candidate.items() %}
            {% set name = full_name | string | replace('also_bought_', '', 1) %}
            {% if name in allowed %}
                {% do changes.update({name: also_bought.parse_setting(name, value)}) %}
            {% else %}
                {% do also_bought.raise_error('also_bought_candidates holds ' ~ full_name ~ ', which is not a setting to compare. '
                    ~ 'After also_bought_ may come ' ~ allowed | sort | join(', ') ~ '.') %}
            {% endif %}
        {% endfor %}
        {% do given.append(changes) %}
    {% endfor %}
    {{ return(given) }}
{% endmacro %}


{# Steps away from the current settings. They share three pairs of alpha and half-life, since each pair
   costs a column in the pair pass. More neighbours are tried only where histories are long. #}
{% macro get_default_candidates(current) %}
    {% set more_neighbors = [[3 * current.paired_purchases // [current.paired_purchasers, 1] | max, 60] | min, current.neighbors] | max %}
    {% set sharper = {'alpha': current.alpha + 0.25, 'half_life_days': current.half_life_days / 2} %}
    {% set softer = {'alpha': current.alpha - 0.2, 'half_life_days': current.half_life_days * 3} %}
    {% set grid = [] %}
    {% for step in [
        {'gamma': current.gamma + 0.15, 'neighbors': more_neighbors},
        {'beta': current.beta + 0.3},
        dict(sharper, neighbors=more_neighbors),
        dict(sharper, beta=current.beta - 0.15, gamma=current.gamma - 0.15),
        dict(softer, beta=current.beta + 0.15),
        dict(softer, beta=current.beta - 0.3),
    ] %}
        {% set changes = {} if also_bought.get_setting('similarity') == 'rp3beta' else {'similarity': 'rp3beta'} %}
        {% for name, value in step.items() %}
            {% set rule = also_bought.get_setting_definitions()[name] %}
            {% set value = also_bought.parse_setting(name, [rule.min, [value, rule.get('max', value)] | min] | max | round(2)) %}
            {% do changes.update({name: value} if value != current[name] else {}) %}
        {% endfor %}
        {% do grid.append(changes) %}
    {% endfor %}
    {{ return(grid) }}
{% endmacro %}
