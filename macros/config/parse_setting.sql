{# A checked value of the setting's kind. Numbers and flags may arrive as text, from env_var(). #}
{% macro parse_setting(name, value) %}
    {% set rule = also_bought.get_setting_definitions()[name] %}
    {% if value is none %}
        {{ return(rule.default) }}
    {% elif rule.kind == 'ids' %}
        {{ return(also_bought.parse_ids('also_bought_' ~ name, value)) }}
    {% elif rule.kind == 'event_weights' %}
        {{ return(also_bought.parse_event_weights(value)) }}
    {% elif rule.kind == 'weights' %}
        {{ return(also_bought.parse_blend_weights(value)) }}
    {% endif %}

    {% set choices = rule.get('choices', []) %}
    {% set word = value | string | trim | lower %}
    {% set number = word | float if modules.re.fullmatch('-?[0-9]*[.]?[0-9]+(e[+-]?[0-9]{1,2})?', word) else none %}

    {% if word in choices or (rule.kind == 'similarity' and also_bought.find_similarity_macro(word) is not none) %}
        {{ return(word) }}
    {% elif rule.kind == 'flag' and word in also_bought.get_flag_words() %}
        {{ return(also_bought.get_flag_words()[word] == 1) }}
    {% elif rule.kind in ['number', 'integer'] and number is not none
        and rule.get('min', number) <= number <= rule.get('max', number)
        and ('above' not in rule or number > rule.above)
        and (rule.kind == 'number' or number == number | int) %}
        {{ return(number | int if number == number | int else number) }}
    {% elif (rule.kind == 'text' and value is string)
        or (rule.kind == 'prefix' and value is string and modules.re.fullmatch('([a-z_][a-z0-9_]{0,23})?', value))
        or (rule.kind == 'mappings' and value is sequence and not value | reject('mapping') | list) %}
        {{ return(value) }}
    {% endif %}

    {% do also_bought.raise_error('also_bought_' ~ name ~ ' is ' ~ value | pprint ~ '. Set it to '
        ~ also_bought.describe_allowed_values(rule, choices) ~ '.') %}
    {{ return(rule.default) }}
{% endmacro %}


{% macro describe_allowed_values(rule, choices) %}
    {% set range = (' from ' ~ rule.min ~ ' to ' ~ rule.max) if 'max' in rule
        else (' of ' ~ rule.min ~ ' or more') if 'min' in rule
        else (' above ' ~ rule.above) if 'above' in rule else '' %}
    {% set kinds = {
        'number': ['a number' ~ range],
        'integer': ['a whole number' ~ range],
        'flag': ['true', 'false'],
        'similarity': ['the name of a macro similarity__<name> of yours'],
        'text': ['a quoted text'],
        'prefix': ['at most 24 lower-case letters, digits and underscores, not starting with a digit'],
        'mappings': ['a list of settings to compare, such as [{also_bought_beta: 0.2}, {also_bought_beta: 0.5}]'],
    } %}
    {{ return((kinds.get(rule.kind, []) + choices) | join(' or ')) }}
{% endmacro %}


{# YAML turns 1.10 into 1.1 and NO into false, so such an id cannot be trusted. #}
{% macro parse_ids(label, value) %}
    {% set ids = value if value is sequence and value is not string and value is not mapping else [value] %}
    {% for id in ids if not (id is string or id is integer) %}
        {% do also_bought.raise_error(label ~ ' holds ' ~ id | pprint ~ ', which YAML did not read as text: quote it.') %}
    {% endfor %}
    {{ return(ids) }}
{% endmacro %}


{# A weight for every source. One that is left out weighs 0. #}
{% macro parse_blend_weights(value) %}
    {% set given = value if value is mapping else {} %}
    {% set weights = {} %}
    {% for name in also_bought.get_source_keys() %}
        {% set word = given.get(name, 0) | string | trim %}
        {% do weights.update({name: word | float if modules.re.fullmatch('[0-9]*[.]?[0-9]+(e[+-]?[0-9]{1,2})?', word) else -1}) %}
    {% endfor %}
    {% if given | reject('in', weights) | list or weights.values() | min < 0 or not 0 < weights.values() | max <= 1000 %}
        {% do also_bought.raise_error('also_bought_blend_weights is ' ~ value | pprint ~ '. Set it to a mapping from '
            ~ weights | join(', ') ~ ' to numbers from 0 to 1000, at least one of them above 0.') %}
        {{ return(none) }}
    {% endif %}
    {{ return(weights) }}
{% endmacro %}


{% macro parse_event_weights(value) %}
    {% set weights = {} %}
    {% for event_type, weight in (value if value is mapping else {}).items() %}
        {% do weights.update({event_type | string | trim | lower: weight | string | float(0)}) %}
    {% endfor %}
    {% if not weights or weights.values() | min < 0.001 or weights.values() | max > 1 %}
        {% do also_bought.raise_error('also_bought_event_weights is ' ~ value | pprint
            ~ '. Set it to a mapping from event types to numbers from 0.001 to 1, such as {view: 0.2, cart: 0.5}.') %}
        {{ return(also_bought.get_setting_definitions().event_weights.default) }}
    {% endif %}
    {{ return(weights) }}
{% endmacro %}


{% macro get_flag_words() %}
    {{ return({'true': 1, 'yes': 1, 'y': 1, '1': 1, 'false': 0, 'no': 0, 'n': 0, '0': 0}) }}
{% endmacro %}
