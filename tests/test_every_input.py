"""One shop with all six inputs, every list and awkward ids: a `dbt build`, then an express run."""

import json
import re

import pytest
from support.compare import KEYS, LISTS, Build, filter_rows, get_item_ids, read_outputs
from support.synthetic import AWKWARD_IDS, Synthetic, build_sales, generate_ids, get_date

# Each case is a list of (day, is_delete). Only the first leaves a row that counts.
DELETE_CASES = {
    "added-again": [(1, False), (2, True), (3, False)],
    "deleted": [(1, False), (2, True)],
    "deleted-at-once": [(1, False), (1, True)],
    "undated-then-deleted": [(None, False), (1, True)],
}


def build_delete_cases(column, prefix, **columns):
    return [
        columns | {column: prefix + name, "occurred_at": day and get_date(day), "is_delete": is_delete}
        for name, events in DELETE_CASES.items()
        for day, is_delete in events
    ]


def build_line(user, item, day, **columns):
    return {"user_id": user, "item_id": item, "occurred_at": get_date(day)} | columns


def generate_inputs():
    rows = Synthetic(1, AWKWARD_IDS + generate_ids("u", 40), AWKWARD_IDS + generate_ids("i", 20)).generate_inputs(
        orders=260
    )
    rows["sales"] += [
        *build_delete_cases("item_id", "sale-", user_id="deleter"),
        build_line("deleter", "beside-deleted", 1),
        build_line("returner", "returned-first", 1, quantity=-1),
        build_line("returner", "returned-first", 2),
        build_line("returner", "returned-last", 1),
        build_line("returner", "returned-last", 2, quantity=-1),
        build_line("returner", "partly-returned", 1, quantity=2),
        build_line("returner", "partly-returned", 2, quantity=-1),
        build_line("returner", "beside-returned", 1),
        build_line("future-dated", "a1", 27394),
        build_line("future-dated", "a1", 100),
        build_line(" u1\t", "\u3000a1\u00a0", 50),
        build_line("u1", " ", 50),
        build_line("GUEST", "a1", 150, order_id="walk-in"),
        build_line("GUEST", "A1", 150, order_id="walk-in"),
        build_line(None, "a1", 150),
        build_line("NULL", "a1", 150, order_id="NA"),
        build_line("staff", "a1", 150),
        build_line("u1", "postage", 150),
        *build_sales(
            {"u2": ["shirt-s", "shirt-m", "a1"], "u3": ["shirt-m", "a1"], "u4": ["hat-s", "a1"]},
            occurred_at=get_date(190),
        ),
        *build_sales({user: ["kettle", "mug"] for user in ["lead", *DELETE_CASES]}, occurred_at=get_date(190)),
        *build_sales({f"marked-{name}": ["kettle"] for name in DELETE_CASES}, occurred_at=get_date(190)),
    ]
    rows["items"] += [
        {"item_id": "shirt-s", "parent_id": "shirt", "is_available": "false"},
        {"item_id": "shirt-m", "parent_id": "shirt", "is_available": "true"},
        {"item_id": "hat-s", "parent_id": "hat-red", "is_available": "0"},
        {"item_id": "hat-red", "parent_id": "hat"},
        {"item_id": "hat", "is_available": "1"},
        {"item_id": "never-sold", "name": "In the catalogue only"},
    ]
    catalogued = [
        "kettle",
        "mug",
        "tag-twin",
        *(prefix + name for prefix in ("sale-", "tagged-") for name in DELETE_CASES),
    ]
    rows["items"] += [{"item_id": item} for item in catalogued]
    rows["categories"] += build_delete_cases("category_id", "category-", item_id="kettle")
    rows["uninterested"] += build_delete_cases("user_id", "marked-", item_id="mug")
    rows["tags"] += [
        *build_delete_cases("item_id", "tagged-", tag_id="rare"),
        {"item_id": "tag-twin", "tag_id": "rare"},
    ]
    rows["tags"].append({"item_id": "a1", "tag_id": "red", "user_id": "u7"})
    rows["ratings"] += [
        *build_delete_cases("user_id", "rater-", item_id="kettle", rating=2.0),
        build_line("critic", "kettle", 1, rating=2.0),
        build_line("second-critic", "kettle", 1, rating=4.0),
        build_line("second-critic", "mug", 1, rating=5.0),
        build_line("critic", "mug", 1, rating=5.0),
        build_line("critic", "mug", 2, rating=1.5),
        build_line("critic", "mug", 2, rating=3.0),
        build_line("GUEST", "mug", 2, rating=3.0),
        build_line("critic", "a1", 2),
    ]
    return rows


@pytest.fixture(scope="module")
def build(create_project):
    project = create_project(**generate_inputs())
    project.configure(similar_users=True, predicted_ratings=True)
    project.configure(guest_ids=["GUEST"], ignored_users=["staff"], ignored_items=["postage"])
    return Build(project, project.dbt("build"))


@pytest.mark.parametrize("name", KEYS)
def test_table_equals_the_reference(build, name):
    assert build.expected[name]
    build.check(name)


def test_every_dbt_test_runs_and_passes(build):
    tests = {node["name"] for node in build.project.manifest()["nodes"].values() if node["resource_type"] == "test"}
    assert {build.result.statuses[name] for name in tests} == {"pass"}


def test_the_validated_rows_are_published_without_reading_the_sales_again(build):
    log = (build.project.log_path / "dbt.log").read_text(encoding="utf-8")
    statements = re.split(r"\d\d:\d\d:\d\d\.\d+ \[", log)
    reads = [
        text for text in statements if re.search(r"(?is)create (or replace )?table.*with input_rows.*shop_sales", text)
    ]
    assert ["also_bought__inputs" in text.splitlines()[0] for text in reads] == [True]


def test_awkward_ids_stay_apart(build):
    assert {row["item_id"] for row in build.tables["item_recommendations"]} >= set(AWKWARD_IDS)


def test_the_audit_accounts_for_every_row(build):
    for name, rows in build.inputs.items():
        assert sum(row["row_count"] for row in filter_rows(build.tables["input_audit"], input_name=name)) == len(rows)


def get_paired_items(build, item):
    pairs = [{row["target_item_id"], row["counter_item_id"]} for row in build.tables["both_items_purchasers"]]
    return set().union(*(pair for pair in pairs if item in pair)) - {item}


def test_a_delete_cancels_earlier_sales_only(build):
    assert get_paired_items(build, "beside-deleted") == {"sale-added-again"}


def test_a_delete_cancels_earlier_categories_only(build):
    rows = filter_rows(build.tables["popular_items_by_category"], item_id="kettle")
    assert [row["category_id"] for row in rows] == ["category-added-again"]


def test_a_delete_cancels_earlier_tags_only(build):
    rows = build.tables["item_recommendations"]
    assert get_item_ids(rows, item_id="tag-twin", reason="similar_tags") == ["tagged-added-again"]


def test_a_delete_cancels_earlier_marks_only(build):
    rows = build.tables["user_recommendations"]
    assert [name for name in DELETE_CASES if "mug" not in get_item_ids(rows, user_id=f"marked-{name}")] == [
        "added-again"
    ]


def test_a_delete_cancels_earlier_ratings_only_and_the_latest_rating_wins(build):
    rows = [row for row in build.tables["predicted_ratings"] if row["user_id"].startswith("rater-")]
    # The critic's latest, then higher, rating puts the mug one point above the kettle, as the second critic's does.
    assert [(row["user_id"], row["item_id"], row["predicted_rating"]) for row in rows] == [
        ("rater-added-again", "mug", 3)
    ]


def test_a_return_offsets_earlier_purchases_only(build):
    assert get_paired_items(build, "beside-returned") == {"returned-first", "partly-returned"}


def test_a_row_dated_2099_is_clamped_to_the_newest_date(build):
    newest = max(
        row["occurred_at"] for row in build.inputs["sales"] if row["occurred_at"] and row["occurred_at"].year < 2099
    )
    (row,) = filter_rows(build.tables["buy_again"], user_id="future-dated")
    assert get_date(190) <= row["last_bought_at"] <= newest


def test_variants_roll_up_to_their_product(build):
    rows = build.tables["item_recommendations"]
    assert {row["item_id"] for row in rows if row["item_id"].startswith(("shirt", "hat"))} == {"shirt", "hat"}
    assert "shirt" in get_item_ids(build.tables["user_recommendations"])
    assert "hat" not in get_item_ids(build.tables["user_recommendations"])


def test_an_item_that_never_sold_gets_popular_items(build):
    assert get_item_ids(build.tables["item_recommendations"], item_id="never-sold") == get_item_ids(
        build.tables["popular_items"]
    )


@pytest.mark.engines("mariadb", "mysql", "postgres")
@pytest.mark.parametrize("name", [name for name in LISTS if len(KEYS[name]) == 2])
def test_reading_one_list_is_an_index_look_up(build, name):
    key, _ = KEYS[name]
    id = next(row[key] for row in build.tables[name] if row[key].isalnum())
    query = f"select * from {build.project.table(name)} where {key} = '{id}' order by recommendation_rank"
    assert build.project.database.reads_by_index(query), json.dumps(
        build.project.query(f"explain {query}"), default=str
    )


class ExpressRun:
    """What happens in the shop after the build, and the lists after an express run."""

    def __init__(self, build):
        self.before = build.tables
        lists = self.before["user_recommendations"]
        self.sold_out = "9"
        self.buyer, self.marker, self.erased = "u5", "u6", "u7"
        self.bought, self.marked = (
            next(item for item in get_item_ids(lists, user_id=user) if item != self.sold_out)
            for user in (self.buyer, self.marker)
        )
        rows = {name: [row for row in rows if row.get("user_id") != self.erased] for name, rows in build.inputs.items()}
        rows["sales"] += [
            build_line("new-user", "kettle", 201),
            build_line(self.buyer, self.bought, 20),
            build_line("u8", "new-item", 201),
        ]
        rows["uninterested"].append(build_line(self.marker, self.marked, 201))
        rows["items"].append({"item_id": self.sold_out, "is_available": "no"})
        build.project.load_inputs(**rows)
        build.project.express()
        self.after = read_outputs(build.project)


@pytest.fixture(scope="module")
def express_run(build):
    return ExpressRun(build)


def test_express_gives_a_new_customer_and_a_new_item_a_list(express_run):
    rows = filter_rows(express_run.after["user_recommendations"], user_id="new-user")
    assert len(rows) == 20
    assert (rows[0]["recommended_item_id"], rows[0]["because_of_item_id"]) == ("mug", "kettle")
    assert len(get_item_ids(express_run.after["item_recommendations"], item_id="new-item")) == 20


def test_dbt_tests_still_pass_after_express(build, express_run):
    tests = [node for node in build.result.nodes if node["status"] == "pass"]
    assert tests
    assert [node["unique_id"] for node in tests if build.project.query(node["compiled_code"])] == []


def test_express_removes_what_was_just_bought_or_marked(express_run):
    for user, item in [(express_run.buyer, express_run.bought), (express_run.marker, express_run.marked)]:
        items = get_item_ids(express_run.after["user_recommendations"], user_id=user)
        assert len(items) == 20
        assert item not in items


@pytest.mark.parametrize("name", [name for name in LISTS if name != "similar_users"])
def test_express_removes_a_sold_out_item_everywhere(express_run, name):
    assert express_run.sold_out in get_item_ids(express_run.before[name])
    assert express_run.sold_out not in get_item_ids(express_run.after[name])


@pytest.mark.parametrize("name", [name for name in LISTS if "user_id" in KEYS[name]])
def test_express_removes_an_erased_customer_everywhere(express_run, name):
    def get_user_ids(rows):
        return {row.get(column) for row in rows for column in ("user_id", "similar_user_id")}

    assert express_run.erased in get_user_ids(express_run.before[name])
    assert express_run.erased not in get_user_ids(express_run.after[name])


def test_express_removes_an_erased_customer_from_internal_tables(build, express_run):
    tables = [name for name in build.project.database.relations() if "also_bought__" in name]
    assert [
        name for name in tables if any(express_run.erased in row.values() for row in build.project.rows(name))
    ] == []


@pytest.mark.parametrize("name", LISTS)
def test_express_leaves_no_gap_in_ranks(express_run, name):
    *key, rank = KEYS[name]
    for row in express_run.after[name]:
        list_rows = filter_rows(express_run.after[name], **{column: row[column] for column in key})
        assert [list_row[rank] for list_row in list_rows] == list(range(1, len(list_rows) + 1))


@pytest.mark.parametrize("name", [name for name in LISTS if len(KEYS[name]) == 2])
def test_express_leaves_all_other_lists_untouched(express_run, name):
    key, _ = KEYS[name]
    touched = {"new-user", "new-item", "u8", express_run.buyer, express_run.marker, express_run.erased}
    if name == "similar_users":
        touched |= {row[key] for row in filter_rows(express_run.before[name], similar_user_id=express_run.erased)}
    else:
        # A user's three lists are refreshed together.
        for table in ["user_recommendations", "buy_again", "predicted_ratings"] if key == "user_id" else [name]:
            touched |= {row[key] for row in express_run.before[table] if get_item_ids([row]) == [express_run.sold_out]}
    before, after = (
        [row for row in tables[name] if row[key] not in touched] for tables in (express_run.before, express_run.after)
    )
    assert before
    assert after == before
