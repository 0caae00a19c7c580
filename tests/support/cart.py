"""The cart query and the reader grants, as docs/production.md shows them."""

import re
from contextlib import closing

from support.engines import TARGET
from support.project import ROOT


def read_code_block(heading):
    """The first code block under `heading`."""
    page = (ROOT / "docs" / "production.md").read_text(encoding="utf-8")
    return re.search(rf"^#+ {heading}\n.*?^```\w+\n(.*?)^```", page, re.DOTALL | re.MULTILINE)[1]


def query_cart(project, connection, item_1, item_2):
    """The (item, score) rows of the documented query, with the two ids bound as parameters."""
    sql = read_code_block("A cart").replace("item_neighbors", project.table("item_neighbors"))
    sql = re.sub(r":(item_\d)", r"$\1" if TARGET == "duckdb" else r"%(\1)s", sql)
    with closing(connection.cursor()) as cursor:
        cursor.execute(sql, {"item_1": item_1, "item_2": item_2})
        return tuple((item, round(float(score), 9)) for item, score in cursor.fetchall())
