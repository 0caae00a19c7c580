"""The manual against the code: its tables of settings and inputs, and its links."""

import re
from pathlib import Path

import jinja2
import pytest
import yaml
from support.project import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def call_macro(macro: str, path="macros/config/defaults.sql"):
    values = []
    template = jinja2.Template((ROOT / path).read_text(encoding="utf-8"), extensions=["jinja2.ext.do"])
    getattr(template.make_module({"return": values.append}), macro)()
    return values[0]


SETTINGS = call_macro("get_setting_definitions")


def read_var_rows(page: str) -> list[tuple[str, list[str]]]:
    """Each table row that starts with a var, as (its name without the prefix, the other cells)."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    rows = re.findall(r"^\| `also_bought_(\w+)` \|(.*)\|$", text, re.MULTILINE)
    return [(name, [cell.strip() for cell in cells.split("|")]) for name, cells in rows]


def find_code_spans(cell: str) -> list[str]:
    return re.findall(r"`([^`]+)`", cell)


def read_prose(page: Path) -> str:
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def find_anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.+)$", read_prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_each_setting_has_one_row_and_each_row_a_setting():
    assert sorted(name for name, _ in read_var_rows("settings.md")) == sorted(SETTINGS)


@pytest.mark.parametrize("name", SETTINGS)
def test_the_default_is_documented(name):
    cell = dict(read_var_rows("settings.md"))[name][0]
    default = SETTINGS[name]["default"]
    if name in call_macro("get_derived_setting_names", "macros/config/get_setting.sql"):
        assert (cell, default) == ("derived", None)
    else:
        documented = None if cell == "none" else yaml.safe_load(cell.strip("`"))
        assert repr(documented) == repr(default)


@pytest.mark.parametrize("name", SETTINGS)
def test_the_allowed_values_are_documented(name):
    cell = dict(read_var_rows("settings.md"))[name][1]
    rule = SETTINGS[name]
    choices = {
        "flag": ["true", "false"],
        "similarity": [path.stem for path in ROOT.glob("macros/similarity/*.sql")],
    }.get(rule["kind"], rule.get("choices", []))
    assert sorted(find_code_spans(cell)) == sorted(choices)
    assert re.findall(r"\b[\d.]+\b", cell) == [str(rule[bound]) for bound in ("above", "min", "max") if bound in rule]
    assert ("above" in cell) == ("above" in rule)
    assert cell.startswith("whole number") == (rule["kind"] == "integer")


def test_each_input_is_documented_with_its_columns():
    documented = {name: list(map(find_code_spans, cells)) for name, cells in read_var_rows("inputs-and-outputs.md")}
    inputs = call_macro("get_input_definitions")
    assert documented == {name: [columns["required"], columns["optional"]] for name, columns in inputs.items()}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_resolve(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", read_prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in find_anchors(target)):
            broken.append(link)
    assert not broken
