"""`data_warnings`, and the page that `run-operation report` prints."""

import re

import pytest
from support.browser import open_chromium, serve_directory
from support.compare import filter_rows, get_item_ids
from support.synthetic import build_sales, get_date

MARKUP = "<script>alert(1)</script>"
NAMES = {"100": MARKUP, "101": 'Mug "A&B"', "102": "Coffee", "900": "Gift wrap", "POST": "Sent abroad", "777": "Fax"}
ITEMS = [str(number) for number in range(100, 130)]
USERS = [f"customer-{number}" for number in range(40)]
SHARED = "customer-shared"


def create_sales():
    """The fax last sold 200 days before the rest."""
    baskets = {user: [*ITEMS[index % 25 :][:4], "100"] for index, user in enumerate(USERS)}
    return [
        *build_sales(baskets | {SHARED: ITEMS}, occurred_at=get_date(200)),
        *build_sales(dict.fromkeys(USERS[:3], ["POST", "900"]), occurred_at=get_date(199)),
        *build_sales(dict.fromkeys(USERS[5:7], ["777", "778"]), occurred_at=get_date(0)),
        *build_sales({USERS[0]: [None], None: ["100", "101"]}, occurred_at=get_date(200)),
    ]


@pytest.fixture(scope="module")
def project(create_project):
    project = create_project(sales=create_sales(), items=[{"item_id": id, "name": name} for id, name in NAMES.items()])
    project.configure(max_items_per_user=20, half_life_days=0)
    project.build_output = project.run().output
    return project


@pytest.fixture(scope="module")
def page(project):
    return project.dbt("--quiet", "run-operation", "report").output


@pytest.mark.parity
def test_each_warning_names_its_subject_and_the_setting_that_answers_it(project):
    warnings = {(row["warning_type"], row["subject_id"]): row["message"] for row in project.rows("data_warnings")}
    assert {key: re.findall(r"also_bought_\w+", message)[-1] for key, message in warnings.items()} == {
        ("suspected_non_product", "POST"): "also_bought_ignored_items",
        ("suspected_non_product", "900"): "also_bought_ignored_items",
        ("dead_stock", "777"): "also_bought_items",
        ("dead_stock", "778"): "also_bought_items",
        ("shared_account", SHARED): "also_bought_ignored_users",
        ("dropped_rows", "sales.missing_item"): "also_bought_sales",
        ("dropped_rows", "sales.guest_without_order"): "also_bought_sales_columns",
    }
    assert warnings["dead_stock", "777"].startswith("Fax has not sold for 200 days")
    assert "POST" in project.build_output


@pytest.mark.parity
def test_the_page_has_no_user_id_no_outside_resource_and_no_markup_from_the_data(page):
    assert page.startswith("<!doctype html>") and page.rstrip().endswith("</html>")
    assert "Shared accounts" in page and "customer-" not in page
    assert re.findall(r"(?:src|href)=\S+|url\(|@import", page) == ['href="data:,">']
    assert "&lt;script&gt;alert(1)" in page and MARKUP not in page


@pytest.mark.browser
def test_a_reader_searches_for_an_item(project, page, tmp_path):
    (tmp_path / "index.html").write_text(page, encoding="utf-8")
    with serve_directory(tmp_path) as url, open_chromium(tmp_path / "profile") as browser:

        def search(text):
            field = browser.find_element("id", "search")
            field.clear()
            field.send_keys(text)
            return [article for article in browser.find_elements("tag name", "article") if article.is_displayed()]

        browser.get(url)
        (article,) = search("ALERT")
        assert article.find_element("tag name", "h4").text == MARKUP
        (article,) = search('"a&b')
        rows = sorted(filter_rows(project.rows("item_recommendations"), item_id="101"), key=get_rank)
        expected = [NAMES.get(item, item) for item in get_item_ids(rows[:5])]
        shown = [row.text for row in article.find_elements("tag name", "li")]
        assert [text.removesuffix(" Popular") for text in shown] == expected
        assert search("no such item") == [] and browser.find_element("id", "no-match").is_displayed()
        assert browser.get_log("browser") == []


def get_rank(row):
    return row["recommendation_rank"]


def test_express_erases_a_shared_accounts_id(project, page):
    project.load_inputs(sales=[row for row in create_sales() if row["user_id"] != SHARED])
    project.express(min_input_share=0)
    assert filter_rows(project.rows("data_warnings"), subject_id=SHARED) == []
    assert filter_rows(project.rows("data_warnings"), subject_id="POST")
