"""The template in a real browser, against a local stand-in for Mechanical Turk."""

import csv
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode

import pytest

from ensue.ingest import ingest
from ensue.ingest.collecting import Gap, collect, mturk

pytestmark = pytest.mark.parametrize("browser", ["chromium"], indirect=True)

SITE_FORM = """<form method="post" id="mturk_form" action="/mturk/externalSubmit">
<input type="hidden" name="assignmentId" value="A1">{}<input type="submit" value="Submit"></form>"""
MARKUP = '=1+1; @x <img src=x onerror="document.title=1"> ${noun} &lt; "é" \U0001f600'


class _Turk(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(self.server.page.encode() if self.command == "GET" else b"Thank you")

    def do_POST(self):
        assert self.path == "/mturk/externalSubmit"
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.server.submitted.append(dict(parse_qsl(body, keep_blank_values=True)))
        self.do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture
def turk():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Turk) as server:
        server.submitted = []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def show(browser, turk):
    """Opens a task, with its cells pasted in unescaped, as Mechanical Turk does."""
    address, faults = f"http://127.0.0.1:{turk.server_port}", []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))

        def show(template, row, on_site=True, assignment="A1"):
            layout = re.sub(r"\$\{(\w+)\}", lambda found: row[found[1]], template)
            turk.page = "<!DOCTYPE html>" + (SITE_FORM.format(layout) if on_site else layout)
            page.goto(f"{address}/?{urlencode({'assignmentId': assignment, 'turkSubmitTo': address})}")
            return page

        yield show
    assert faults == []


def submit(page):
    """Why the browser holds the form back, if it does."""
    objection = page.evaluate("document.querySelector('#task textarea, #task input').validationMessage")
    page.get_by_text("Submit", exact=True).click()
    if not objection:
        page.get_by_text("Thank you").wait_for()
    return objection


def results(file, rows, submitted):
    """The batch's results file. An empty answer is {}, and a box that nobody ticked has no column."""
    records = [
        {"HITId": "H", "AssignmentId": f"A{at}", "WorkerId": f"W{at}", "AssignmentStatus": "Submitted"}
        | {f"Input.{name}": value for name, value in row.items()}
        | {f"Answer.{name}": value or "{}" for name, value in fields.items() if name != "assignmentId"}
        for at, (row, fields) in enumerate(zip(rows, submitted, strict=True))
    ]
    with file.open("w", newline="", encoding="utf-8") as stream:
        header = [*dict.fromkeys(key for record in records for key in record), "Approve", "Reject"]
        writer = csv.writer(stream, quoting=csv.QUOTE_ALL)
        writer.writerows([header, *([record.get(key, "") for key in header[:-2]] for record in records)])
    return file


def batch(kb, folder, design):
    collect(kb, output=folder, actions=["zonk the jalapeño", "zonk the rock"], design=design)
    rows = csv.DictReader((folder / "batch.csv").read_text("utf-8").splitlines())
    return (folder / "template.html").read_text("utf-8"), *rows


@pytest.mark.parametrize(("design", "on_site"), [("text", True), ("attributes", False)])
def test_submitted_answers_load_with_no_options(kb, tmp_path, turk, show, design, on_site):
    template, pepper, rock = batch(kb, tmp_path, design)
    for _ in range(2):
        page = show(template, pepper, on_site)
        assert page.inner_text("h2") == "zonk the jalapeño"
        if design == "text":
            page.fill("textarea", 'It is wet,\nand "cold"')
        else:
            page.check("[value='It is wet']")
            page.check("[value='It is cold']")
        assert not submit(page)
        show(template, rock, on_site).check("[value='It cannot be done']")
        assert not submit(page)
    assert {fields["assignmentId"] for fields in turk.submitted} == {"A1"}
    ingest(kb, "crowd", results(tmp_path / "Batch_1_batch_results.csv", [pepper, rock] * 2, turk.submitted))
    assert {e.value for e in kb.effects("zonk jalapeño").effects if e.support == 2} == {"wet", "cold"}
    assert kb.effects("zonk rock").feasibility < 0.5


def test_empty_contradictory_and_previewed_answers_are_held_back(starter_kb, tmp_path, turk, show):
    template, row, _ = batch(starter_kb, tmp_path, "attributes")
    page = show(template, row)
    assert "Please answer" in submit(page)
    for state in ("wet", "cold", "larger", "open"):
        page.check(f"[value='It is {state}']")
    assert "at most three" in submit(page)
    page.check("[value='Nothing happens']")
    assert "either" in submit(page)
    assert show(template, row, False, "ASSIGNMENT_ID_NOT_AVAILABLE").is_disabled("button")
    assert turk.submitted == []


def test_a_sentence_stays_text_in_the_page_and_the_table(show):
    files = mturk.files([Gap("cut", "rope", 1, 1.0, "", MARKUP)], "text", sentences=True)
    [row] = csv.DictReader(files["batch.csv"].splitlines())
    assert files["batch.csv"].isascii()
    assert not set("=+@<$") & set(row["example"])
    page = show(files["template.html"], row)
    assert (page.text_content("q"), page.locator("img").count()) == (MARKUP, 0)
