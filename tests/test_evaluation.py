"""The report against metrics computed in Python, from the reference's lists and from real builds."""

import json

import pytest
from reference.evaluation import Holdout
from reference.lists import Recommender
from support.compare import Build, normalize_value
from support.synthetic import AWKWARD_IDS, Synthetic, build_sales, generate_ids, get_date, select_columns

# With nothing left to derive, the reference can build each candidate's training lists itself.
PINNED = {"alpha": 0.3, "beta": 0.4, "gamma": 0.2, "neighbors": 8, "half_life_days": 45, "history_size": 30}
CANDIDATES = [{"also_bought_alpha": 0.8, "also_bought_half_life_days": 10}, {"also_bought_similarity": "cosine"}]
UNFITTED = {"blend_weights": None}
ITEMS = AWKWARD_IDS + generate_ids("i", 30)


def create_generator():
    return Synthetic(8, generate_ids("u", 150), ITEMS)


def read_report(project):
    rows = [
        {column: normalize_value(column, row[column]) for column in row} for row in project.rows("evaluation_report")
    ]
    return {row["candidate"]: row for row in rows}


def parse_settings(row):
    return {name.removeprefix("also_bought_"): value for name, value in json.loads(row["settings"]).items()}


def get_best_row(report):
    (best,) = [row for row in report.values() if row["is_best"]]
    return best


def assert_metrics(row, expected):
    assert {name: row[name] for name in expected} == pytest.approx(expected, abs=1e-8), row["candidate"]


def assert_reference_metrics(row, holdout):
    recommender = Recommender(holdout.data)
    pair_recall = holdout.compute_pair_recall(recommender.build_item_recommendations())
    assert pair_recall > 0
    assert_metrics(
        row, holdout.compute_metrics(recommender.build_user_recommendations()) | {"pair_recall": pair_recall}
    )


@pytest.fixture(scope="module")
def dated(create_project):
    rows = create_generator().generate_inputs(orders=900)
    # Having marked almost everything, or everything, one user gets a short list and one gets none.
    rows["uninterested"] += build_sales({"short": ITEMS, "none": [*ITEMS, "last"]})
    rows["sales"] += build_sales({"short": ["a1"], "none": ["a1"], "u0": ["last"]}, occurred_at=get_date(1))
    rows["sales"] += build_sales(
        {"short": ["last"], "none": ["last", "last"], "u1": ITEMS[:9]}, occurred_at=get_date(199)
    )
    rows["items"].append({"item_id": "last"})
    project = create_project(**rows)
    project.configure(list_size=3, **PINNED)
    return Build(project, project.run(evaluate=True, candidates=CANDIDATES))


def test_each_candidates_metrics_equal_the_reference(dated):
    report = read_report(dated.project)
    assert len(report) == 3 + len(CANDIDATES)
    similarities = [parse_settings(report[name])["similarity"] for name in ("current", "popularity", "jaccard")]
    assert similarities == ["rp3beta", "popularity", "jaccard"]
    for candidate in CANDIDATES:
        assert any(candidate.items() <= json.loads(row["settings"]).items() for row in report.values())
    for name in report:
        holdout = Holdout(dated.inputs, dated.settings | parse_settings(report[name]) | UNFITTED)
        assert_reference_metrics(report[name], holdout)


def test_the_data_has_short_lists_empty_lists_and_more_targets_than_ranks(dated):
    holdout = Holdout(dated.inputs, dated.settings)
    recommender = Recommender(holdout.data)
    assert {len(recommender.build_user_list(user)) for user in holdout.targets} >= {0, 1, 3}
    assert max(map(len, holdout.targets.values())) > 3


def test_the_served_lists_are_those_of_a_plain_build(dated):
    dated.check()


def test_the_best_row_has_the_highest_recall_and_is_printed(dated):
    report = read_report(dated.project)
    assert get_best_row(report)["recall"] == max(row["recall"] for row in report.values())
    assert get_best_row(report)["settings"] in dated.result.output


def build_user_lists(create_project, inputs, **settings):
    project = create_project(**inputs)
    project.run(**settings)
    return project.rows("user_recommendations")


@pytest.mark.slow
def test_held_out_rows_do_not_reach_the_training_lists(create_project):
    """Two different futures are both scored as the lists of a plain build on the past would be."""
    sales = create_generator().generate_orders(800)
    project = create_project(sales=sales)
    project.run(evaluate=True, candidates=CANDIDATES[:1])
    settings = project.built_settings()
    holdout = Holdout(project.inputs, settings)
    past = holdout.training["sales"]
    lists = build_user_lists(create_project, holdout.training)
    assert_metrics(read_report(project)["current"], holdout.compute_metrics(lists))

    # Years later, a craze for one rare item and for new ones: popularity, ages and density all move.
    future = [
        row
        | {
            "item_id": f"new{index}" if index % 2 else ITEMS[-1],
            "occurred_at": row["occurred_at"].replace(year=2025),
        }
        for index, row in enumerate(row for row in sales if row not in past)
    ]
    project.load_inputs(sales=past + future)
    project.run(evaluate=True, candidates=CANDIDATES[:1])
    changed = Holdout(project.inputs, settings)
    assert changed.training == holdout.training
    assert_metrics(read_report(project)["current"], changed.compute_metrics(lists))


@pytest.mark.slow
def test_the_built_in_grids_best_settings_reproduce_its_metrics_without_dates(create_project):
    project = create_project(sales=select_columns(create_generator().generate_orders(400), "user_id", "item_id"))
    project.run(evaluate=True)
    report = read_report(project)
    assert report.keys() > {"popularity", "jaccard", "current"}
    holdout = Holdout(project.inputs, project.built_settings())
    lists = build_user_lists(create_project, holdout.training, **parse_settings(get_best_row(report)))
    assert_metrics(get_best_row(report), holdout.compute_metrics(lists))


@pytest.mark.slow
def test_repeat_purchases_count_where_lists_may_hold_them(create_project):
    project = create_project(sales=create_generator().generate_orders(800))
    project.run(evaluate=True, exclude_purchased=False, candidates=[{"also_bought_similarity": "jaccard"}])
    holdout = Holdout(
        project.inputs, project.built_settings() | UNFITTED | parse_settings(read_report(project)["current"])
    )
    assert any(items & holdout.data.owned[user] for user, items in holdout.targets.items())
    assert_reference_metrics(read_report(project)["current"], holdout)


@pytest.mark.slow
def test_too_little_data_gets_a_message_and_no_figure(create_project):
    project = create_project(sales=create_generator().generate_orders(30))
    assert "too small to evaluate" in project.run(evaluate=True).output
    assert project.rows("evaluation_report") == []
    assert project.rows("user_recommendations")
