{# The guards compare new tables with the stored ones, which are those of the last accepted build. #}

{% macro guard_input_size(input_name, staged) %}
    {% set is_usable = "coalesce(dropped_as, '') not in ('missing_item', 'missing_value', 'unmatched_id')" %}
    {% set measures = ['count(case when ' ~ is_usable ~ ' then 1 end) as row_count'] + {
        'sales': ['count(case when ' ~ is_usable ~ ' then user_id end) as user_row_count'],
        'items': ['count(is_available) as flag_count'],
    }.get(input_name, []) %}
    {% set before = also_bought.measure_stored_table('stg_also_bought__' ~ input_name, measures) %}
    {% set now = also_bought.query_first_row(staged, measures | join(', ')) if before else {} %}

    {% for measure, unit in {'row_count': 'usable rows', 'user_row_count': 'rows with a user_id', 'flag_count': 'is_available values'}.items()
        if before.get(measure) and (now[measure] == 0 or (
            measure != 'flag_count' and before[measure] - now[measure] > 50
            and now[measure] < before[measure] * also_bought.get_setting('min_input_share')
        )) %}
        {% do also_bought.refuse_input(input_name, now[measure] ~ ' ' ~ unit, before[measure], staged if input_name == 'sales') %}
    {% endfor %}
{% endmacro %}


{# An items input without flags had every product available, which says nothing about the stock. #}
{% macro guard_availability(products, name) %}
    {% set measures = ['coalesce(sum(is_available), 0) as available_count'] %}
    {% set before = also_bought.measure_stored_table(name, measures).get('available_count', 0) %}
    {% set now = also_bought.query_first_row(products, measures[0]).available_count %}
    {% if 2 * now < before and (
        now == 0 or name == 'int_also_bought__store_stock'
        or also_bought.measure_stored_table('stg_also_bought__items', ['count(is_available) as flag_count']).get('flag_count')
    ) %}
        {% do also_bought.refuse_input('items', now ~ ' available items', before) %}
    {% endif %}
    {% do also_bought.guard_catalogue_ids(products) %}
{% endmacro %}


{# A catalogue of full size can still match no sale, which would empty every list. Tags can link items that never sold. #}
{% macro guard_catalogue_ids(products) %}
    {% set sales = also_bought.resolve_relation('stg_also_bought__sales') %}
    {% set is_sold = 'item_id in (select sales.item_id from ' ~ sales ~ ' as sales)' %}
    {% set has_sold_variant = 'item_id in (select variants.product_id from ' ~ also_bought.resolve_relation('int_also_bought__variants')
        ~ ' as variants where variants.' ~ is_sold ~ ')' %}
    {% if also_bought.get_setting('min_input_share') and not also_bought.has_input('tags')
        and also_bought.has_rows(also_bought.resolve_relation('stg_also_bought__items'), 'is_available is not null')
        and not also_bought.has_rows(products, 'is_available = 1 and ' ~ is_sold)
        and not also_bought.has_rows(products, 'is_available = 1 and ' ~ has_sold_variant)
        and also_bought.has_rows(sales, 'item_id is not null') %}
        {% do also_bought.raise_error('no item of also_bought_sales is available in also_bought_items, so every list would be empty. '
            ~ 'An items input with is_available must list every product on sale, under the item_id values of the sales. '
            ~ 'If everything is sold out, build once with also_bought_min_input_share: 0.') %}
    {% endif %}
{% endmacro %}


{# {} if there is no such table, or the guards are off. #}
{% macro measure_stored_table(name, measures) %}
    {% set relation = also_bought.get_stored_relation(name) %}
    {% if not also_bought.get_setting('min_input_share') or also_bought.get_node(name).deferred
        or not also_bought.find_relation(relation).is_managed %}
        {{ return({}) }}
    {% endif %}
    {{ return(also_bought.fetch_first_row('select ' ~ measures | join(', ') ~ ' from ' ~ relation)) }}
{% endmacro %}


{% macro refuse_input(input_name, now, before, sales=none) %}
    {% if not also_bought.is_other_data_set(sales or also_bought.resolve_relation('stg_also_bought__sales')) %}
        {% do also_bought.raise_error('also_bought_' ~ input_name ~ ' now has ' ~ now ~ ', against ' ~ before
            ~ ' in the last build: it may be half loaded. Reload it or, if the change is real, build once with '
            ~ 'also_bought_min_input_share: 0.') %}
    {% endif %}
{% endmacro %}


{# Whether most of the items in the new sales are unknown to the last build. Express never switches to another data set. #}
{% macro is_other_data_set(sales) %}
    {% set known_ids = [] %}
    {% for name in ['int_also_bought__items', 'int_also_bought__variants']
        if also_bought.find_relation(also_bought.get_stored_relation(name)).is_managed %}
        {% do known_ids.append('select ' ~ also_bought.id_to_text('item_id') ~ ' as item_id, 0 as is_sold, 1 as is_known from '
            ~ also_bought.get_stored_relation(name)) %}
    {% endfor %}
    {% if not known_ids or model.config.meta.role == 'express' %}
        {{ return(false) }}
    {% endif %}
    {% set query %}
        select count(*) as item_count, coalesce(sum(is_known), 0) as known_count
        from (
            select max(is_known) as is_known
            from (
                select {{ also_bought.id_to_text('item_id') }} as item_id, 1 as is_sold, 0 as is_known from {{ sales }} where item_id is not null
                union all
                {{ known_ids | join(' union all ') }}
            ) as mentions
            group by item_id
            having max(is_sold) = 1
        ) as sold_items
    {% endset %}
    {% set counts = also_bought.fetch_first_row(query) %}
    {{ return(2 * counts.known_count < counts.item_count) }}
{% endmacro %}
