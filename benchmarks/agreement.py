"""also_bought's figures against independent ones: mlxtend's rules, implicit's scores, the item's mean rating."""

from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
from implicit.nearest_neighbours import BM25Recommender, CosineRecommender
from mlxtend.frequent_patterns import apriori, association_rules

from benchmarks import LIST_SIZE
from benchmarks.checks import require
from benchmarks.peers import Purchases
from benchmarks.report import Report, create_argument_parser
from benchmarks.timing import TimedProject, open_project

TOLERANCE = 1e-6
PAIR = ["item_id", "recommended_item_id"]


def build_and_query(project: TimedProject, sales: pd.DataFrame, query: str, **settings: object) -> pd.DataFrame:
    sales.to_csv(project.directory / "sales.csv", index=False)
    project.measure_build(sales=str(project.directory / "sales.csv"), **settings)
    with duckdb.connect(project.database_path) as connection:
        return connection.sql(query).df()


def compare_lists(actual: pd.DataFrame, expected: pd.DataFrame, values: list[str]) -> dict[str, float]:
    """The `actual` lists against all `expected` candidates, which the first value ranks. Tied items may differ."""
    expected = expected.sort_values(values[0], ascending=False)
    expected["recommendation_rank"] = expected.groupby("item_id").cumcount() + 1
    best = expected[expected["recommendation_rank"] <= LIST_SIZE]
    by_pair = actual.merge(expected, how="left", on=PAIR)
    by_rank = actual.merge(best, how="outer", on=["item_id", "recommendation_rank"])
    sides = [(by_pair, name) for name in values] + [(by_rank, values[0])]
    errors = pd.concat(
        (rows[f"{name}_x"] - rows[f"{name}_y"]).abs() / rows[f"{name}_y"].clip(1) for rows, name in sides
    )
    # A row that either side lacks has no error, and so is not within the tolerance.
    return {"rows": len(actual), "disagreements": int((~(errors <= TOLERANCE)).sum()), "largest_error": errors.max()}


def compare_with_mlxtend(project: TimedProject, data: Path, report: Report, period: str) -> None:
    names = {"CustomerID": "user_id", "StockCode": "item_id", "InvoiceNo": "order_id", "Quantity": "quantity"}
    lines = pd.read_csv(data / "online_retail" / "all_lines.csv.gz", dtype=str)
    lines = lines[lines["InvoiceDate"].str.startswith(period)].rename(columns=names)[list(names.values())]
    # mlxtend has neither returns nor a minimum of distinct purchasers.
    bought = lines[lines["quantity"].astype(int) > 0]
    actual = build_and_query(project, bought, "from bought_together", min_both_purchasers=1)
    baskets = pd.crosstab(bought["order_id"], bought["item_id"]) > 0
    # Between one order and two, so that rounding cannot decide.
    item_sets = apriori(baskets, min_support=1.5 / len(baskets), max_len=2, use_colnames=True, low_memory=True)
    values = ["confidence", "support", "lift"]
    rules = association_rules(item_sets, len(baskets), metric="lift", min_threshold=1 + 1e-12, return_metrics=values)
    rules[PAIR] = rules[["antecedents", "consequents"]].map(min)
    report.add(f"online_retail {period}", "bought_together, mlxtend", **compare_lists(actual, rules, values))


def compare_with_implicit(project: TimedProject, data: Path, report: Report) -> None:
    sales = pd.read_csv(data / "online_retail" / "train.csv.gz", dtype=str, usecols=["user_id", "item_id"])
    with duckdb.connect() as connection:
        matrix = Purchases.read(connection, connection.from_df(sales)).matrix.astype(np.float64)
        item_ids = connection.sql("select item_id from items order by item_position").df()["item_id"].to_numpy()
    for name, recommender in {"cosine": CosineRecommender, "bm25": BM25Recommender}.items():
        query = "from item_recommendations where reason = 'also_bought'"
        actual = build_and_query(project, sales, query, similarity=name, min_both_purchasers=1)
        model = recommender(K=len(item_ids))
        model.fit(matrix, show_progress=False)
        scores = model.similarity.tocoo()
        expected = pd.DataFrame({PAIR[0]: item_ids[scores.row], PAIR[1]: item_ids[scores.col], "score": scores.data})
        expected = expected[(scores.row != scores.col) & (scores.data > 0)]
        report.add("online_retail train", f"{name}, implicit", **compare_lists(actual, expected, ["score"]))


def compare_with_item_mean(project: TimedProject, data: Path, report: Report) -> None:
    """A seeded 80/20 split. Without a prediction, both fall back on the item's mean, then the overall mean."""
    key = ["user_id", "item_id"]
    ratings = pd.read_csv(data / "filmtrust" / "ratings.csv.gz", dtype=dict.fromkeys(key, str)).drop_duplicates(key)
    train = ratings.sample(frac=0.8, random_state=0)
    predictions = build_and_query(
        project,
        train,
        "from predicted_ratings",
        ratings=str(project.directory / "sales.csv"),
        predicted_ratings=True,
        list_size=train["item_id"].nunique(),
    )
    test = ratings.drop(train.index).merge(predictions, how="left", on=key)
    item_mean = test["item_id"].map(train.groupby("item_id")["rating"].mean()).fillna(train["rating"].mean())
    estimates = {"also_bought Slope One": test["predicted_rating"].fillna(item_mean), "item mean": item_mean}
    rmse = {name: float(((estimate - test["rating"]) ** 2).mean() ** 0.5) for name, estimate in estimates.items()}
    for name, estimate in estimates.items():
        report.add("filmtrust", name, rows=len(test), rmse=rmse[name], mae=(estimate - test["rating"]).abs().mean())
    require(rmse["also_bought Slope One"] < rmse["item mean"], "Slope One is no better than the item's mean")


def main() -> None:
    parser = create_argument_parser(__doc__)
    peers = ["mlxtend", "implicit", "item_mean"]
    parser.add_argument("--against", nargs="+", choices=peers, default=peers)
    parser.add_argument("--period", default="2011-03", help="the month or day of online_retail for mlxtend")
    arguments = parser.parse_args()
    report = Report(arguments.output / "agreement", ["largest_error", "rmse"])
    with open_project() as project:
        if "mlxtend" in arguments.against:
            compare_with_mlxtend(project, arguments.data, report, arguments.period)
        if "implicit" in arguments.against:
            compare_with_implicit(project, arguments.data, report)
        if "item_mean" in arguments.against:
            compare_with_item_mean(project, arguments.data, report)
    require(all(row["rows"] and not row.get("disagreements") for row in report.rows), "the lists disagree")


if __name__ == "__main__":
    main()
