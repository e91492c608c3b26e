import os
import shutil
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import Error, expect, sync_playwright

PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
}
OPTIONS = {
    "chromium": {
        "args": [
            "--disable-gpu",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
        ]
    },
    "firefox": {  # the system's own build, over WebDriver BiDi, with no way to look up another host
        "channel": "moz-firefox",
        "firefox_user_prefs": {"network.dns.disabled": True, "ui.prefersReducedMotion": 1},
    },
}


@pytest.fixture(scope="module", params=PROGRAMS)
def browser(request):
    name, unusable = request.param, pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    program = next(filter(None, map(shutil.which, PROGRAMS[name])), None)
    if not program:
        unusable(f"{name} is not on PATH")
    expect.set_options(timeout=60_000)
    with (
        sync_playwright() as playwright,
        getattr(playwright, name).launch(executable_path=program, **OPTIONS[name]) as launched,
    ):
        try:
            launched.new_context().close()
        except Error as error:
            unusable(f"this Playwright cannot drive {name} {launched.version}: {error}")
        yield launched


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
