"""Recall of the user and item lists over all users of each `test` file, from lists built on its `train` file alone."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import duckdb
import numpy as np
from implicit.als import AlternatingLeastSquares
from implicit.nearest_neighbours import BM25Recommender, CosineRecommender
from threadpoolctl import threadpool_limits

from benchmarks import bestsellers
from benchmarks.metrics import compute_pair_recall, compute_recall, load_split
from benchmarks.peers import Purchases, build_implicit_user_lists
from benchmarks.report import Report, create_argument_parser
from benchmarks.timing import TimedProject, open_project

REPEATS_SUFFIX = "+repeats"
SETS = ["online_retail", "amazon_beauty", "amazon_beauty_ordered", "gowalla", "ta_feng", "ta_feng" + REPEATS_SUFFIX]
Figures = Iterator[tuple[str, dict[str, Any]]]


def score_bestsellers(directory: Path, allows_repeats: bool, half_life_days: float) -> Figures:
    with duckdb.connect() as connection:
        load_split(connection, directory)
        half_lives = {"popularity": 0.0} | ({"decayed popularity": half_life_days} if half_life_days else {})
        for name, days in half_lives.items():
            bestsellers.rank_bestsellers(connection, days)
            bestsellers.write_user_lists(connection, "allowed" if allows_repeats else "excluded")
            bestsellers.write_item_lists(connection)
            yield name, compute_recall(connection, allows_repeats) | compute_pair_recall(connection)
        if allows_repeats:
            bestsellers.write_user_lists(connection, "first")
            yield "most frequent items, then bestsellers", compute_recall(connection, allows_repeats)


def score_implicit(directory: Path) -> Figures:
    models = {
        "implicit cosine": CosineRecommender,
        "implicit BM25": BM25Recommender,
        "implicit ALS": lambda: AlternatingLeastSquares(random_state=0),
    }
    # implicit asks for one BLAS thread, as it runs threads of its own.
    with duckdb.connect() as connection, threadpool_limits(1, "blas"):
        load_split(connection, directory)
        purchases = Purchases.read(connection, connection.table("train"))
        for name, model in models.items():
            purchases.write("user", build_implicit_user_lists(model(), purchases.matrix.astype(np.float64)))
            yield name, compute_recall(connection, allows_repeats=False)


def score_build(project: TimedProject, directory: Path, allows_repeats: bool) -> dict[str, Any]:
    project.measure_build()
    with duckdb.connect(project.database_path) as connection:
        load_split(connection, directory)
        [(settings,)] = connection.sql("select settings from build_info").fetchall()
        figures = compute_recall(connection, allows_repeats) | compute_pair_recall(connection)
    return figures | {"settings": json.loads(settings)}


def score_product(directory: Path, allows_repeats: bool, with_tuning: bool) -> Figures:
    with open_project() as project:
        project.configure(sales=str(directory / "train.csv.gz"), exclude_purchased=not allows_repeats)
        yield "also_bought", score_build(project, directory, allows_repeats)
        if with_tuning:
            project.measure_build(evaluate=True)
            with duckdb.connect(project.database_path) as connection:
                [(settings,)] = connection.sql("select settings from evaluation_report where is_best").fetchall()
            project.vars |= json.loads(settings)
            yield "also_bought, tuned on train", score_build(project, directory, allows_repeats)


def main() -> None:
    parser = create_argument_parser(__doc__)
    parser.add_argument(
        "--sets",
        nargs="+",
        default=SETS,
        help=f"directories that hold train.csv.gz and test.csv.gz; add {REPEATS_SUFFIX} to allow repeat purchases",
    )
    parser.add_argument("--no-tuning", action="store_true", help="skip the settings that the evaluation picks")
    parser.add_argument("--no-implicit", action="store_true", help="skip implicit's models")
    arguments = parser.parse_args()
    report = Report(arguments.output / "accuracy", ["recall_at_20"])
    ratios: dict[str, list[float]] = {}
    for name in arguments.sets:
        directory = arguments.data.absolute() / name.removesuffix(REPEATS_SUFFIX)
        allows_repeats = name.endswith(REPEATS_SUFFIX)
        scores = dict(score_product(directory, allows_repeats, not arguments.no_tuning))
        half_life_days = scores["also_bought"]["settings"]["also_bought_half_life_days"]
        scores.update(score_bestsellers(directory, allows_repeats, half_life_days))
        if not (allows_repeats or arguments.no_implicit):
            scores.update(score_implicit(directory))
            best_peer = max(scores[peer]["recall_at_20"] for peer in ("implicit cosine", "implicit BM25"))
            for subject in [subject for subject in scores if subject != "decayed popularity"]:
                ratios.setdefault(subject, []).append(scores[subject]["recall_at_20"] / best_peer)
                scores[subject]["ratio_to_better_of_cosine_and_bm25"] = ratios[subject][-1]
        for subject, figures in scores.items():
            report.add(name, subject, **figures)
    for subject, values in ratios.items():
        report.add("geometric mean", subject, ratio_to_better_of_cosine_and_bm25=geometric_mean(values))


if __name__ == "__main__":
    main()
