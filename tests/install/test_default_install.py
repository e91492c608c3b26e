"""What a default install can do, with no network, and what it says of the rest. `.ci/light` runs these."""

import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from ensue.core.records import Claim

pytestmark = pytest.mark.skipif(bool(find_spec("torch")), reason="needs an environment with no torch")

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="module")
def offline(tmp_path_factory):
    """The settings of a machine that has only the folder that `ensue models fetch` made."""
    folder = tmp_path_factory.mktemp("offline")
    subprocess.run(
        [sys.executable, "-m", "ensue.cli", "models", "fetch", "--into", folder / "models"], check=True
    )
    places = {"ENSUE_MODELS": "models", "ENSUE_CACHE": "cache", "HF_HOME": "hub", "HF_HUB_CACHE": "hub"}
    return {name: str(folder / place) for name, place in places.items()} | {"HF_HUB_OFFLINE": "1"}


@pytest.fixture(autouse=True)
def _offline(offline, monkeypatch):
    monkeypatch.delenv("ENSUE_READER", raising=False)
    for name, value in offline.items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def ask(ensue):
    return lambda *arguments: json.loads(ensue(*arguments, "--json").stdout)


def test_the_main_job(ensue, ask, tmp_path):
    ensue("ingest", "crowd", EXAMPLES / "effects.csv")
    assert "effects" in ask("effects", "cut the cucumber")["effects"][0]["sources"]
    ensue("export", "conceptnet", "-o", tmp_path / "assertions.csv")
    assert "/c/en/cut_cucumber" in (tmp_path / "assertions.csv").read_text("utf-8")


def test_causes(ask):
    found = ask("causes", "it is in slices", "--among", "boil the water", "cut the bread")
    assert found["actions"][0]["action"] == "cut the bread"


def test_check_and_plan_with_the_neural_reader(ask, offline):
    assert ask("check", "--text", "Ann ate the egg. Ann fried the egg.")["possible"] is False
    assert list(Path(offline["ENSUE_CACHE"], "reader").glob("*.npy"))
    assert ask("plan", "The milk is in the closed fridge.", "The fridge is open.")["status"] == "found"


def test_nli_and_ground(ask):
    assert ask("nli", "The man lifted the crate.", "The man lowered the crate.")["label"] == "contradiction"
    assert ask("ground", "she took the knife from the drawer", EXAMPLES / "tracks.csv")["roles"]["patient"]


def test_the_server_and_queries(empty_kb):
    from ensue.server import create_app

    empty_kb.load("small", [Claim("cut", "pear", "causes", "patient", "pieces", "many")])
    client = create_app(empty_kb).test_client()
    assert client.get("/sparql?query=ASK{?action ensue:causes ?state}").json["boolean"]
    assert client.post("/cypher", json={"statement": "MATCH (a:Action) RETURN a.verb"}).json["data"]["values"]
    assert "/api/see" in client.get("/openapi.json").json["paths"]
    assert client.get("/api/effects?action=cut+pear").json["effects"]
    assert client.get("/c/en/cut").json["edges"]
    with (EXAMPLES / "photos" / "juice.jpg").open("rb") as photo:
        refused = client.post("/api/see", data={"photo": photo})
    assert refused.status_code == 501 and 'pip install ".[photos]"' in refused.json["error"]


@pytest.mark.parametrize(
    ("extra", "arguments", "settings"),
    [
        ("photos", ["see", EXAMPLES / "photos" / "juice.jpg"], {}),
        ("photos", ["find", "juice orange", EXAMPLES / "photos"], {}),
        ("photos", ["learn", "photos", EXAMPLES / "photo-labels.csv"], {}),
        ("training", ["learn", "effects"], {}),
        ("training", ["learn", "story", EXAMPLES / "story-pairs.jsonl"], {}),
        ("training", ["similar", "cut"], {"ENSUE_ENCODER": "sentence-transformers/all-mpnet-base-v2"}),
        ("training", ["check", EXAMPLES / "story.txt"], {"ENSUE_PRECISION": "float32"}),
        ("video", ["ground", "she took the knife", "clip.mp4"], {}),
        ("gpu", ["check", EXAMPLES / "story.txt"], {"ENSUE_DEVICE": "cuda"}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_command_that_needs_an_extra_names_the_install_line(ensue, write, extra, arguments, settings):
    folder = write("clip.mp4", b"\0\0\0\x18ftypmp42" + bytes(100)).parent
    error = ensue(*arguments, check=False, env=os.environ | settings, cwd=folder).stderr
    assert f'pip install ".[{extra}]"' in error and "Traceback" not in error


def test_python_gets_the_same_advice(kb):
    with pytest.raises(ImportError, match=r'pip install "\.\[training\]"'):
        kb.lookup(["Tom boiled the potato."])
    with pytest.raises(ImportError, match=r'pip install "\.\[training\]"'):
        from ensue.kb.embeddings import CausalFusion  # noqa: F401
