from pathlib import Path
from urllib.parse import urlencode

import pytest


@pytest.fixture
def page(browser, server):
    """Fails the test if the page throws, breaks its content policy, or asks another host."""
    faults = []
    with browser.new_context(base_url=server.url, reduced_motion="reduce") as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on(
            "console",
            lambda said: "Content" in said.text and "Policy" in said.text and faults.append(said.text),
        )
        page.on("request", lambda request: "//127.0.0.1:" in request.url or faults.append(request.url))
        yield page
    assert faults == []


@pytest.fixture
def answered(page):
    def wait():
        page.evaluate("new Promise((done) => setTimeout(done))")  # after the address's event
        # The first request to a model may download it.
        page.wait_for_selector("#result[aria-busy=false]", state="attached", timeout=300_000)

    return wait


@pytest.fixture
def visit(page, answered):
    def go(view, at="", **fields):
        page.goto("about:blank")
        page.goto(f"{at}/#{view}?{urlencode(fields)}")
        answered()

    return go


@pytest.fixture
def in_chromium(browser):
    """For downloads, passwords and held requests, which go through the driver's own hooks."""
    if browser.browser_type.name != "chromium":
        pytest.skip("tested in Chromium only")


@pytest.fixture
def downloaded(in_chromium, page):
    def save(name):
        with page.expect_download() as download:
            page.get_by_role("button", name=f"Download {name}").press("Enter")
        return Path(download.value.path()).read_text("utf-8-sig")

    return save
