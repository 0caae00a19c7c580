"""The shop reads its lists and writes its sales while runs go on."""

from collections import defaultdict

import pytest
from support.compare import Build
from support.engines import TARGET
from support.serving import SERVERS, Account, open_session, repeat_in_background
from support.synthetic import Synthetic, build_sales, generate_ids, get_date

pytestmark = pytest.mark.engines(*SERVERS)

ITEMS = generate_ids("i", 40)
SELECTED_COLUMNS = {
    "item_recommendations": "*",
    "user_recommendations": "*",
    "item_neighbors": "*",
    "popular_items": "*",
    "bought_together": "*",
    "buy_again": "*",
    "item_similarity_score": "*",
    "item_similarity_normalized_score": "*",
    "build_info": "*",
}


def generate_sales(seed):
    return Synthetic(seed, generate_ids("u", 60), ITEMS[seed % 3 :]).generate_orders(200)


def build_catalogue(without=None):
    return [{"item_id": item, "is_available": item != without} for item in ITEMS]


def change_inputs_for_express(project, seed):
    """A new customer buys a new item, and the bestseller is withdrawn."""
    bestseller = project.query(f"select item_id from {project.table('popular_items')} where recommendation_rank = 1")
    late = build_sales({"newcomer": ["novelty", *ITEMS[5:8]]}, occurred_at=get_date(201), order_id="late")
    replace_rows(project, sales=generate_sales(seed) + late, items=build_catalogue(without=bestseller[0]["item_id"]))


def replace_rows(project, **inputs):
    """Keeps the tables, which another session is writing to."""
    for name, rows in inputs.items():
        table = project.table(f"shop_{name}")
        project.query(f"delete from {table}")
        project.database.insert(table, list(project.inputs[name][0]), rows)


@pytest.fixture(scope="module")
def project(create_project):
    project = create_project(sales=generate_sales(0), items=build_catalogue())
    project.run()
    return project


def test_a_reader_sees_only_complete_lists_during_ten_builds_and_ten_express_runs(project):
    queries = [f"select {columns} from {project.table(name)}" for name, columns in SELECTED_COLUMNS.items()]
    observed, complete = defaultdict(set), defaultdict(set)

    def record_states(query, states):
        for sql in queries:
            states[sql].add(tuple(query(sql)))

    with (
        Account(project) as account,
        account.open_session() as reader,
        open_session(project) as owner,
        open_session(project) as writer,
    ):
        account.grant_select(*SELECTED_COLUMNS)
        if TARGET == "postgres":
            for name in ("user_recommendations", "item_similarity_score"):
                reader(f"create temporary view own_{name} as select * from {project.table(name)}")
            queries += ["select * from own_user_recommendations", "select * from own_item_similarity_score"]
        writer("set lock_timeout = '1s'" if TARGET == "postgres" else "set innodb_lock_wait_timeout = 1")
        # A sale without an item changes no list.
        insert_sale = f"insert into {project.table('shop_sales')} (user_id) values ('writer')"

        def record_complete_states():
            record_states(lambda sql: owner(sql.replace("own_", f"{project.schema}.")), complete)

        record_complete_states()
        with repeat_in_background(lambda: record_states(reader, observed)):
            for seed in range(1, 11):
                replace_rows(project, sales=generate_sales(seed), items=build_catalogue())
                with repeat_in_background(lambda: writer(insert_sale)):
                    project.run(min_input_share=0)
                record_complete_states()
                change_inputs_for_express(project, seed)
                with repeat_in_background(lambda: writer(insert_sale)):
                    project.express(min_input_share=0)
                record_complete_states()

    for sql in queries:
        assert () not in observed[sql], sql
        assert observed[sql] <= complete[sql], sql
        assert len(observed[sql]) >= 10, sql


def test_runs_take_no_lock_on_the_shops_rows(project):
    """A run that locked what it reads would wait for this open transaction."""
    replace_rows(project, sales=generate_sales(0), items=build_catalogue())
    with open_session(project) as writer:
        writer("begin")
        writer(f"insert into {project.table('shop_sales')} (user_id, item_id) values ('uncommitted', 'i1')")
        writer(f"update {project.table('shop_sales')} set item_id = 'i2'")
        result = project.run(min_input_share=0)
        project.express(min_input_share=0)
        writer("rollback")
    Build(project, result).check()


@pytest.mark.engines("postgres")
def test_an_open_snapshot_keeps_its_lists_and_holds_up_no_run(project):
    queries = [f"select * from {project.table(name)}" for name in SELECTED_COLUMNS]
    with open_session(project) as early, open_session(project) as late, open_session(project) as current:
        for reader in (early, late):
            reader("begin isolation level repeatable read")
            reader("select 1")
        before = [early(sql) for sql in queries]
        replace_rows(project, sales=generate_sales(11))
        project.run(min_input_share=0, env={"PGOPTIONS": "-c lock_timeout=30s"})
        for sql, rows in zip(queries, before, strict=True):
            assert early(sql) == late(sql) == rows != current(sql), sql
