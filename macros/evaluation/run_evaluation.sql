{# Builds each candidate's item and user lists from the training rows, and returns the query that counts their hits.
   Returns none where the data is too small. #}
{% macro run_evaluation() %}
    {% set split = also_bought.split_inputs() %}
    {% set held_out_items = also_bought.build_held_out_items(split.held_out_sales) %}
    {% set targets = also_bought.build_targets(held_out_items) %}
    {% set user_count = also_bought.query_first_row(targets, 'count(distinct user_id) as user_count').user_count %}
    {% if user_count < 20 %}
        {% do also_bought.log_info('the data is too small to evaluate: ' ~ user_count
            ~ ' user(s) have both a training history and a held-out item to find, and 20 are needed.') %}
        {% do also_bought.get_replay_state().clear() %}
        {{ return(none) }}
    {% endif %}
    {% set pair_targets = also_bought.build_pair_targets(held_out_items) %}
    {% set item_count = also_bought.count_rows(also_bought.resolve_relation('int_also_bought__items')) %}
    {% set candidates = also_bought.get_candidates(also_bought.get_replayed_parameters()) %}

    {# One self-join sums the weights of all candidates that have the same purchases. #}
    {% set started_relations, weights = {}, {} %}
    {% for name, changes in candidates.items() %}
        {% set relations = also_bought.start_replay(split.training, changes, is_isolated=true) %}
        {% do also_bought.check_required_inputs() %}
        {% set parameters = also_bought.get_replayed_parameters() %}
        {% do also_bought.check_pair_rows(parameters.pair_rows, 'items by their purchasers') %}
        {% do started_relations.update({name: relations}) %}
        {% do weights.setdefault(relations.int_also_bought__parameters | string, []).append(also_bought.render_formula('weight', parameters)) %}
    {% endfor %}

    {% set queries = [] %}
    {% for name, changes in candidates.items() %}
        {% set relations = also_bought.start_replay(started_relations[name], changes, is_isolated=true) %}
        {% do also_bought.get_replay_state().update({'weights': weights[relations.int_also_bought__parameters | string]}) %}
        {% set pair_recall = also_bought.select_pair_recall(also_bought.resolve_evaluated_lists('item_recommendations', 'item_id'), pair_targets) %}
        {% do queries.append(also_bought.select_candidate_hits(
            loop.index, name, also_bought.format_candidate_settings(changes), pair_recall,
            also_bought.build_candidate_lists(targets), targets, item_count,
        )) %}
    {% endfor %}
    {% do also_bought.get_replay_state().clear() %}
    {{ return(queries | join('\nunion all\n')) }}
{% endmacro %}


{% macro get_replayed_parameters() %}
    {{ return(also_bought.get_parameters(also_bought.resolve_relation('int_also_bought__parameters'))) }}
{% endmacro %}


{# The neighbours and the blend are learned from all purchasers, but only the scored users need a list. #}
{% macro build_candidate_lists(targets) %}
    {% do also_bought.replay_model('int_also_bought__popular_scores') %}
    {% set users = also_bought.filter_relation('int_also_bought__purchasers', also_bought.is_in_relation('user_id', targets)) %}
    {% do also_bought.filter_relation('int_also_bought__purchases', also_bought.is_in_relation('purchaser_key', users)) %}
    {{ return(also_bought.resolve_evaluated_lists('user_recommendations', 'user_id')) }}
{% endmacro %}


{# With stores, an item or user is scored on their list in their largest store. #}
{% macro resolve_evaluated_lists(name, key_column) %}
    {% set lists = also_bought.resolve_relation(name) %}
    {{ return(lists if not also_bought.is_by_store() else also_bought.build_scratch_table(
        also_bought.select_main_store_lists(lists, key_column, also_bought.resolve_relation('int_also_bought__store_items')),
        {'key': [key_column, 'recommendation_rank']},
    )) }}
{% endmacro %}


{# The vars that give this candidate: its changes, and what was derived from the training rows. #}
{% macro format_candidate_settings(changes) %}
    {% set settings = {} %}
    {% for full_name, value in also_bought.get_list_settings(also_bought.get_replayed_parameters()).items()
        if full_name | replace('also_bought_', '', 1) in ['similarity'] + also_bought.get_derived_setting_names() + changes | list %}
        {% do settings.update({full_name: value}) %}
    {% endfor %}
    {{ return(tojson(settings)) }}
{% endmacro %}
