"""Loads tables, runs dbt and reads the results, on the engine named by ALSO_BOUGHT_TARGET."""
