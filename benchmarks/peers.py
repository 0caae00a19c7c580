"""The whole job with a Python library: `python -m benchmarks.peers implicit|similaripy SALES DATABASE`.

It writes the two lists, but not the article's four tables, reasons or fallback rows. A library is imported
where it is used, so that neither pays for the other's start-up.
"""

import sys
import time
from dataclasses import dataclass
from typing import Any, Self

import duckdb
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from benchmarks import LIST_SIZE

# Parallel arrays: `position` of the list's owner, `recommended` item's position, `recommendation_rank`, `score`.
Lists = dict[str, NDArray[Any]]


@dataclass
class Purchases:
    """Sales as a users x items matrix of ones. The tables `users` and `items` map positions to ids."""

    connection: duckdb.DuckDBPyConnection
    matrix: csr_matrix

    @classmethod
    def read(cls, connection: duckdb.DuckDBPyConnection, sales: duckdb.DuckDBPyRelation) -> Self:
        connection.register("sales", sales)
        for key in ("user", "item"):
            connection.execute(f"""
                create or replace temp table {key}s as
                select {key}_id, (row_number() over (order by {key}_id) - 1)::integer as {key}_position
                from (select distinct {key}_id from sales)""")
        users, items = (
            connection.sql("select user_position, item_position from sales natural join users natural join items")
            .fetchnumpy()
            .values()
        )
        matrix = csr_matrix((np.ones(len(users), dtype=np.float32), (users, items)))
        matrix.data[:] = 1
        return cls(connection, matrix)

    def write(self, key: str, lists: Lists) -> None:
        self.connection.register("lists", lists)
        self.connection.execute(f"""
            create or replace table {key}_recommendations as
            select owners.{key}_id, lists.recommendation_rank, items.item_id as recommended_item_id, lists.score
            from lists
            inner join {key}s as owners on lists.position = owners.{key}_position
            inner join items on lists.recommended = items.item_position
            where lists.score > 0""")


def convert_arrays(recommended: NDArray[Any], scores: NDArray[Any]) -> Lists:
    """Each row of the arrays is one list, best first."""
    owners, ranks = np.indices(scores.shape, dtype=np.int32).reshape(2, -1)
    return {
        "position": owners,
        "recommended": recommended.ravel(),
        "recommendation_rank": ranks + 1,
        "score": scores.ravel(),
    }


def convert_sparse_matrix(scores: csr_matrix) -> Lists:
    """Ranks the entries of each row, of which there are at most LIST_SIZE."""
    is_filled = np.arange(LIST_SIZE) < np.diff(scores.indptr)[:, None]
    values, recommended = np.zeros(is_filled.shape, np.float32), np.zeros(is_filled.shape, np.int32)
    values[is_filled], recommended[is_filled] = scores.data, scores.indices
    order = np.argsort(-values)
    return convert_arrays(np.take_along_axis(recommended, order, 1), np.take_along_axis(values, order, 1))


def build_implicit_user_lists(model: Any, matrix: csr_matrix) -> Lists:  # noqa: ANN401
    model.fit(matrix, show_progress=False)
    return convert_arrays(*model.recommend(np.arange(matrix.shape[0]), matrix, N=LIST_SIZE))


def run_implicit(purchases: Purchases) -> None:
    from implicit.nearest_neighbours import CosineRecommender

    # One more neighbour than is listed, because each item is its own nearest.
    model = CosineRecommender(K=LIST_SIZE + 1)
    purchases.write("user", build_implicit_user_lists(model, purchases.matrix.astype(np.float64)))
    items = np.arange(purchases.matrix.shape[1])
    neighbors = [model.similar_items(item, N=LIST_SIZE, filter_items=[item]) for item in items]
    recommended, scores = (
        np.array([np.pad(values, (0, LIST_SIZE - len(values))) for values in side])
        for side in zip(*neighbors, strict=True)
    )
    purchases.write("item", convert_arrays(recommended, scores))


def run_similaripy(purchases: Purchases) -> None:
    import similaripy
    from scipy.sparse import identity

    matrix = purchases.matrix
    options = {"k": LIST_SIZE, "verbose": False, "format_output": "csr"}
    neighbors = similaripy.cosine(matrix.T, filter_cols=identity(matrix.shape[1], format="csr"), **options)
    purchases.write("item", convert_sparse_matrix(neighbors))
    purchases.write(
        "user", convert_sparse_matrix(similaripy.dot_product(matrix, neighbors, filter_cols=matrix, **options))
    )


JOBS = {"implicit": run_implicit, "similaripy": run_similaripy}

if __name__ == "__main__":
    peer, sales_path, database = sys.argv[1:]
    __import__(peer)
    started = time.perf_counter()
    with duckdb.connect(database) as output:
        JOBS[peer](Purchases.read(output, output.read_parquet(sales_path)))
    print(time.perf_counter() - started)
