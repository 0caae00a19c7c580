{# The comment on each of our relations. It proves ownership, and names the build. #}
{% macro format_ownership_comment(build_id) %}
    {{ return('Built by also_bought. ' ~ build_id) }}
{% endmacro %}


{# What exists in a relation's schema: {name: {type, is_managed, build_id, definition}}. #}
{% macro list_relations(relation) %}
    {% set marker = also_bought.format_ownership_comment('') | trim %}
    {% set relations = {} %}
    {% for row in also_bought.list_schema_relations(relation) %}
        {% set is_managed = (row[2] or '').startswith(marker) %}
        {% do relations.update({row[0]: {
            'type': row[1],
            'is_managed': is_managed,
            'build_id': row[2][marker | length:] | trim if is_managed else none,
            'definition': row[3] if row | length > 3 else none,
        }}) %}
    {% endfor %}
    {{ return(relations) }}
{% endmacro %}


{# A relation's entry in list_relations(), or {} if it does not exist. #}
{% macro find_relation(relation, relations=none) %}
    {# A listing made for another relation may lack this one's definition. #}
    {% set listed = (relations or {}).get(relation.identifier, {}) %}
    {% set lacks_definition = listed.type == 'view' and not listed.is_managed and not listed.definition %}
    {% set relations = also_bought.list_relations(relation) if relations is none or lacks_definition else relations %}
    {% set matches = [relations[relation.identifier]] if relation.identifier in relations else [] %}
    {% if not matches and not also_bought.get_dialect_entry('has_case_sensitive_names') %}
        {% for name, entry in relations.items() if name | lower == relation.identifier | lower %}
            {% do matches.append(entry) %}
        {% endfor %}
    {% endif %}
    {% set entry = matches[0] if matches else {} %}
    {{ return((entry.definition and also_bought.find_clone_source(relation, entry.definition)) or entry) }}
{% endmacro %}


{# dbt clone leaves a view without a comment, which selects from the relation of the same name in another schema.
   If that relation is managed, so is the view. #}
{% macro find_clone_source(relation, definition) %}
    {% set source = modules.re.search(
        '(?i)\\bfrom\\s+(?:([^\\s.]+)[.])??(?:([^\\s.]+)[.])?' ~ modules.re.escape(relation.identifier) ~ '[\\s);]*$',
        definition | replace('"', '') | replace('`', ''),
    ) %}
    {# PostgreSQL leaves out a schema that is on the search path. #}
    {% set origin = relation.replace_path(database=source.group(1) or relation.database, schema=source.group(2) or 'public') if source %}
    {% set entry = also_bought.find_relation(origin) if source and origin | string != relation | string else {} %}
    {{ return(dict(entry, type='view', is_clone=true) if entry.is_managed else none) }}
{% endmacro %}


{% macro check_ownership(relation, entry) %}
    {% if entry and not entry.is_managed %}
        {% do also_bought.raise_error(relation ~ ' already exists and was not built by also_bought, so it is left as it is. '
            ~ 'Set also_bought_table_prefix (for example to recs_), or build in another schema.') %}
    {% endif %}
{% endmacro %}


{# The stored row of build_info, or {} before the first build. #}
{% macro get_last_build() %}
    {% set relation = also_bought.get_stored_relation('build_info') %}
    {{ return(also_bought.fetch_first_row('select * from ' ~ relation) if also_bought.find_relation(relation).is_managed else {}) }}
{% endmacro %}
