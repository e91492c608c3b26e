import json
import os
from importlib import import_module

import pytest

from ensue.core.vocabulary import ATTRIBUTES, CHANGED
from ensue.ingest import ingest
from ensue.ingest.collecting import collect


@pytest.fixture(scope="module")
def sdk():
    """`.ci/run` installs it without its dependencies, whose OpenCV would replace that of the video extra."""
    load = import_module if os.environ.get("CI") == "true" else pytest.importorskip
    return load("label_studio_sdk.label_interface").LabelInterface, load(
        "label_studio_sdk.converter"
    ).Converter


def project(kb, folder, sdk, design, actions):
    collect(kb, output=folder, actions=actions, platform="label-studio", design=design, sentences=True)
    interface = sdk[0]((folder / "config.xml").read_text())
    interface.validate()
    tasks = json.loads((folder / "tasks.json").read_text())
    assert all(interface.validate_task(task) for task in tasks)
    return interface, tasks


def annotation(interface, worker, answer):
    """What Label Studio saves when a worker ticks that option or, if there is none, types it."""
    ticked = [control.name for control in interface.controls if answer in (control.labels or ())]
    kind, key = ("choices", "choices") if ticked else ("textarea", "text")
    result = {"from_name": [*ticked, "effect1"][0], "to_name": "question", "type": kind, "id": f"r{worker}"}
    saved = {"id": worker, "completed_by": worker, "result": [result | {"value": {key: [answer]}}]}
    assert interface.validate_annotation(saved)
    return saved | {"was_cancelled": False, "lead_time": 4.2, "created_at": "2025-01-01T00:00:00Z"}


def exported(sdk, folder, tasks, layout):
    (full := folder / "export.json").write_text(json.dumps([t | {"id": at} for at, t in enumerate(tasks, 1)]))
    if layout == "JSON":
        return full
    sdk[1]((folder / "config.xml").read_text(), None).convert(str(full), str(folder / layout), layout, False)
    return next((folder / layout).iterdir())


@pytest.mark.parametrize("layout", ["JSON", "JSON_MIN", "CSV", "TSV"])
def test_free_text_answers_load_from_every_export(kb, tmp_path, sdk, layout):
    actions = ["Zonk the jalapeño.", "Zonk the rock.", "Zonk the mug."]
    interface, tasks = project(kb, tmp_path, sdk, "text", actions)
    for task, answer in zip(
        tasks, ("It is wet, and\ncold", "It cannot be done", "Nothing happens"), strict=True
    ):
        task["annotations"] = [annotation(interface, worker, answer) for worker in (1, 2, 3)]
    summary = ingest(kb, "crowd", exported(sdk, tmp_path, tasks, layout))
    assert (summary.typed, summary.untyped, summary.skipped) == (9, 0, {})
    assert {e.value for e in kb.effects(actions[0]).effects if e.support == 3} == {"wet", "cold"}
    assert kb.effects(actions[1]).feasibility < 0.5
    assert kb.effects(actions[2]).physical is False


@pytest.mark.parametrize("layout", ["JSON", "CSV"])
def test_each_box_becomes_exactly_its_state(kb, tmp_path, sdk, layout):
    interface, [task] = project(kb, tmp_path, sdk, "attributes", ["zonk the towel"])
    labels = [label for control in interface.controls for label in control.labels]
    task["annotations"] = [annotation(interface, at, label) for at, label in enumerate(labels, 1)]
    claims = kb.store.claims_of(ingest(kb, "crowd", exported(sdk, tmp_path, [task], layout)).source)
    states = [(name, value) for name, values in ATTRIBUTES.items() for value in values or [CHANGED]]
    expected = [("patient", *state, "asserts") for state in (*states, ("location", CHANGED))]
    found = [(c.role, c.attribute, c.value, c.stance) for c in claims if c.relation == "causes"]
    assert sorted(found) == sorted(expected)
    assert len(claims) == len(labels)
    wrong = annotation(interface, 1, labels[0])
    wrong["result"][0]["value"]["choices"] = ["not an option"]
    assert not interface.validate_annotation(wrong)


def test_the_users_text_is_only_ever_data(starter_kb, tmp_path, sdk):
    _, [task] = project(starter_kb, tmp_path, sdk, "text", ["=1+1, then cut the rope with <b2> & $verb."])
    assert task["data"]["example"] == "As in: =1+1, then cut the rope with <b2> & $verb."
    assert "rope" not in (tmp_path / "config.xml").read_text()
