"""Fixtures and markers. ALSO_BOUGHT_TARGET picks the engine; see support/project.py for the rest."""

import pytest

pytest.register_assert_rewrite("support")

from support.engines import TARGET  # noqa: E402
from support.project import ROOT, DbtProject  # noqa: E402


def pytest_configure(config):
    config.addinivalue_line("markers", "engines(*names): applies to these engines only")


def pytest_report_header():
    return f"engine: {TARGET}"


def pytest_collection_modifyitems(items):
    for item in items:
        if any(TARGET not in marker.args for marker in item.iter_markers("engines")):
            item.add_marker(pytest.mark.skip(reason=f"does not apply to {TARGET}"))


@pytest.fixture(scope="module")
def create_project(tmp_path_factory):
    """Creates projects, each with an empty schema that lasts until the end of the module."""
    projects = []

    def create(project_directory=ROOT, **inputs):
        project = DbtProject(tmp_path_factory.mktemp("shop"), project_directory)
        project.database.create()
        projects.append(project)
        project.load_inputs(**inputs)
        return project

    yield create
    for project in projects:
        project.database.drop()
