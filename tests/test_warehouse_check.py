"""The check that users run on their own warehouse. tests/test_dispatch.py shows it failing."""

import shlex

import pytest
import yaml
from support.project import ROOT


@pytest.mark.parity
def test_the_documented_check_passes_and_leaves_only_what_was_there(create_project):
    lines = (ROOT / "docs/engines.md").read_text().splitlines()
    (command,) = {line for line in lines if line.startswith("dbt ") and "also_bought_check_warehouse" in line}
    *arguments, option, documented_vars = shlex.split(command)[1:]
    assert option == "--vars"

    project = create_project(sales=[{"user_id": 1, "item_id": 2}])
    project.database.load("item_recommendations", [{"item_id": 1}])
    # The project's own vars must not reach the check.
    project.configure(ignored_items=["a1"], sales_columns={"item_id": "sku"})
    project.vars |= yaml.safe_load(documented_vars)

    assert "the warehouse check passed" in project.dbt(*arguments).output
    assert project.database.relations() == {"shop_sales", "item_recommendations"}
    assert project.rows("item_recommendations") == [{"item_id": 1}]
