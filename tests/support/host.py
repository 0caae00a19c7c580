"""examples/shop with a copy of the package installed, in schemas that share one database."""

import copy
import shutil
from pathlib import Path

import yaml

from support.project import ROOT, DbtProject

EXAMPLE = ROOT / "examples" / "shop"
PACKAGE_DIRECTORIES = ["analyses", "macros", "models", "seeds", "tests/data", "tests/generic"]


class HostProject(DbtProject):
    """Has its own copy of the example and of the package, so a test may edit either."""

    def __init__(self, directory: Path, sibling: DbtProject, schema_suffix: str):
        super().__init__(directory, directory / "shop")
        self.database = copy.copy(sibling.database)
        self.schema = self.database.schema = f"{sibling.schema}_{schema_suffix}"
        self.env |= sibling.database.env | {"ALSO_BOUGHT_SCHEMA": self.schema}
        self.package_directory = self.project_directory / "dbt_packages" / "also_bought"

        shutil.copytree(EXAMPLE, self.project_directory, ignore=shutil.ignore_patterns("dbt_packages", "target"))
        for name in PACKAGE_DIRECTORIES:
            shutil.copytree(ROOT / name, self.package_directory / name)
        shutil.copy(ROOT / "dbt_project.yml", self.package_directory)
        write_project_file(self)

    def get_model_path(self, name: str) -> Path:
        (path,) = self.package_directory.glob(f"models/**/{name}.sql")
        return path


def write_project_file(host: DbtProject, **changes):
    """The example's dbt_project.yml with `changes`, and with the profile that reaches the test's schema."""
    project = yaml.safe_load((EXAMPLE / "dbt_project.yml").read_text()) | {"profile": "also_bought"} | changes
    (host.project_directory / "dbt_project.yml").write_text(yaml.safe_dump(project))
