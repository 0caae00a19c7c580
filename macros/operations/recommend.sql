{# dbt run-operation recommend --args '{item: "A1"}', or {user: "7"}, or {items: ["A1", "B2"]} for a cart.
   With also_bought_by_store, add {store: "FR"}. #}
{% macro recommend(item=none, user=none, items=none, store=none) %}
    {% if [item, user, items] | reject('none') | list | length != 1 or [item, user] | select('sequence') | reject('string') | list %}
        {% do also_bought.raise_error('recommend takes one of {item: "A1"}, {user: "7"} or {items: ["A1", "B2"]}.') %}
    {% endif %}
    {% do also_bought.adopt_last_build() %}
    {% if (store is none) == also_bought.is_by_store() %}
        {% do also_bought.raise_error('the lists are per store, so recommend needs the argument store, as in {store: "FR"}.' if store is none
            else 'the argument store is given, but the last build had no also_bought_by_store.') %}
    {% endif %}
    {% set relations = {} %}
    {% for name in ['user_recommendations', 'item_recommendations', 'item_neighbors', 'popular_items'] %}
        {% do relations.update({name: also_bought.filter_by_store(also_bought.get_stored_relation(name), store)}) %}
    {% endfor %}

    {% if user is not none %}
        {% set sales = also_bought.get_stored_relation('int_also_bought__net_purchases') %}
        {% set id = also_bought.parse_id_argument('user', user, sales, 'user_id')[0] %}
        {% set title = 'Recommended for user ' ~ id %}
        {% if also_bought.get_setting('user_recommendations') %}
            {% set lists = also_bought.get_stored_relation('user_recommendations') %}
            {% set rows = also_bought.fetch_list(relations.user_recommendations, also_bought.is_id(lists, 'user_id', id), 'lists.because_of_item_id') %}
        {% else %}
            {% set rows = also_bought.fetch_cart_list(run_query('select ' ~ also_bought.id_to_text('item_id') ~ ' from ' ~ sales
                ~ " where outcome = 'used' and " ~ also_bought.is_id(sales, 'user_id', id)).rows | map('first') | list, relations) %}
        {% endif %}
        {% set known = rows or also_bought.has_rows(sales, also_bought.is_id(sales, 'user_id', id)) %}
        {% if not known %}{% do print('User ' ~ id ~ ' is unknown: the last build has no purchase by that id.') %}{% endif %}
    {% else %}
        {% set known = also_bought.find_items('item' if items is none else 'items', item if items is none else items) %}
        {% set names = known | map(attribute='label') | join(', ') %}
        {% set title = 'Customers who bought ' ~ names ~ ' also bought' %}
        {% set lists = also_bought.get_stored_relation('item_recommendations') %}
        {% if known and items is not none %}
            {% set rows = also_bought.fetch_cart_list(known | map(attribute='id') | list, relations) %}
        {% elif known %}
            {% set rows = also_bought.fetch_list(relations.item_recommendations, also_bought.is_id(lists, 'item_id', known[0].id)) %}
        {% endif %}
    {% endif %}

    {% if not known %}
        {% set title = 'Popular items instead' %}
        {% set rows = also_bought.fetch_list("(select recommendation_rank, item_id as recommended_item_id, null as score, 'popular' as reason from "
            ~ relations.popular_items ~ ' as popular_items)', 'true') %}
    {% endif %}
    {% do also_bought.print_list(title, rows) %}
{% endmacro %}


{% macro fetch_cart_list(item_ids, relations) %}
    {% set query = also_bought.select_cart_list(item_ids, relations.item_neighbors, relations.popular_items) %}
    {{ return(also_bought.fetch_list('(' ~ query ~ ')', 'true', 'lists.because_of_item_id') if item_ids else []) }}
{% endmacro %}


{% macro fetch_list(lists, condition, because_of=none) %}
    {% set items = also_bought.get_stored_relation('int_also_bought__items') %}
    {% set query %}
        select
            lists.recommendation_rank,
            {{ also_bought.id_to_text('lists.recommended_item_id') }} as recommended_item_id,
            recommended.name,
            lists.score,
            lists.reason
            {%- if because_of %},
            {{ also_bought.id_to_text(because_of) }} as because_of_item_id,
            because.name as because_of_name
            {%- endif %}
        from (select * from {{ lists }} as served where {{ condition }}) as lists
        left join {{ items }} as recommended on lists.recommended_item_id = recommended.item_id
        {%- if because_of %}
        left join {{ items }} as because on {{ because_of }} = because.item_id
        {%- endif %}
        order by lists.recommendation_rank
    {% endset %}
    {{ return(run_query(query).rows) }}
{% endmacro %}


{% macro print_list(title, rows) %}
    {% set table = [['rank', 'item', 'name', 'score', 'reason']] %}
    {% for row in rows %}
        {% set because = row.get('because_of_name') or row.get('because_of_item_id') %}
        {% do table.append([
            row.recommendation_rank,
            row.recommended_item_id,
            row.name or '',
            '' if row.score is none else '%.4f' | format(row.score),
            row.reason ~ ('' if because is none else ', because of ' ~ because),
        ]) %}
    {% endfor %}
    {% do print('\n' ~ title ~ '\n' ~ (also_bought.format_text_table(table) if rows else 'Nothing is left to recommend.')) %}
{% endmacro %}
