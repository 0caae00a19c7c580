"""dbt's `grants`, hooks and `persist_docs` on our models, and what the shop has built on our tables."""

import pytest
from support.compare import Build
from support.engines import TARGET
from support.serving import SERVERS, Account, copy_project
from support.synthetic import Synthetic, generate_ids

pytestmark = pytest.mark.engines(*SERVERS)

INTEGER_SALES = Synthetic(3, range(40), list(range(30))).generate_orders(100)
TEXT_SALES = Synthetic(3, generate_ids("u", 40), generate_ids("i", 30)).generate_orders(100)


def can_read(account, name):
    try:
        return bool(account.query(f"select * from {account.project.table(name)}"))
    except Exception as error:
        if "denied" not in str(error):
            raise
        return False


def test_the_grants_config_grants_and_revokes(create_project, tmp_path):
    project = create_project(tmp_path, sales=TEXT_SALES)
    with Account(project) as first, Account(project) as second:
        for reader, other in ((first, second), (second, first)):
            copy_project(tmp_path, {"+grants": {"select": [reader.name]}})
            project.run()
            for name in ("user_recommendations", "item_similarity_score", "int_also_bought__items"):
                assert can_read(reader, name), name
                assert not can_read(other, name), name


def test_hooks_run_and_persist_docs_leaves_the_tables_ours(create_project, tmp_path):
    def build_hooks(stage):
        insert = "insert into {{ target.schema }}.hook_calls values ('{{ this.identifier }}', '%s')"
        # Outside a transaction, a hook that writes must commit.
        outside = [{"sql": sql, "transaction": False} for sql in (insert % f"{stage} outside", "commit")]
        return [insert % stage, *outside]

    docs = {"relation": True, "columns": True}
    copy_project(tmp_path, {"+pre-hook": build_hooks("pre"), "+post-hook": build_hooks("post"), "+persist_docs": docs})
    project = create_project(tmp_path, sales=TEXT_SALES)
    project.database.load("hook_calls", [], {"name": "varchar(99)", "stage": "varchar(99)"})
    project.run()
    Build(project, project.run()).check()
    (express,) = project.express().statuses
    # The express model also runs, idle, in each build.
    for name, runs in {"user_recommendations": 2, "item_similarity_score": 2, express: 3}.items():
        stages = [row["stage"] for row in project.rows("hook_calls") if row["name"] == name]
        assert sorted(stages) == sorted(["pre", "pre outside", "post", "post outside"] * runs), name


def test_grants_and_views_outlive_new_columns_and_id_types(create_project):
    project = create_project(sales=INTEGER_SALES)
    project.run()
    views = {"on_list": "user_recommendations", "on_view": "item_similarity_score", "on_own": "on_view"}
    for view, source in views.items():
        project.query(f"create view {project.table(view)} as select * from {project.table(source)}")
    with Account(project) as reader:
        granted = [*views, "user_recommendations", "item_similarity_score", "int_also_bought__items"]
        reader.grant_select(*granted)
        for sales, similarity in ((TEXT_SALES, "jaccard"), (INTEGER_SALES, "rp3beta")):
            project.load_inputs(sales=sales)
            project.configure(similarity=similarity)
            Build(project, project.run()).check()
            assert [name for name in granted if not can_read(reader, name)] == []
            for view, source in views.items():
                assert project.snapshot(view)[view] == project.snapshot(source)[source]


def test_the_documented_privileges_are_enough(create_project):
    project = create_project(sales=INTEGER_SALES)
    with Account(project) as builder:
        if TARGET == "postgres":
            builder.grant_select("shop_sales")
            project.query(f"grant create on schema {project.schema} to {builder.name}")
        else:
            privileges = "select, insert, delete, create, drop, alter, index, create view, show view"
            project.query(f"grant {privileges} on {project.schema}.* to {builder.name}")
        project.run(env=builder.env)
        result = project.run(env=builder.env)
        project.express(env=builder.env)
        Build(project, result).check()


@pytest.mark.engines("postgres")
def test_another_roles_view_allows_a_new_formula_and_stops_a_new_id_type(create_project):
    project = create_project(sales=INTEGER_SALES)
    with Account(project) as builder, Account(project) as analyst:
        builder.grant_select("shop_sales")
        project.query(f"grant create on schema {project.schema} to {builder.name}, {analyst.name}")
        project.run(env=builder.env)
        analyst.grant_select("item_similarity_score")
        analyst.query(
            f"create view {project.table('analyst_view')} as select * from {project.table('item_similarity_score')}"
        )
        project.run(env=builder.env, similarity="jaccard")
        before = project.snapshot("analyst_view", "item_recommendations")

        project.load_inputs(sales=TEXT_SALES)
        builder.grant_select("shop_sales")
        errors = project.run(env=builder.env, succeeds=False).errors
        assert "analyst_view" in errors
        assert "drop that view" in errors
        assert project.snapshot("analyst_view", "item_recommendations") == before
