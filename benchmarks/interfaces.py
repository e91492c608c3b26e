"""Seconds for every question through Python, the CLI and HTTP, cold and warm, usual and ten times as large.

python benchmarks/interfaces.py [FEATURE ...]

A cold or first call is in a new process with the store, its views and the models already on disk.
Inputs are generated, and differ from call to call so that no cache of answers helps;
the vectors of candidate phrases may be cached.
"""

import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import requests
from PIL import Image

from server import started

WARM_CALLS = 3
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


def timings(ask: Callable[[dict[str, Any]], object], feature: str) -> tuple[float, float, float]:
    """The first call, then the medians of later calls on usual and on large input."""

    def seconds(scale: int) -> float:
        arguments = FEATURES[feature](scale)
        start = time.perf_counter()
        ask(arguments)
        return time.perf_counter() - start

    return seconds(1), statistics.median(seconds(1) for _ in range(WARM_CALLS)), seconds(LARGE)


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


def interface_rows(features: list[str]) -> Iterator[str]:
    yield "| feature | CLI, cold | Python, first | warm | warm, large | HTTP, first | warm | warm, large |"
    yield "|---" * 8 + "|"
    seeds = count()
    random.seed(next(seeds))
    with tempfile.TemporaryDirectory() as store, started("ensue", "--kb", store, "serve") as server:
        for feature in features:
            through_cli(store, feature)  # builds the feature's view or index
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                python = fresh.submit(through_python, store, feature, next(seeds)).result()
            http = through_http(f"http://127.0.0.1:{server.port}", feature)
            cells = (f"{seconds:.2g}" for seconds in (through_cli(store, feature), *python, *http))
            yield f"| `{feature}` | {' | '.join(cells)} |"


if __name__ == "__main__":
    for row in interface_rows(sys.argv[1:] or list(FEATURES)):
        print(row, flush=True)
