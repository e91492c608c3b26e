"""The views for programmers: queries and the API."""

import csv
import json
import os
import subprocess
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

ENDLESS = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }"
TOKEN = "correct-horse-battery"


@pytest.mark.parametrize(
    ("language", "query"),
    [
        ("sparql", "SELECT ?a (RAND() AS ?r) { ?a a ensue:State } ORDER BY RAND() LIMIT 10"),
        ("cypher", "MATCH (a:State) RETURN a.name, [rand(), 'x,\"y'] AS r ORDER BY rand() LIMIT 10"),
    ],
    ids=["sparql", "cypher"],
)
def test_a_download_has_the_rows_that_are_shown(page, visit, downloaded, language, query):
    visit("query", language=language, query=query)
    shown = [row.locator("th, td").all_text_contents() for row in page.locator("#result tr").all()]
    assert len(shown) == 11
    assert list(csv.reader(downloaded("CSV").splitlines())) == shown


def test_a_long_integer_keeps_its_digits(page, visit):
    visit("query", language="cypher", query="RETURN $n + 2", parameters='{"n": 9007199254740993}')
    expect(page.locator("#result td")).to_have_text("9007199254740995")


def test_a_slow_query_is_sent_once_and_can_be_stopped(page, visit):
    visit("query", language="sparql", query="ASK {}")
    sent, failed = [], []
    page.on("request", lambda request: request.url.endswith("/sparql") and sent.append(request))
    page.on("requestfailed", lambda request: failed.append(request))
    page.get_by_role("textbox", name="Query").fill(ENDLESS)
    run = page.get_by_role("button", name="Run")
    with page.expect_request("**/sparql"):
        run.press("Enter")
    for _ in range(4):
        page.keyboard.press("Enter")
    expect(run).to_be_disabled()
    page.get_by_role("button", name="Stop").press("Enter")
    expect(page.get_by_role("status")).to_have_text("Stopped.")
    expect(run).to_be_focused()
    page.get_by_role("textbox", name="Query").fill("ASK {}")
    run.press("Enter")
    expect(page.locator("#result h2")).to_have_text("Yes")
    assert (len(sent), failed) == (2, sent[:1])


def test_an_error_shows_its_place_and_what_to_do(page, visit):
    visit("query", language="sparql", query="# all\n SELEC ?s {?s ?p ?o}")
    expect(page.get_by_role("alert")).to_contain_text("did you mean SELECT? (line 2, column 2)")
    expect(page.locator("#result mark")).to_have_text("SELEC")
    page.get_by_role("button", name="Edit there").press("Enter")
    page.keyboard.type("SELECT")
    expect(page.get_by_role("textbox", name="Query")).to_have_value("# all\n SELECT ?s {?s ?p ?o}")

    visit("query", language="sparql", query="RETURN 6 * 7")
    page.get_by_role("link", name="Run it as Cypher").press("Enter")
    expect(page.locator("#result td")).to_have_text("42")
    expect(page.get_by_role("radio", name="Cypher")).to_be_checked()

    visit("query", language="cypher", query="MATCH (n) DELETE n")
    expect(page.get_by_role("alert")).to_contain_text("read-only")
    expect(page.get_by_role("alert")).to_contain_text("ensue overrule")


def test_an_example_is_translated_with_the_language(page, visit, answered):
    visit("query")
    rows = page.locator("#result td:first-child").all_text_contents()
    page.get_by_role("radio", name="Cypher").click()
    page.wait_for_url("**/#query?language=cypher*")
    answered()
    assert page.locator("[name=query]").input_value().startswith("MATCH")
    assert page.locator("#result td:first-child").all_text_contents() == rows


def pasted(line, folder, **variables):
    environment = os.environ | variables | {"no_proxy": "127.0.0.1"}
    done = subprocess.run(["bash", "-c", line], capture_output=True, cwd=folder, env=environment, check=True)
    return json.loads(done.stdout)


def test_the_api_views_lines_run_as_pasted(in_chromium, page, visit, tmp_path):
    visit("api")
    lines = page.locator(".fact pre").all_text_contents()
    assert len(lines) > 15
    for line in lines:
        assert not {"error", "errors"} & set(pasted(line, tmp_path)), line


def test_the_page_and_its_lines_work_behind_a_token(in_chromium, browser, serve, small_kb, tmp_path):
    server = serve(small_kb.store.path, ENSUE_TOKEN=TOKEN)
    with browser.new_context(http_credentials={"username": "", "password": TOKEN}) as context:
        page = context.new_page()
        page.goto(f"{server.url}/#effects?{urlencode({'action': 'cut fruit1'})}")
        expect(page.locator(".fact")).to_contain_text("pieces · many")
        page.get_by_role("link", name="API").click()
        line = page.locator(".fact", has_text="/api/sources").locator("pre").text_content()
    assert TOKEN not in line
    assert pasted(line, tmp_path, ENSUE_TOKEN=TOKEN)["sources"][0]["name"] == "small"
