"""A dbt project with a schema of its own, its input tables and the dbt calls made against them.

The tests and the benchmarks both run dbt through this class.
"""

import json
import subprocess
from pathlib import Path
from typing import Any

from support.engines import ENGINES, TARGET
from support.runner import DbtCall, Result

ROOT = Path(__file__).resolve().parents[2]

type Row = dict[str, Any]


def prefix_settings(**settings: Any) -> dict[str, Any]:
    return {f"also_bought_{name}": value for name, value in settings.items()}


class DbtProject:
    """Typical use:

    project.load_inputs(sales=[{"user_id": 1, "item_id": "A"}])
    project.run(list_size=5)
    project.rows("item_recommendations")
    """

    def __init__(self, directory: Path, project_directory: Path = ROOT) -> None:
        self.directory = directory
        self.project_directory = project_directory
        self.database = ENGINES[TARGET](directory)
        self.schema = self.database.schema
        self.target_path = directory / "target"
        self.log_path = directory / "logs"
        self.inputs: dict[str, list[Row]] = {}
        self.vars: dict[str, Any] = {}
        """Sent with every call. `load_inputs` and `configure` add to it."""
        self.env = self.database.env | {
            "DBT_PROFILES_DIR": str(ROOT),
            "DBT_TARGET_PATH": str(self.target_path),
            "DBT_LOG_PATH": str(self.log_path),
            "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
            "DBT_USE_COLORS": "false",
        }

    def load_inputs(self, **inputs: list[Row]) -> None:
        """Create or replace the table `shop_<input>` and point `also_bought_<input>` at it."""
        for name, rows in inputs.items():
            self.database.load(f"shop_{name}", rows)
            self.inputs[name] = rows
            self.configure(**{name: self.table(f"shop_{name}")})

    def configure(self, **settings: Any) -> None:
        """Keep settings, named without `also_bought_`, for all later calls."""
        self.vars |= prefix_settings(**settings)

    def call(self, *arguments: str, env: dict[str, str] | None = None, **settings: Any) -> DbtCall:
        """Settings are named without `also_bought_`; None unsets one for this call."""
        values = self.vars | prefix_settings(**settings)
        values = {name: value for name, value in values.items() if value is not None}
        options = ["--target", TARGET, "--vars", json.dumps(values, ensure_ascii=False)]
        return DbtCall(
            [*arguments, *options], self.project_directory, self.env | (env or {}), self.directory / "stdout"
        )

    def dbt(self, *arguments: str, succeeds: bool | None = True, **settings: Any) -> Result:
        """Run any dbt command, and assert its outcome unless `succeeds` is None."""
        result = self.call(*arguments, **settings).run()
        assert succeeds in (None, result.ok), result.output
        return result

    def run(self, *arguments: str, **settings: Any) -> Result:
        return self.dbt("run", *arguments, **settings)

    def express(self, **settings: Any) -> Result:
        return self.run("--select", "tag:also_bought_express", **settings)

    def operation(self, name: str, arguments: dict[str, Any], **settings: Any) -> Result:
        text = json.dumps(arguments, ensure_ascii=False)
        return self.dbt("run-operation", name, "--args", text, **settings)

    def start(self, *arguments: str, **settings: Any) -> subprocess.Popen[str]:
        """Start dbt as a process to watch or kill. On Spark it would not see this schema."""
        return self.call(*arguments, **settings).start()

    def table(self, name: str) -> str:
        return f"{self.schema}.{name}"

    def query(self, sql: str) -> list[Row]:
        return self.database.query(sql)

    def rows(self, name: str) -> list[Row]:
        return self.query(f"select * from {self.table(name)}")

    def snapshot(self, *names: str) -> dict[str, list[Row]]:
        """The tables' rows in a fixed order, to compare before and after."""
        names = names or ("item_recommendations", "user_recommendations", "popular_items")
        return {name: sorted(self.rows(name), key=repr) for name in names}

    def manifest(self) -> dict[str, Any]:
        return json.loads((self.target_path / "manifest.json").read_text(encoding="utf-8"))

    def built_settings(self, table: str = "build_info") -> dict[str, Any]:
        """What the last build resolved each setting to, named without `also_bought_`."""
        (info,) = self.rows(table)
        settings = json.loads(info["settings"])
        return {name.removeprefix("also_bought_"): value for name, value in settings.items()}
