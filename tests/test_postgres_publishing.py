"""PostgreSQL exchanges a large table for its successor, but only where no reader can tell that from a refill."""

import pytest
from support.compare import Build
from support.serving import Account, open_session
from support.synthetic import Synthetic, generate_ids

pytestmark = [pytest.mark.engines("postgres"), pytest.mark.parity]

TABLES = ["user_recommendations", "item_recommendations", "item_neighbors", "int_also_bought__item_pairs"]


def rebuild(project, seed):
    """Returns the tables that were exchanged. A table is large from a tenth of slice_rows."""
    before = get_table_ids(project)
    project.load_inputs(sales=Synthetic(seed, generate_ids("u", 60), generate_ids("i", 40)).generate_orders(200))
    Build(project, project.run(slice_rows=2000, min_input_share=0)).check()
    return {name for name, table_id in get_table_ids(project).items() if table_id != before[name]}


def get_table_ids(project):
    return {name: project.query(f"select cast(to_regclass('{project.table(name)}') as oid)") for name in TABLES}


@pytest.fixture(scope="module")
def project(create_project):
    project = create_project()
    rebuild(project, 0)
    return project


def test_an_open_snapshot_keeps_its_rows(project):
    queries = [f"select * from {project.table(name)}" for name in TABLES]
    with open_session(project) as current, open_session(project) as reader:
        before = [current(sql) for sql in queries]
        reader("begin isolation level repeatable read")
        reader("select 1")
        assert rebuild(project, 1) == set()
        assert [reader(sql) for sql in queries] == before != [current(sql) for sql in queries]


def test_grants_views_and_additions_survive_and_only_plain_unlocked_tables_are_exchanged(project):
    users, items, neighbors, _ = map(project.table, TABLES)
    project.query(f"create table {project.table('own_orders')} (order_id integer)")
    with Account(project) as account, account.open_session() as reader, open_session(project) as idle_reader:
        project.query(f"create view {project.table('own')} with (security_barrier) as select * from {users}")
        project.query(f"create view {project.table('joined')} as select 1 from {users}, {project.table('own_orders')}")
        project.query(f"alter default privileges in schema {project.schema} grant select on tables to {account.name}")
        project.query(f"create index own_index on {items} (recommended_item_id)")
        account.grant_select("own", "user_recommendations", "item_similarity_score")
        idle_reader("begin")
        idle_reader(f"select count(*) from {neighbors}, {project.table('own_orders')}")

        assert rebuild(project, 2) == {"user_recommendations", "int_also_bought__item_pairs"}
        assert reader(f"select * from {project.table('own')}") == reader(f"select * from {users}") != []
        assert reader(f"select * from {project.table('item_similarity_score')}")
        assert project.query(f"select reloptions from pg_class where oid = '{project.table('own')}'::regclass") == [
            {"reloptions": ["security_barrier=true"]}
        ]
        for name in ("int_also_bought__item_pairs", "int_also_bought__purchases"):
            privilege = f"has_table_privilege('{account.name}', '{project.table(name)}', 'select')"
            assert project.query(f"select {privilege} as can_read") == [{"can_read": False}]
        project.query(f"drop index {project.table('own_index')}")
