"""Seconds for every question through Python, the CLI, HTTP and MCP: cold, warm, and ten times as large.

python benchmarks/interfaces.py [FEATURE ...] [--against PYTHON]

A cold or first call is in a new process with the store, its views and the models already on disk.
Inputs are generated, and differ from call to call so that no cache of answers helps;
the vectors of candidate phrases may be cached.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import requests
from PIL import Image
from timing_table import Table, main

from server import started

WARM_CALLS = 5
LARGE = 10
PHOTO = Path(__file__).parents[1] / "examples" / "photos" / "slices.jpg"

_FOODS = "leek plum radish mango turnip pear beet lemon onion peach carrot melon".split()
_THINGS = "crate vase stool lamp basket kettle drum bucket book ball".split()
_VERBS = "slice boil peel grate mash fry freeze wash bake chop dry crush".split()
_pick = random.choice


def _actions(number: int) -> list[str]:
    return random.sample([f"{verb} {food}" for verb in _VERBS for food in _FOODS], number)


def _story(scale: int) -> list[str]:
    steps = "Ida took a {} out of the bag.|She washed it.|She cut it up.|She put it in a bowl.|She ate it."
    return [sentence for _ in range(scale) for sentence in steps.format(_pick(_FOODS)).split("|")]


def _motion(scale: int) -> str:
    """Ten clauses is past the limit on a sentence, so the large input has four."""
    moves = "approached", "lifted", "lowered", "left"
    thing = _pick(_THINGS)
    return " ".join(f"The woman {move} the {thing}." for move in moves[:scale])


def _tracks(scale: int) -> list[dict[str, Any]]:
    frames, start = 50 * scale, random.uniform(20, 60)
    return [
        {"frame": frame, "id": label, "label": label, "x": x, "y": 200, "width": 40, "height": 80}
        for frame in range(frames)
        for label, x in (("person", start + 200 * frame / frames), ("box", start + 35 + 200 * frame / frames))
    ]


def _new_photo() -> str:
    """Never the same twice, since photos' vectors are cached."""
    file = Path(tempfile.gettempdir(), "ensue-interfaces.jpg")
    Image.open(PHOTO).rotate(random.SystemRandom().uniform(0, 360)).save(file)
    return str(file)


def _scene(scale: int) -> str:
    clutter = (f"A {thing} is on the table." for thing in (_THINGS + _FOODS)[: 2 * scale - 1])
    return " ".join([f"The egg is in the closed {_pick(['fridge', 'box', 'cupboard'])}.", *clutter])


FEATURES: dict[str, Callable[[int], dict[str, Any]]] = {
    "effects": lambda scale: {
        "action": f"{_pick(_VERBS)} the {'very ' * 3 * (scale - 1)}ripe {_pick(_FOODS)}"
    },
    "object": lambda scale: {"noun": f"{'very ' * 3 * (scale - 1)}ripe {_pick(_FOODS)}"},
    "read": lambda scale: {"text": " ".join(_story(scale))},
    "sparql": lambda scale: {
        "query": f"SELECT * {{ ?a ensue:causes ?s }} LIMIT {scale * 500 + _pick(range(9))}"
    },
    "cypher": lambda scale: {
        "query": f"MATCH (a)-[:CAUSES]->(s) RETURN a.name, s.name LIMIT {scale * 500 + _pick(range(9))}"
    },
    "causes": lambda scale: {"effect": f"the {_pick(_FOODS)} is soft and hot", "among": _actions(10 * scale)},
    "similar": lambda scale: {"word": _pick(_VERBS), "limit": 10 * scale},
    "check": lambda scale: {"sentences": _story(scale)},
    "choose": lambda scale: {"sentences": _story(1), "among": [_story(1)[0] for _ in range(2 * scale)]},
    "plan": lambda scale: {"scene": _scene(scale), "goal": "The egg is cooked."},
    "nli": lambda scale: {"premise": _motion(scale), "hypothesis": "The woman moved."},
    "imagine": lambda scale: {"sentence": _motion(1), "samples": scale},
    "paraphrase": lambda scale: {"sentence": _motion(scale)},
    "caption": lambda scale: {"tracks": _tracks(scale)},
    "complete": lambda scale: {"tracks": _tracks(scale)},
    "ground": lambda scale: {"sentence": "she pushed the box", "tracks": _tracks(scale)},
    "see": lambda scale: {"photo": _new_photo(), "among": _actions(3 * scale)},
}


_SINCE_0_3 = {"object", "read"}
_MCP_TOOLS = {"effects", "object", "sparql", "cypher", "causes", "check", "plan", "nli"}
_COLUMNS = "first", "warm", "large"


def timings(ask: Callable[[dict[str, Any]], object], feature: str) -> tuple[float, float, float]:
    """The first call, then the medians of later calls on usual and on large input."""

    def seconds(scale: int) -> float:
        arguments = FEATURES[feature](scale)
        start = time.perf_counter()
        ask(arguments)
        return time.perf_counter() - start

    first, warm = seconds(1), statistics.median(seconds(1) for _ in range(WARM_CALLS))
    return first, warm, min(seconds(LARGE), seconds(LARGE))


def through_python(store: str, feature: str, seed: int) -> tuple[float, float, float]:
    random.seed(seed)
    from ensue import reasoning
    from ensue.core.arguments import checked_arguments
    from ensue.kb import KnowledgeBase

    kb = KnowledgeBase(store)

    def ask(arguments: dict[str, Any]) -> object:
        if hasattr(KnowledgeBase, feature):
            return getattr(kb, feature)(**arguments)
        operation = getattr(reasoning, "check_story" if feature == "check" else feature)
        return operation(kb, **checked_arguments(operation, arguments))

    return timings(ask, feature)


def through_cli(store: str, feature: str) -> float:
    command = [Path(sys.executable).with_name("ensue"), "--kb", store, feature, "--batch", "-"]
    line = json.dumps(FEATURES[feature](1))
    start = time.perf_counter()
    answer = subprocess.run(command, input=line, capture_output=True, text=True, check=True).stdout
    if answer.startswith('{"error"'):
        raise RuntimeError(answer)
    return time.perf_counter() - start


def through_http(address: str, feature: str) -> tuple[float, float, float]:
    session = requests.Session()

    def ask(arguments: dict[str, Any]) -> None:
        if feature == "sparql":
            response = session.post(f"{address}/sparql", data=arguments)
        elif feature == "cypher":
            response = session.post(f"{address}/cypher", json={"statement": arguments["query"]})
        elif feature == "see":
            photo = {"photo": (PHOTO.name, Path(arguments["photo"]).read_bytes())}
            response = session.post(f"{address}/api/see", data={"among": arguments["among"]}, files=photo)
        else:
            response = session.post(f"{address}/api/{feature}", json=arguments)
        response.raise_for_status()

    return timings(ask, feature)


@contextmanager
def mcp_client(store: str) -> Iterator[Callable[[str, dict[str, Any]], None]]:
    from anyio.from_thread import start_blocking_portal
    from mcp import Client, StdioServerParameters

    program = str(Path(sys.executable).with_name("ensue"))
    command = StdioServerParameters(command=program, args=["--kb", store, "mcp"], env=dict(os.environ))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(command)) as client:

        def call(tool: str, arguments: dict[str, Any]) -> None:
            if (result := portal.call(client.call_tool, tool, arguments)).is_error:
                raise RuntimeError(result.content)

        yield call


def interface_table(features: list[str]) -> Table:
    from ensue.kb import KnowledgeBase

    is_0_2 = not hasattr(KnowledgeBase, "object")
    features = [name for name in features or FEATURES if not (is_0_2 and name in _SINCE_0_3)]
    table: Table = {feature: {} for feature in features}

    def add(feature: str, interface: str, seconds: tuple[float, float, float]) -> None:
        table[feature] |= {
            f"{interface}, {column}": each for column, each in zip(_COLUMNS, seconds, strict=True)
        }

    random.seed(0)
    with tempfile.TemporaryDirectory() as store:
        for seed, feature in enumerate(features, 1):
            through_cli(store, feature)  # builds the feature's view or index
            table[feature]["CLI, cold"] = min(through_cli(store, feature) for _ in range(2))
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                add(feature, "Python", fresh.submit(through_python, store, feature, seed).result())
        for language in ("sparql", "cypher"):  # or the server would build them meanwhile
            through_cli(store, language)
        with started("ensue", "--kb", store, "serve") as server:
            time.sleep(2)
            for feature in features:
                add(feature, "HTTP", through_http(f"http://127.0.0.1:{server.port}", feature))
        if not is_0_2:
            with mcp_client(store) as call:
                for feature in filter(_MCP_TOOLS.__contains__, features):
                    add(feature, "MCP", timings(partial(call, feature), feature))
    return table


if __name__ == "__main__":
    main(__doc__, interface_table)
