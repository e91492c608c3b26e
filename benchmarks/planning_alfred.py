"""Plans for the goals that people wrote for ALFRED's tasks.

python benchmarks/planning_alfred.py --data FOLDER [--part design] [--show]

A plan is right if, in the simulator, it does all that the task's own actions do.
"""

import argparse
import json
import os
import tempfile
from collections import Counter
from pathlib import Path

from ensue.core.errors import EnsueError
from ensue.kb import KnowledgeBase
from ensue.reasoning.planning import Plan, plan
from ensue.reasoning.story.simulation import simulate
from ensue.reasoning.world.things import Thing

_RESULTS = {
    "HeatObject": {("temperature", "hot"), ("doneness", "cooked")},
    "CoolObject": {("temperature", "cold")},
    "CleanObject": {("cleanliness", "clean"), ("wetness", "wet")},
    "SliceObject": {("pieces", "many")},
    "ToggleObject": {("running", "on")},
}


def does_the_task(kb: KnowledgeBase, task: dict, steps: list[str]) -> bool:
    [simulation] = simulate(kb, [[*task["scene"], *steps]])
    reached = {state for states in simulation.states for own in states.values() for state in own.items()}
    actions = [each for each in task["actions"] if each["object"]]
    if any(each["action"] in _RESULTS and not _RESULTS[each["action"]] & reached for each in actions):
        return False
    slices = any(each["action"] == "SliceObject" for each in actions)
    ends = {
        each["object"]: each["place"] if each["action"] == "PutObject" else "person"
        for each in actions
        if each["action"] in ("PutObject", "PickupObject") and not (slices and "knife" in each["object"])
    }
    things = simulation.scene.things
    return all(
        any(_is(thing, noun) and any(_is(outer, place) for outer, _ in thing.supports()) for thing in things)
        for noun, place in ends.items()
    )


def _is(thing: Thing, noun: str) -> bool:
    return thing.is_a(noun) or noun.split()[0] in (*thing.noun.split(), *thing.modifiers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--part", choices=("design", "final"), default="final")
    parser.add_argument("--show", action="store_true", help="print each answer that is not right")
    arguments = parser.parse_args()
    os.environ["ENSUE_READER"] = "off"
    lines = (arguments.data / "real-text" / "alfred.jsonl").read_text().splitlines()
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(Path(folder, "ensue.db")) as kb:
        for task in map(json.loads, lines[arguments.part == "final" :: 2]):
            goal = task["tellings"][0]["goal"]
            try:
                result = plan(kb, task["scene"], goal)
            except EnsueError as error:
                result = Plan("not understood", reason=str(error))
            outcome = result.status
            if outcome == "found":
                outcome = "right" if does_the_task(kb, task, result.steps) else "another plan"
            counts[outcome] += 1
            if arguments.show and outcome != "right":
                print(
                    outcome, goal, " ".join(task["scene"]), " ".join(result.steps) or result.reason, sep=" | "
                )
    print(f"{counts.total()} goals:", ", ".join(f"{count} {name}" for name, count in counts.most_common()))


if __name__ == "__main__":
    main()
