"""The lists depend on the rows and settings, and on nothing else."""

import random
import shutil

import pytest
import yaml
from support.compare import LISTS, read_outputs
from support.project import ROOT
from support.synthetic import AWKWARD_IDS, Synthetic, generate_ids

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def project(create_project):
    project = create_project(
        **Synthetic(5, generate_ids("u", 80), AWKWARD_IDS + generate_ids("i", 30)).generate_inputs(orders=300)
    )
    project.configure(similar_users=True, predicted_ratings=True)
    return project


@pytest.fixture(scope="module")
def first(project):
    project.run("--threads", "1")
    return read_outputs(project)


def test_shuffled_rows_more_threads_and_small_slices_change_nothing(project, first):
    project.load_inputs(**{name: random.Random(1).sample(rows, len(rows)) for name, rows in project.inputs.items()})
    result = project.run("--threads", "4", slice_rows=300)
    assert any(" batches up to " in node["compiled_code"] for node in result.nodes)
    assert read_outputs(project) == first


def test_short_lists_are_the_start_of_long_ones_and_a_prefix_keeps_both(project, first):
    project.run(list_size=5, table_prefix="short_")
    short = read_outputs(project, "short_")
    assert short.pop("item_neighbors") == first["item_neighbors"]
    for name in short.keys() & LISTS:
        assert short[name] == [row for row in first[name] if row["recommendation_rank"] <= 5], name
    assert read_outputs(project) == first


def write_duckdb_profile(project, count):
    profiles = yaml.safe_load((ROOT / "profiles.yml").read_text())
    profiles["also_bought"]["outputs"]["duckdb"]["config_options"] = {"threads": count}
    (project.directory / "profiles.yml").write_text(yaml.safe_dump(profiles))
    return {"DBT_PROFILES_DIR": str(project.directory)}


@pytest.mark.engines("duckdb")
def test_duckdbs_top_k_on_four_threads_equals_the_portable_one_on_one(create_project, tmp_path):
    portable = tmp_path / "portable"
    for directory in ("macros", "models"):
        shutil.copytree(ROOT / directory, portable / directory)
    shutil.copy(ROOT / "dbt_project.yml", portable)
    (portable / "macros/adapters/duckdb/top_k.sql").unlink()

    outputs, uses_heap = [], []
    for project_directory, threads in [(ROOT, 4), (portable, 1)]:
        project = create_project(project_directory)
        # DuckDB shares a scan between threads only beyond one row group of 122,880 rows.
        project.query("""
            create table sales as
            select
                hash(line, 1) % 30000 as user_id,
                hash(line, 2) % (1 + hash(line, 3) % 300) as item_id,
                timestamp '2024-01-01' + to_days(cast(hash(line, 4) % 300 as integer)) as occurred_at,
                line // 3 as order_id
            from range(260000) as lines (line)
        """)
        result = project.run(sales="main.sales", env=write_duckdb_profile(project, threads))
        uses_heap.append(any("max(packed" in node["compiled_code"] for node in result.nodes))
        tables = ["item_recommendations", "user_recommendations", "popular_items", "bought_together", "buy_again"]
        outputs.append(
            {
                name: project.query(f"select count(*) as size, sum(hash(list)) as digest from {name} as list")
                for name in tables
            }
        )
    assert uses_heap == [True, False]
    assert outputs[0]["user_recommendations"][0]["size"] > 500000
    assert outputs[0] == outputs[1]
