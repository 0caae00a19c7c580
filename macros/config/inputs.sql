{# is_demo() and has_input() do not render the var: rendering a ref() would add an edge from the host's model. #}
{% macro is_demo() %}
    {{ return(project_name == 'also_bought' and not also_bought.has_var('also_bought_sales')) }}
{% endmacro %}


{% macro has_input(name) %}
    {% set adopted_inputs = execute and also_bought.get_replay_state().get('inputs') %}
    {% if adopted_inputs %}
        {{ return(name in adopted_inputs) }}
    {% endif %}
    {{ return(also_bought.has_var('also_bought_' ~ name) if also_bought.has_var('also_bought_sales') else project_name == 'also_bought') }}
{% endmacro %}


{% macro get_input_names() %}
    {% set names = [] %}
    {% for name in also_bought.get_input_definitions() if also_bought.has_input(name) %}
        {% do names.append(name) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{# The input vars as given. Rendering them makes the calling model depend on the host's models. #}
{% macro get_input_vars() %}
    {% set values = {} %}
    {% for name in also_bought.get_input_names() %}
        {% for suffix in ['', '_columns', '_options'] if also_bought.has_var('also_bought_' ~ name ~ suffix) %}
            {% do values.update({'also_bought_' ~ name ~ suffix: also_bought.get_var('also_bought_' ~ name ~ suffix)}) %}
        {% endfor %}
    {% endfor %}
    {{ return(values) }}
{% endmacro %}


{# Equal for two runs with the same inputs, settings and layout. Raise the layout's number when the columns of an
   internal table change, since express reads and patches them. #}
{% macro get_setup_hash() %}
    {{ return(local_md5([{'layout': 2}, also_bought.get_input_vars(), also_bought.get_list_settings()] | pprint)) }}
{% endmacro %}


{% macro uses_tags() %}
    {{ return(also_bought.has_input('tags') and also_bought.get_setting('tag_weight') > 0 and 'score' in also_bought.get_similarity()) }}
{% endmacro %}


{# An evaluation's candidates may ask for rating_cosine too. #}
{% macro uses_rating_pairs() %}
    {{ return(also_bought.has_input('ratings') and (
        also_bought.get_setting('predicted_ratings') or also_bought.get_similarity().get('reads_ratings', false)
        or 'rating' in also_bought.get_setting('candidates') | string
    )) }}
{% endmacro %}
