"""A scratch schema on each engine, reached through its driver and never through dbt."""

import json
import os
import time
import uuid
from contextlib import closing
from datetime import date, datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

TARGET = os.environ.get("ALSO_BOUGHT_TARGET", "duckdb")


class Database:
    """One fresh schema. `env` holds the variables that point profiles.yml at it."""

    quote_mark = '"'
    text_type = "varchar(255)"
    timestamp_type = "timestamp"
    float_type = "double"
    table_options = ""

    def __init__(self, directory: Path):
        self.directory = directory
        self.schema = f"test_{uuid.uuid4().hex[:12]}"
        self.env = {"ALSO_BOUGHT_SCHEMA": self.schema}

    def create(self):
        self.query(f"create schema {self.schema}")

    def drop(self):
        self.query(f"drop schema if exists {self.schema} cascade")

    def connect(self):
        """A new DB-API connection in autocommit mode."""
        raise NotImplementedError

    def query(self, sql: str) -> list[dict]:
        # A connection per statement: one left open would lock dbt out of a DuckDB file.
        with closing(self.connect()) as connection, closing(connection.cursor()) as cursor:
            cursor.execute(sql)
            if not cursor.description:
                return []
            names = [column[0] for column in cursor.description]
            return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]

    def relations(self) -> set[str]:
        """The names of the schema's tables and views."""
        rows = self.query(
            f"select table_name as name from information_schema.tables where table_schema = '{self.schema}'"
        )
        return {row["name"] for row in rows}

    def load(self, name: str, rows: list[dict], types: dict[str, str] | None = None):
        """Create or replace a table. A column takes the type of its values, or its SQL type
        from `types`. A key missing from a row is null."""
        names = dict.fromkeys([*(key for row in rows for key in row), *(types or {})])
        columns = {key: self.column_type([row.get(key) for row in rows]) for key in names}
        columns |= types or {}
        table = f"{self.schema}.{self.quote(name)}"
        self.query(f"drop table if exists {table}")
        self.query(f"create table {table} ({self.definition(columns)}) {self.table_options}")
        if rows:
            self.insert(table, columns, rows)

    def replace(self, name: str, rows: list[dict]):
        """Put a table in the place of a table or a view."""
        if self.is_view(name):
            self.query(f"drop view {self.schema}.{name}")
        self.load(name, rows)

    def is_view(self, name):
        where = f"table_schema = '{self.schema}' and table_name = '{name}'"
        return bool(self.query(f"select 1 from information_schema.views where {where}"))

    def insert(self, table, columns, rows):
        statement = f"insert into {table} values ({', '.join(['%s'] * len(columns))})"
        with closing(self.connect()) as connection, closing(connection.cursor()) as cursor:
            cursor.execute("begin")
            cursor.executemany(statement, [tuple(map(row.get, columns)) for row in rows])
            cursor.execute("commit")

    def column_type(self, values):
        kinds = {type(value) for value in values if value is not None} or {str}
        (kind,) = {float} if kinds == {int, float} else kinds
        return {
            str: self.text_type,
            int: "bigint",
            float: self.float_type,
            bool: "boolean",
            date: "date",
            datetime: self.timestamp_type,
        }[kind]

    def definition(self, columns):
        return ", ".join(f"{self.quote(name)} {kind}" for name, kind in columns.items())

    def quote(self, name):
        mark = self.quote_mark
        return mark + name.replace(mark, mark * 2) + mark

    def json_lines(self, rows) -> Path:
        path = self.directory / "rows.jsonl"
        path.write_text("\n".join(json.dumps(row, default=str) for row in rows))
        return path


def account():
    return {
        "host": os.environ["ALSO_BOUGHT_HOST"],
        "port": int(os.environ["ALSO_BOUGHT_PORT"]),
        "user": os.environ["ALSO_BOUGHT_USER"],
        "password": os.environ.get("DBT_ENV_SECRET_ALSO_BOUGHT_PASSWORD", ""),
    }


class DuckDB(Database):
    def __init__(self, directory):
        super().__init__(directory)
        self.schema = "main"
        self.path = directory / "shop.duckdb"
        self.env = {"ALSO_BOUGHT_DUCKDB_PATH": str(self.path), "ALSO_BOUGHT_SCHEMA": self.schema}

    def create(self):
        """The first connection makes the file."""

    def drop(self):
        self.path.unlink(missing_ok=True)

    def connect(self):
        import duckdb

        return duckdb.connect(self.path)

    def insert(self, table, columns, rows):
        with self.connect() as connection:
            connection.execute(
                f"insert into {table} select * from read_json(?, columns = ?)",
                [str(self.json_lines(rows)), columns],
            )


class MySQL(Database):
    quote_mark = "`"
    timestamp_type = "datetime"
    # The default collation folds case and accents, as a shop's own tables do.
    table_options = "engine = InnoDB character set utf8mb4"

    def drop(self):
        self.query(f"drop schema if exists {self.schema}")

    def reads_by_index(self, query):
        return [step["type"] for step in self.query(f"explain format = traditional {query}")] == ["ref"]

    def connect(self, **login):
        import mysql.connector

        return mysql.connector.connect(**(account() | login), autocommit=True, collation="utf8mb4_general_ci")


class Postgres(Database):
    float_type = "double precision"

    def replace(self, name, rows):
        """What a view reads cannot be dropped, so it moves aside."""
        self.query(f"alter table {self.schema}.{name} rename to aside_{uuid.uuid4().hex}")
        self.load(name, rows)

    def reads_by_index(self, query):
        # On a table of a few pages the planner rightly prefers a scan to any index.
        return "Index Cond" in str(self.query(f"set enable_seqscan = off; explain {query}"))

    def connect(self, **login):
        import psycopg2

        connection = psycopg2.connect(**(account() | login), dbname=os.environ["ALSO_BOUGHT_DATABASE"])
        connection.autocommit = True
        return connection


# On tables this small, compiling code, planning stages and syncing files cost more than the queries.
SHORT_LIVED_JVM = (
    "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m -XX:+UseSerialGC -Xms1g"
    " -Djdk.lang.Process.launchMechanism=vfork -Dderby.system.durability=test"
)
SMALL_TABLES = {
    "spark.sql.shuffle.partitions": "1",
    "spark.sql.adaptive.enabled": "false",
    "spark.sql.codegen.wholeStage": "false",
    "spark.sql.codegen.factoryMode": "NO_CODEGEN",
    "spark.sql.constraintPropagation.enabled": "false",
    "spark.sql.ui.explainMode": "simple",
    "spark.buffer.pageSize": "1m",
    "spark.hadoop.mapreduce.fileoutputcommitter.algorithm.version": "2",
    "spark.hadoop.mapreduce.fileoutputcommitter.marksuccessfuljobs": "false",
}


@cache
def spark_session():
    """The process's one session, which dbt's `session` method then finds running."""
    from pyspark.sql import SparkSession

    # PySpark converts timestamps through the local time zone.
    os.environ["TZ"] = "UTC"
    time.tzset()
    home = TemporaryDirectory(prefix="also_bought_spark_")
    session = (
        SparkSession.builder.master("local[2]")
        .config("spark.driver.bindAddress", "127.0.0.1")
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.driver.memory", "2g")
        .config("spark.driver.extraJavaOptions", f"-Dderby.system.home={home.name} {SHORT_LIVED_JVM}")
        .config("spark.sql.warehouse.dir", f"{home.name}/warehouse")
        .config(map=SMALL_TABLES)
        .config("spark.ui.enabled", "false")
        .config("spark.ui.showConsoleProgress", "false")
        .enableHiveSupport()
        .getOrCreate()
    )
    session.sparkContext.setLogLevel("ERROR")
    # The directory is removed when the session is.
    session.home = home
    return session


class Spark(Database):
    quote_mark = "`"
    text_type = "string"
    table_options = "using parquet"

    def query(self, sql):
        return [row.asDict() for row in spark_session().sql(sql).collect()]

    def relations(self):
        rows = self.query(f"show tables in {self.schema}")
        return {row["tableName"] for row in rows if not row["isTemporary"]}

    def is_view(self, name):
        return bool(self.query(f"show views in {self.schema} like '{name}'"))

    def insert(self, table, columns, rows):
        reader = spark_session().read.schema(self.definition(columns))
        reader.json(str(self.json_lines(rows)), mode="FAILFAST").write.insertInto(table)


class Snowflake(Database):
    """The emulator. Unquoted names are stored in upper case, and are returned here in lower case."""

    timestamp_type = "timestamp_ntz"

    def connect(self):
        import snowflake.connector

        return snowflake.connector.connect(
            **account(),
            account="emulated",
            protocol="http",
            database=os.environ["ALSO_BOUGHT_DATABASE"],
            platform_detection_timeout_seconds=0,
        )

    def quote(self, name):
        return super().quote(name.upper())

    def query(self, sql):
        return [{name.lower(): value for name, value in row.items()} for row in super().query(sql)]

    def relations(self):
        # The emulator's information_schema.tables omits views.
        query = f"select table_name from information_schema.{{}} where table_schema = '{self.schema.upper()}'"
        return {row["table_name"].lower() for kind in ("tables", "views") for row in self.query(query.format(kind))}


ENGINES = {
    "duckdb": DuckDB,
    "mariadb": MySQL,
    "mysql": MySQL,
    "postgres": Postgres,
    "snowflake": Snowflake,
    "spark": Spark,
}
