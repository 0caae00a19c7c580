{# The report's HTML. Every text from the database goes through the `e` filter. #}

{% macro format_count(count) %}
    {{ return(modules.re.sub('([0-9])(?=(?:[0-9]{3})+$)', '\\1,', count | int | string)) }}
{% endmacro %}


{% macro describe_reason(reason) %}
    {{ return({
        'also_bought': 'Also bought', 'bought_next': 'Bought next', 'buy_again': 'Buy again', 'trending': 'Trending',
        'similar_tags': 'Similar tags', 'popular_in_category': 'Popular in category', 'popular': 'Popular',
    }.get(reason, reason | replace('_', ' ') | capitalize)) }}
{% endmacro %}


{% macro render_report_figures(build) -%}
<dl class="figures">
    {%- for label, count in [
        ('Sales rows', build.input_rows), ('Purchases', build.purchases), ('Customers', build.users),
        ('Items sold', build['items']), ('Item pairs', build.pairs),
    ] %}
    <div><dt>{{ label }}</dt><dd>{{ also_bought.format_count(count) }}</dd></div>
    {%- endfor %}
</dl>
{%- endmacro %}


{% macro render_report_warnings(warnings) -%}
<section>
    <h2>Before you go live</h2>
    {%- for type, title in {
        'suspected_non_product': 'Items that may not be products', 'dead_stock': 'Listed items that no longer sell',
        'shared_account': 'Shared accounts', 'unmatched_rule': 'Rules about unknown items',
        'dropped_rows': 'Rows that could not be used',
    }.items() %}
    {%- set rows = warnings | selectattr('0', 'eq', type) | list %}
    {%- if rows %}
    <details class="warning">
        <summary>{{ title }} <span class="muted">({{ rows | length }})</span></summary>
        <ul>
            {%- for _, item_id, message in rows[:10] %}
            <li>{% if item_id %}<code>{{ item_id | e }}</code> {% endif %}{{ message | e }}</li>
            {%- endfor %}
        </ul>
    </details>
    {%- endif %}
    {%- endfor %}
    {%- if not warnings %}
    <p class="muted">The build found nothing to warn of.</p>
    {%- endif %}
</section>
{%- endmacro %}


{# rows: (label, value, text). The longest bar is the largest value. #}
{% macro render_bar_chart(title, note, rows) -%}
{%- set max_value = rows | map(attribute='1') | max if rows %}
<figure>
    <figcaption><h3>{{ title }}</h3><p class="muted">{{ note }}</p></figcaption>
    <table class="bars">
        {%- for label, value, text in rows %}
        <tr>
            <th scope="row">{{ label | e }}</th>
            <td><span style="width: {{ '%.1f' | format(100 * value / max_value if max_value else 0) }}%"></span></td>
            <td>{{ text }}</td>
        </tr>
        {%- endfor %}
    </table>
</figure>
{%- endmacro %}


{# blend: the row of int_also_bought__blend_weights. #}
{% macro render_report_blend(blend) -%}
<section>
    <h2>How personal lists are scored</h2>
    <div class="grid">
        {%- set weights = [] %}
        {%- for source in also_bought.get_source_keys() %}
        {%- do weights.append((also_bought.describe_reason(source), blend[source] | float, blend[source] | float | round(3))) %}
        {%- endfor %}
        {%- set is_validated = blend.validation_recall is not none %}
        {{ also_bought.render_bar_chart('The blend', 'The weight of each signal, ' ~ (
            "fitted to this shop's own sales." if is_validated else 'not fitted: it is set by you, or too few customers have purchases to hold out.'
        ), weights) }}
        {%- if is_validated %}
        {%- set recalls = [] %}
        {%- for label, recall in [('These lists', blend.validation_recall | float), ('Bestsellers', blend.popularity_recall | float)] %}
        {%- do recalls.append((label, recall, '%.1f' | format(100 * recall) ~ '%')) %}
        {%- endfor %}
        {{ also_bought.render_bar_chart('Against bestsellers', 'The share of held-out purchases found in a list of 20, for '
            ~ also_bought.format_count(blend.validation_users) ~ ' customers. The blend was chosen on them, so expect a little less.', recalls) }}
        {%- endif %}
    </div>
</section>
{%- endmacro %}


{% macro render_report_charts(reason_counts, score_buckets) -%}
<section>
    <h2>What the lists rest on</h2>
    <div class="grid">
        {%- for name, counts in reason_counts.items() if counts %}
        {%- set total, rows = counts | map(attribute='1') | map('int') | sum, [] %}
        {%- for reason, count in counts %}
        {%- do rows.append((also_bought.describe_reason(reason), count | int, '%.1f' | format(100 * count | int / total) ~ '%')) %}
        {%- endfor %}
        {{ also_bought.render_bar_chart(
            'Product pages' if name == 'item_recommendations' else 'Personal lists',
            'Why each of ' ~ also_bought.format_count(total) ~ ' rows is listed.',
            rows,
        ) }}
        {%- endfor %}
        {%- set rows = [] %}
        {%- for bucket, count in score_buckets %}
        {%- do rows.append((bucket, count, also_bought.format_count(count))) %}
        {%- endfor %}
        {{ also_bought.render_bar_chart('How alike the items are', 'Pairs, by the share of their purchasers who bought both.', rows) }}
    </div>
</section>
{%- endmacro %}


{% macro render_report_samples(lists) -%}
<section>
    <h2>Sample lists: customers who bought this also bought</h2>
    <input id="search" type="search" placeholder="Search {{ lists | length }} sample items by name or id" aria-label="Search the sample items">
    <p id="no-match" class="muted" hidden>No sample item matches.</p>
    {%- for title in ['Bestsellers', 'Mid-range', 'Long tail'] %}
    <div class="tier">
        <h3>{{ title }}</h3>
        <div class="grid">
            {%- for list in lists | selectattr('tier', 'eq', loop.index) %}
            <article data-search="{{ ((list.name or '') ~ ' ' ~ list.id) | e }}">
                <h4>{{ (list.name or list.id) | e }}</h4>
                <p class="muted">{{ list.id | e }} · {{ also_bought.format_count(list.purchasers) }} purchaser{{ 's' if list.purchasers > 1 }}</p>
                <ol>
                    {%- for row in list.rows %}
                    <li>{{ (row.name or row.id) | e }}
                        {%- if row.reason != 'also_bought' %} <small>{{ also_bought.describe_reason(row.reason) | e }}</small>{% endif %}</li>
                    {%- endfor %}
                </ol>
            </article>
            {%- endfor %}
        </div>
        <button type="button" hidden>Show more</button>
    </div>
    {%- endfor %}
</section>
{%- endmacro %}
