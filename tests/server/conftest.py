import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import psutil
import pytest
import requests

from ensue.core.records import Claim
from ensue.kb import KnowledgeBase

MARKUP = '<img src=x onerror="document.title=1"><script>document.title=1</script>'
FORMULA = '=HYPERLINK("x","y")'


class Running:
    """A real `ensue serve`, on a free port of loopback."""

    def __init__(self, process, url, log):
        self.process, self.url, self.log = psutil.Process(process.pid), url, log

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, **options):
        return self.request("POST", path, **options)

    def request(self, method, path, **options):
        with requests.Session() as session:
            session.trust_env = False
            return session.request(method, self.url + path, timeout=300, **options)


@contextmanager
def running(store, log, *options, **variables):
    command = [sys.executable, "-m", "ensue.cli", "--kb", str(store), "serve", "--port", "0", *options]
    environment = os.environ | {"ENSUE_TOKEN": "", "ENSUE_READER": "off"} | variables
    with (
        log.open("w") as errors,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=errors, text=True, env=environment
        ) as process,
    ):
        try:
            line = process.stdout.readline()
            assert line.startswith("Serving at"), log.read_text()
            yield Running(process, line.split()[-1], log)
        finally:
            process.terminate()


def effect(verb, noun, attribute, value, **more):
    return Claim(verb, noun, "causes", "patient", attribute, value, **more)


@pytest.fixture
def claim():
    return effect


@pytest.fixture(scope="session")
def hostile_texts():
    return MARKUP, FORMULA


@pytest.fixture(scope="session")
def served_kb(starter_kb, tmp_path_factory):
    """The starter knowledge, an action whose words look like markup and a formula, and one of many voices."""
    kb = KnowledgeBase(shutil.copy(starter_kb.store.path, tmp_path_factory.mktemp("served") / "ensue.db"))
    claims = [
        effect("paint", "zarf", "color", "changed", text=MARKUP, contributor=MARKUP),
        effect("paint", "zarf", "wetness", "wet", text=FORMULA),
    ]
    kb.load("<b>crowd</b>", claims)
    many = [("cleanliness", "clean", "spotless", 15), ("wetness", "wet", "soaked", 250)]
    kb.load(
        "many",
        [
            effect("wash", "zarf", attribute, value, text=f"{word} {n}", contributor=f"worker {n}")
            for attribute, value, word, count in many
            for n in range(count)
        ],
    )
    return kb


@pytest.fixture(scope="session")
def server(served_kb):
    """One server for all the tests that only read."""
    with running(served_kb.store.path, served_kb.store.path.with_suffix(".log")) as started:
        yield started


@pytest.fixture
def small_kb(empty_kb):
    empty_kb.load("small", [effect("cut", f"fruit{number}", "pieces", "many") for number in range(60)])
    return empty_kb


@pytest.fixture
def serve(tmp_path):
    """Starts a server of the test's own: `serve(store, *options, **environment)`."""
    with ExitStack() as stack:
        yield lambda store, *options, **variables: stack.enter_context(
            running(store, tmp_path / f"{os.urandom(4).hex()}.log", *options, **variables)
        )
