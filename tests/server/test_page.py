import csv
import json
import os
import shutil
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

VIEWS = ["effects", "story", "inference", "query", "api"]
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
ZARF = "MATCH ({noun: 'zarf'})-[c:CAUSES]->() WHERE c.text <> '' RETURN c.text AS text ORDER BY text"


@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not chromium:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("chromium is not on PATH")
    expect.set_options(timeout=30_000)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium, args=QUIET) as launched,
    ):
        yield launched


@pytest.fixture
def page(browser, server):
    """Fails the test if the page throws, breaks its content policy, or asks another host."""
    faults = []
    with browser.new_context(base_url=server.url, reduced_motion="reduce") as context:
        context.set_default_timeout(300_000)  # the first model request may download its model
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on(
            "console",
            lambda message: "Content Security Policy" in message.text and faults.append(message.text),
        )
        page.on("request", lambda request: server.url in request.url or faults.append(request.url))
        yield page
    assert faults == []


def visit(page, view, **fields):
    page.goto("about:blank")
    page.goto(f"/#{view}?{urlencode(fields)}")
    page.wait_for_selector("#result[aria-busy=false]", state="attached")


@pytest.mark.parametrize("view", VIEWS)
def test_each_view_and_example_answers_at_phone_width(page, view):
    page.set_viewport_size({"width": 340, "height": 700})
    visit(page, view)
    for link in [None, *page.locator("#examples a").all()]:
        if link:
            link.press("Enter")
            expect(page).to_have_url(f"/{link.get_attribute('href')}")
            page.evaluate("new Promise(requestAnimationFrame)")
            page.wait_for_selector("#result[aria-busy=false]", state="attached")
        assert page.locator("#error").text_content() == ""
        assert not {"Unknown", "0 rows", "0 lines"} & set(page.locator("#result h2").all_text_contents())
        assert page.locator("#result h2").count()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_an_action_is_looked_up_by_keyboard_and_shared_by_address(page):
    visit(page, "effects")
    for _ in range(len(VIEWS) + 2):
        page.keyboard.press("Tab")
    page.keyboard.type("Cutting the cucumbers\n")
    expect(page.locator(".subject h2")).to_have_text("cut cucumber")
    shared = page.url
    page.goto("about:blank")
    page.goto(shared)
    expect(page.get_by_role("textbox", name="Action")).to_have_value("Cutting the cucumbers")
    fact = page.locator(".fact", has_text="pieces · many")
    assert float(fact.locator(".figure").text_content()) >= 0.5
    fact.locator("summary").press("Enter")
    expect(fact.get_by_text("Sources: starter")).to_be_visible()
    page.locator(".graph:visible a").first.press("Enter")
    expect(page.locator(".subject h2")).not_to_have_text("cut cucumber")
    page.go_back()
    expect(page.locator(".subject h2")).to_have_text("cut cucumber")


def test_a_conflict_is_marked_in_the_story_and_its_timeline(page):
    visit(page, "story")
    page.get_by_role("textbox", name="Story").fill(
        "Tom washed the apple. He ate the apple. He sliced the apple."
    )
    page.keyboard.press("Control+Enter")
    expect(page.locator("mark.bad")).to_have_text("He sliced the apple.")
    expect(page.locator(".verdict h2")).to_have_text("Impossible")
    cells = page.locator(".timeline tr", has_text="apple presence").locator("td")
    assert [cell.get_attribute("class") for cell in cells.all()][1:] == ["because", "conflict"]


def test_the_imagined_clip_and_the_counter_example_play(page):
    visit(page, "inference")
    expect(page.locator("#result h2")).to_have_text(["Neutral", "Imagined", "Counter-example"])
    card = page.locator(".card", has_text="Counter-example")
    person = card.locator(".track g", has_text="person").first
    start = person.get_attribute("transform")
    card.get_by_role("slider").press("End")
    expect(person).not_to_have_attribute("transform", start)
    end = person.get_attribute("transform")
    card.get_by_role("button", name="Play").press("Enter")
    expect(person).not_to_have_attribute("transform", end)


def test_stored_text_stays_text_on_the_page_and_in_downloads(page, hostile_texts):
    markup, formula = hostile_texts
    for view, fields in [
        ("effects", {"action": "paint the zarf"}),
        ("story", {"text": f"Ann painted the zarf {markup}"}),
        ("query", {"language": "sparql", "query": f"SELECT ?x {{ BIND({json.dumps(markup)} AS ?x) }}"}),
        ("query", {"language": "cypher", "query": ZARF}),
    ]:
        visit(page, view, **fields)
        expect(page.locator("#result")).to_contain_text("<img src=x")
        assert page.locator("#result :is(img, script, b)").count() == 0

    def downloaded(name):
        with page.expect_download() as download:
            page.get_by_role("button", name=f"Download {name}").press("Enter")
        return Path(download.value.path()).read_text("utf-8-sig")

    assert list(csv.reader(downloaded("CSV").splitlines())) == [["text"], [markup], ["'" + formula]]
    assert json.loads(downloaded("JSON"))["data"]["values"] == [[markup], [formula]]
    visit(page, "query", language="sparql", query='SELECT ?x { BIND("=1+1" AS ?x) }')
    assert downloaded("CSV").split() == ["x", "'=1+1"]


def test_loading_and_errors_are_shown(page):
    visit(page, "query", language="cypher", query="MATCH (n) DELETE n")
    expect(page.get_by_role("alert")).to_contain_text("read-only")
    visit(page, "query", language="cypher", query="RETURN $x", parameters="{x")
    expect(page.get_by_role("alert")).to_contain_text("not JSON")
    held = []
    page.route("**/api/effects", lambda route: held.append(route))
    with page.expect_request("**/api/effects"):
        page.get_by_role("link", name="Effects", exact=True).click()
    expect(page.get_by_role("status")).to_have_text("Working…")
    expect(page.get_by_role("alert")).to_be_hidden()
    held[0].abort()
    expect(page.get_by_role("alert")).to_have_text("The server cannot be reached.")


def test_the_page_works_behind_a_token(browser, serve, small_kb):
    server = serve(small_kb.store.path, ENSUE_TOKEN="correct-horse-battery")
    with browser.new_context(
        http_credentials={"username": "", "password": "correct-horse-battery"}
    ) as context:
        page = context.new_page()
        page.goto(f"{server.url}/#effects?action=cut+fruit1")
        expect(page.locator(".fact")).to_contain_text("pieces · many")
