"""A real `ensue mcp`, asked by the SDK's own client."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import asdict

import orjson
import psutil
import pytest
from anyio.from_thread import start_blocking_portal
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from mcp import Client, MCPError, StdioServerParameters

from ensue.server.mcp.shortening import BRIEF_BYTES, DETAILED_BYTES, fitted
from ensue.server.mcp.tools import tools
from ensue.server.operations import OPERATIONS

ENDLESS = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }"


class Agent:
    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def call(self, name, **arguments):
        return self.portal.call(self.client.call_tool, name, arguments)

    def ask(self, name, **arguments):
        result = self.call(name, **arguments)
        assert not result.is_error, result.content[0].text
        assert json.loads(result.content[0].text) == result.structured_content
        return result.structured_content

    def error(self, name, **arguments):
        result = self.call(name, **arguments)
        assert result.is_error
        return result.content[0].text


@contextmanager
def connected(kb, *options, mode="auto"):
    command = StdioServerParameters(
        command=sys.executable,
        args=["-m", "ensue.cli", "--kb", str(kb.store.path), "mcp", *options],
        env=os.environ | {"ENSUE_READER": "off"},
    )
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(command, mode=mode)) as client,
    ):
        yield Agent(portal, client)


@pytest.fixture(scope="module")
def agent(served_kb):
    with connected(served_kb) as started:
        yield started


def test_the_tools_are_read_only_and_take_the_arguments_of_rest(agent):
    listed = {tool.name: tool for tool in agent.portal.call(agent.client.list_tools).tools}
    assert set(listed) >= {
        "effects",
        "object",
        "causes",
        "check",
        "plan",
        "step",
        "nli",
        "sparql",
        "cypher",
        "schema",
    }
    for name, tool in listed.items():
        assert tool.annotations.read_only_hint
        Draft202012Validator(tool.input_schema).validate(tools()[name].example)
        if name in OPERATIONS:
            assert set(tool.input_schema["properties"]) - {"detail"} == set(OPERATIONS[name].parameters)
    assert sum(len(tool.model_dump_json(exclude_none=True)) for tool in listed.values()) < 10_000


@pytest.mark.parametrize("name", tools())
def test_each_tools_example_gets_a_short_and_whole_answer(agent, name):
    answer = agent.ask(name, **tools()[name].example)
    assert answer and "omitted" not in answer
    assert len(orjson.dumps(answer)) < (12_000 if name == "schema" else 4_000)


def test_evidence_tracks_and_states_come_only_when_asked_for(agent, served_kb):
    action = "paint the zarf"
    assert agent.ask("effects", action=action, detail=True) == asdict(served_kb.effects(action))
    assert "evidence" not in agent.ask("effects", action=action)["effects"][0]
    for name, key in (("nli", "example"), ("check", "states")):
        example = tools()[name].example
        assert key not in agent.ask(name, **example)
        assert agent.ask(name, **example, detail=True)[key]


def test_effects_say_why_an_action_cannot_be_done(agent):
    answer = agent.ask("effects", action="fold the rock")
    assert answer["feasibility"] < 0.5 and "rock" in answer["obstacle"]


def test_an_object_and_a_strict_check(agent):
    assert agent.ask("object", noun="mug")["properties"]["brittle"] > 0.5
    steps = ["Pick up the apple.", "Walk to the fridge.", "Put the apple in the fridge."]
    assert agent.ask("check", sentences=steps)["possible"]
    [missing] = agent.ask("check", sentences=steps, strict=True)["missing_steps"]
    assert missing == {"before": 3, "steps": ["Open the fridge."]}


def test_a_conflict_is_found_at_the_end_of_a_long_story(agent):
    sentences = [*["Ann washed the plate."] * 200, "Ann ate the egg.", "Ann fried the egg."]
    answer = agent.ask("check", sentences=sentences)
    assert (answer["possible"], answer["conflicts"][-1]["sentence"]) == (False, 202)


def test_an_agent_steps_past_an_obstacle(agent):
    states = {"egg": {"location": "in fridge"}, "fridge": {"openness": "closed"}}
    assert agent.ask("step", states=states, action="take the egg")["obstacles"][0]["entity"] == "fridge"
    for action in ("open the fridge", "take the egg"):
        states = agent.ask("step", states=states, action=action)["states"]
    assert states["egg"]["possession"] == "held by agent"


def test_many_rows_are_cut_with_their_count(agent):
    query = "UNWIND range(1, 30000) AS n RETURN n, 'some text' AS text"
    brief, long = (agent.ask("cypher", query=query, detail=detail) for detail in (False, True))
    assert brief["omitted"] == [f"rows: only the first {len(brief['rows'])} of 30,000 are shown"]
    assert brief["rows"][0] == [1, "some text"]
    assert len(orjson.dumps(brief)) <= BRIEF_BYTES < len(orjson.dumps(long)) <= DETAILED_BYTES


def test_the_schemas_examples_agree_in_both_languages(agent):
    schema = agent.ask("schema")
    resource = agent.portal.call(agent.client.read_resource, "ensue://schema")
    assert json.loads(resource.contents[0].text) == schema
    assert schema["relationships"]["IS_A"].startswith("From Object to Object")
    assert all([*schema["relationships"].values(), *schema["fact_properties"].values()])
    for example in schema["examples"]:
        answer = agent.ask("sparql", query=example["sparql"])
        assert answer["rows"] and answer == agent.ask("cypher", query=example["cypher"])
    assert agent.ask("sparql", query="SELECT ?a { VALUES ?a { action:cut } }")["rows"] == [["action:cut"]]


@pytest.mark.parametrize(
    ("name", "arguments", "advice"),
    [
        ("effects", {"verb": "cut"}, 'A call that works: effects {"action"'),
        ("effects", {"action": "cut", "detail": "yes"}, "true or false"),
        ("effects", {"action": "a" * 1_100_000}, "send less"),
        ("step", {"states": {"egg": {"heat": "hot"}}, "action": "eat the egg"}, "use one of"),
        ("sparql", {"query": "SELEC ?s {?s ?p ?o}"}, "did you mean SELECT? (line 1, column 1)"),
        ("sparql", {"query": "MATCH (a) RETURN a"}, "run it as Cypher"),
        ("sparql", {"query": "DELETE WHERE { ?s ?p ?o }"}, "read-only"),
        ("cypher", {"query": "MATCH (a) DETACH DELETE a"}, "read-only"),
    ],
    ids=range(8),
)
def test_errors_say_what_to_do(agent, name, arguments, advice):
    assert advice in agent.error(name, **arguments)


def test_no_tool_reads_a_file_that_is_named(agent, write):
    file = write("story.txt", "Ann ate the quince.")
    assert "quince" not in json.dumps(agent.ask("check", sentences=str(file), detail=True))
    assert "Extra inputs" in agent.error("check", sentences="Ann sat.", story=str(file))
    assert "not allowed" in agent.error("cypher", query=f"LOAD CSV FROM '{file.as_uri()}' AS r RETURN r")
    with pytest.raises(MCPError, match="only resource"):
        agent.portal.call(agent.client.read_resource, file.as_uri())
    with pytest.raises(MCPError, match="use one of effects"):
        agent.call("ingest", file=str(file))


def test_an_older_client_is_held_to_the_limits_and_sees_a_new_load(small_kb, claim):
    with connected(small_kb, "--timeout", "0.5", "--max-rows", "5", mode="legacy") as agent:
        assert "time limit of 0.5 s" in agent.error("sparql", query=ENDLESS)
        assert "add a LIMIT" in agent.error("cypher", query="MATCH (n) RETURN n")
        small_kb.load("more", [claim("zap", "fly", "presence", "absent")])
        assert agent.ask("sparql", query="ASK { ?a ensue:verb 'zap' }") == {"answer": True}


def test_a_cancelled_query_is_stopped(small_kb):
    def soon(condition):
        deadline = time.monotonic() + 20
        while not condition() and time.monotonic() < deadline:
            time.sleep(0.05)
        return condition()

    before = set(psutil.Process().children())
    with connected(small_kb, "--timeout", "120") as agent:
        agent.ask("sparql", query="ASK {}")
        agent.ask("cypher", query="RETURN 1")  # now both views are built
        [server] = set(psutil.Process().children()) - before
        used = {worker: worker.cpu_times().user for worker in server.children()}
        call = agent.portal.start_task_soon(agent.client.call_tool, "sparql", {"query": ENDLESS})
        [busy] = soon(lambda: [worker for worker in used if worker.cpu_times().user > used[worker] + 0.2])
        call.cancel()
        assert soon(lambda: not busy.is_running())
        assert agent.ask("sparql", query="ASK {}")["answer"]


def test_it_ends_with_its_input_and_makes_no_store(small_kb, tmp_path):
    def run(store):
        command = [sys.executable, "-m", "ensue.cli", "--kb", str(store), "mcp"]
        return subprocess.run(command, input="", capture_output=True, text=True, timeout=60)

    done = run(small_kb.store.path)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert "typo.db" in run(tmp_path / "typo.db").stderr
    assert not (tmp_path / "typo.db").exists()


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(0, 2000).map("é".__mul__)), max_size=200))
def test_a_fitted_answer_fits_and_says_whether_it_is_whole(rows):
    answer = {"rows": rows}
    short = fitted(answer, 2000)
    assert len(orjson.dumps(short)) <= 2000
    assert bool(short.get("omitted")) == (len(orjson.dumps(answer)) > 2000)
    assert [row[0] for row in short["rows"]] == [row[0] for row in rows[: len(short["rows"])]]
