"""What all views share: the menu, the keyboard, addresses, loading and safety."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

VIEWS = ["effects", "object", "state", "story", "plan", "inference", "query", "api"]
INTERNAL = re.compile(
    r"\bpatient\b|\bthe (destination|agent|instrument)\b|\banomaly\b|undefined|NaN|\[object", re.I
)
ZARF = "MATCH ({name: 'paint zarf'})-[c:CAUSES]->() WHERE c.text <> '' RETURN c.text AS text ORDER BY text"


@pytest.mark.parametrize("view", VIEWS)
def test_each_view_and_example_answers_in_plain_words_at_phone_width(page, visit, answered, view):
    page.set_viewport_size({"width": 320, "height": 700})
    visit(view)
    for link in [None, *page.locator("#examples a").all()[1:]]:
        if link:
            link.press("Enter")
            expect(page).to_have_url(f"/{link.get_attribute('href')}")
            answered()
            expect(link).to_be_focused()
        assert page.locator("#error").text_content() == ""
        headings = set(page.locator("#result h2").all_text_contents())
        assert headings and not {"Unknown", "Not understood", "Choose a state", "0 rows"} & headings
        assert view in ("query", "api") or not INTERNAL.search(page.locator("#result").text_content())
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_no_word_of_the_menu_breaks(page, visit):
    page.set_viewport_size({"width": 320, "height": 700})
    visit("state")
    lines = "a => { const all = new Range(); all.selectNodeContents(a); return all.getClientRects().length }"
    assert [link.evaluate(lines) for link in page.locator("nav a").all()] == [1] * len(VIEWS)


def test_an_action_is_looked_up_by_keyboard_and_shared_by_address(page, visit, answered):
    visit("effects")
    for _ in range(len(VIEWS) + 2):
        page.keyboard.press("Tab")
    page.keyboard.press("Control+a")
    page.keyboard.type("Cutting the cucumbers\n")
    expect(page.locator(".subject h2")).to_have_text("cut cucumber")
    shared = page.url
    page.goto("about:blank")
    page.goto(shared)
    expect(page.get_by_role("textbox", name="Action")).to_have_value("Cutting the cucumbers")
    fact = page.locator(".fact", has_text="pieces · many")
    assert float(fact.locator(".figure").text_content()) >= 0.5
    page.locator(".graph:visible a[href^='#effects']").first.press("Enter")
    expect(page.locator(".subject h2")).not_to_have_text("cut cucumber")
    answered()
    expect(page.locator("#result")).to_be_focused()
    page.evaluate("history.back()")
    expect(page.locator(".subject h2")).to_have_text("cut cucumber")


@pytest.mark.parametrize(
    ("view", "field", "text"),
    [("Story", "text", "Ann ate the pear."), ("Query", "query", "SELECT ?x { BIND(RAND() AS ?x) }")],
)
def test_what_was_typed_and_answered_is_there_after_a_visit_to_another_view(
    page, visit, answered, view, field, text
):
    visit(view.lower(), **{field: text})
    answer, editor = page.locator("#result").text_content(), page.locator(f"[name={field}]")
    editor.fill(f"{text} and more")
    for back in (
        page.get_by_role("link", name=view, exact=True).click,
        lambda: page.evaluate("history.back()"),
    ):
        page.get_by_role("link", name="Effects", exact=True).click()
        expect(editor).to_be_hidden()
        back()
        expect(editor).to_be_visible()
        answered()
        expect(editor).to_have_value(f"{text} and more")
        assert page.locator("#result").text_content() == answer
        assert f"{field}=" in page.evaluate("location.hash")


def test_stored_text_stays_text_on_the_page_and_in_downloads(page, visit, downloaded, hostile_texts):
    markup, formula = hostile_texts
    for view, fields in [
        ("effects", {"action": "paint the zarf"}),
        ("state", {"name": markup}),
        ("story", {"text": f"Ann painted the zarf {markup}"}),
        ("query", {"language": "sparql", "query": markup}),
        ("query", {"language": "sparql", "query": f"SELECT ?x {{ BIND({json.dumps(markup)} AS ?x) }}"}),
        ("query", {"language": "cypher", "query": ZARF}),
    ]:
        visit(view, **fields)
        expect(page.locator("#result")).to_contain_text("<img src=x")
        assert page.locator("#result :is(img, script, blockquote b, .note b)").count() == 0
    assert list(csv.reader(downloaded("CSV").splitlines())) == [["text"], [markup], ["'" + formula]]
    assert json.loads(downloaded("JSON"))["data"]["values"] == [[markup], [formula]]


def test_loading_and_a_lost_server_are_shown(in_chromium, page, visit):
    visit("query", language="cypher", query="RETURN $x", parameters="{x")
    expect(page.get_by_role("alert")).to_contain_text("not JSON")
    held = []
    page.route("**/api/effects", lambda route: held.append(route))
    with page.expect_request("**/api/effects"):
        page.get_by_role("link", name="Effects", exact=True).click()
    expect(page.get_by_role("status")).to_have_text("Working…")
    expect(page.get_by_role("alert")).to_be_hidden()
    held[0].abort()
    expect(page.get_by_role("alert")).to_have_text("The server cannot be reached.")
