{% macro get_dialect() %}
    {{ return(adapter.dispatch('get_dialect', 'also_bought')()) }}
{% endmacro %}


{# reads_files:       whether an input may be a file.
   slice_rows:        joined rows per batch. A distributed engine needs no batches.
   slices_per_query:  batches per statement.
   ranking_cost:      the cost of ranking one pair, in joined rows.
   reuses_ctes:       whether a CTE that is read twice is computed once.
   longest_id:        the most characters that an indexed id may have.
   select_lookup:     what starts a small look-up subquery.
   text:              a cast to text that compares and sorts by bytes.
   try_*:             a cast from text that gives null for an invalid value.
   utc_timestamp:     a timestamp with a time zone, as UTC without one.
   matches:           whether the regular expression {1} occurs anywhere in {0}.
   epoch:             seconds since a fixed time.
   sha256:            the hash of UTF-8 text in lower-case hexadecimal, equal on every engine.
   row_hash:          a 32-bit integer hash of a column list that may contain nulls. It may differ between engines.
   delete_matching:   deletes the rows of {0} whose column {1} is in the table {2}. #}
{% macro default__get_dialect() %}
    {{ return({
        'reads_files': false,
        'has_case_sensitive_names': false,
        'slice_rows': 10 ** 18,
        'slices_per_query': 1,
        'ranking_cost': 2,
        'reuses_ctes': false,
        'longest_id': none,
        'select_lookup': 'select',
        'integer': 'cast({0} as ' ~ dbt.type_int() ~ ')',
        'bigint': 'cast({0} as ' ~ dbt.type_bigint() ~ ')',
        'double': 'cast({0} as double precision)',
        'timestamp': 'cast({0} as ' ~ dbt.type_timestamp() ~ ')',
        'text': 'cast({0} as ' ~ dbt.type_string() ~ ')',
        'try_decimal': dbt.safe_cast('{0}', 'decimal(18, 6)') | trim,
        'try_timestamp': dbt.safe_cast('{0}', dbt.type_timestamp()) | trim,
        'utc_timestamp': "({0} at time zone 'UTC')",
        'matches': '(regexp_instr({0}, {1}) > 0)',
        'epoch': dbt.datediff("timestamp '1970-01-01 00:00:00'", '{0}', 'second') | trim,
        'add_seconds': dbt.dateadd('second', '({1})', '{0}') | trim,
        'sha256': 'sha2({0}, 256)',
        'row_hash': 'floor(hash({0}) / 4294967296)',
        'delete_matching': 'delete from {0} where {1} in (select stale.{1} from {2} as stale)',
    }) }}
{% endmacro %}


{# One entry of the engine's dialect, with further arguments in place of {0}, {1} and so on. #}
{% macro get_dialect_entry(name) %}
    {# Parsing has no cache, and discards the SQL. #}
    {% if varargs and not execute %}
        {{ return(varargs | join(', ')) }}
    {% endif %}
    {% set dialect_entries = also_bought.get_invocation_cache('dialect') %}
    {% if not dialect_entries %}
        {% do dialect_entries.update(dict(also_bought.default__get_dialect(), **also_bought.get_dialect())) %}
    {% endif %}
    {{ return(dialect_entries[name].format(*varargs) if varargs else dialect_entries[name]) }}
{% endmacro %}
