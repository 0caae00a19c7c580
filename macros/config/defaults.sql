{# Every setting, without its `also_bought_` prefix. A default of none on a number
   means that int_also_bought__parameters derives it from the data. #}
{% macro get_setting_definitions() %}
    {{ return({
        'similarity':          {'default': 'rp3beta', 'kind': 'similarity', 'choices': [
            'rp3beta', 'jaccard', 'cosine', 'log_iuf', 'llr', 'bm25', 'rating_cosine', 'popularity',
        ]},
        'aggregation':         {'default': 'sum', 'kind': 'choice', 'choices': ['sum', 'mean_log_count']},
        'rating_center':       {'default': 0, 'kind': 'number', 'choices': ['user']},
        'alpha':               {'default': none, 'kind': 'number', 'min': 0, 'max': 2},
        'beta':                {'default': none, 'kind': 'number', 'min': 0, 'max': 1},
        'gamma':               {'default': none, 'kind': 'number', 'min': 0, 'max': 1},
        'shrinkage':           {'default': 5, 'kind': 'number', 'min': 0},
        'popularity_weight':   {'default': 0.3, 'kind': 'number', 'min': 0, 'max': 1},
        'blend_weights':       {'default': none, 'kind': 'weights'},
        'neighbors':           {'default': none, 'kind': 'integer', 'min': 1, 'max': 10000},
        'spare_neighbors':     {'default': 100, 'kind': 'integer', 'min': 0, 'max': 10000},
        'half_life_days':      {'default': none, 'kind': 'number', 'min': 0},
        'history_size':        {'default': none, 'kind': 'integer', 'min': 1},
        'list_size':           {'default': 20, 'kind': 'integer', 'min': 1, 'max': 10000},
        'min_both_purchasers': {'default': 2, 'kind': 'integer', 'min': 1},
        'min_both_orders':     {'default': 2, 'kind': 'integer', 'min': 1},
        'min_purchasers':      {'default': 1, 'kind': 'integer', 'min': 1},
        'window_days':         {'default': none, 'kind': 'number', 'above': 0},
        'exclude_purchased':   {'default': true, 'kind': 'flag'},
        'ignored_users':       {'default': [], 'kind': 'ids'},
        'ignored_items':       {'default': [], 'kind': 'ids'},
        'guest_ids':           {'default': [], 'kind': 'ids'},
        'ignored_statuses':    {'default': ['cancelled', 'canceled', 'voided', 'refunded', 'failed'], 'kind': 'ids'},
        'only_categories':     {'default': [], 'kind': 'ids'},
        'category_rule':       {'default': 'any', 'kind': 'choice', 'choices': ['any', 'same', 'different']},
        'max_per_category':    {'default': none, 'kind': 'integer', 'min': 1},
        'by_store':            {'default': false, 'kind': 'flag'},
        'event_weights':       {'default': {'view': 0.2, 'cart': 0.5}, 'kind': 'event_weights'},
        'audience_size':       {'default': none, 'kind': 'integer', 'min': 1, 'max': 100000},
        'tag_weight':          {'default': 0.2, 'kind': 'number', 'min': 0, 'max': 1},
        'user_recommendations': {'default': true, 'kind': 'flag'},
        'similar_users':       {'default': false, 'kind': 'flag'},
        'predicted_ratings':   {'default': false, 'kind': 'flag'},
        'date_format':         {'default': none, 'kind': 'text'},
        'max_items_per_user':  {'default': 5000, 'kind': 'integer', 'min': 1},
        'table_prefix':        {'default': '', 'kind': 'prefix', 'operational': true},
        'max_pairs':           {'default': 5000000000, 'kind': 'integer', 'min': 1, 'operational': true},
        'min_input_share':     {'default': 0.9, 'kind': 'number', 'min': 0, 'max': 1, 'operational': true},
        'slice_rows':          {'default': none, 'kind': 'integer', 'min': 1, 'operational': true},
        'evaluate':            {'default': false, 'kind': 'flag', 'operational': true},
        'candidates':          {'default': [], 'kind': 'mappings', 'operational': true},
    }) }}
{% endmacro %}


{# Every input. `cancels` lists the columns that a delete row must match. #}
{% macro get_input_definitions() %}
    {{ return({
        'sales': {
            'required': ['user_id', 'item_id'],
            'optional': ['occurred_at', 'order_id', 'quantity', 'status', 'store_id', 'is_delete'],
            'cancels': ['user_id', 'guest_order_id', 'item_id'],
        },
        'items': {'required': ['item_id'], 'optional': ['name', 'is_available', 'parent_id', 'store_id']},
        'categories': {
            'required': ['item_id', 'category_id'],
            'optional': ['occurred_at', 'is_delete'],
            'cancels': ['item_id', 'category_id'],
        },
        'uninterested': {
            'required': ['user_id', 'item_id'],
            'optional': ['occurred_at', 'is_delete'],
            'cancels': ['user_id', 'item_id'],
        },
        'ratings': {
            'required': ['user_id', 'item_id', 'rating'],
            'optional': ['occurred_at', 'is_delete'],
            'cancels': ['user_id', 'item_id'],
        },
        'tags': {
            'required': ['tag_id', 'item_id'],
            'optional': ['user_id', 'occurred_at', 'is_delete'],
            'cancels': ['tag_id', 'item_id', 'user_id'],
        },
        'events': {'required': ['user_id', 'item_id', 'event_type'], 'optional': ['occurred_at']},
        'rules': {'required': ['action', 'recommended_item_id'], 'optional': ['item_id', 'value', 'starts_at', 'ends_at', 'store_id']},
    }) }}
{% endmacro %}
