"""Plans for the goals that people wrote for ALFRED's tasks.

python benchmarks/planning_alfred.py --data FOLDER [--part tune] [--limit N] [--show]

A goal is plain if it names the task's thing and its last place. A plan is whole if, in the simulator, it does
each of the task's own actions that the goal speaks of. That is told from word lists, not by Ensue's reading.
"""

import os
import re
from collections import Counter

from real_text_data import Text, load, sample_options

from ensue.core.errors import EnsueError
from ensue.kb import KnowledgeBase
from ensue.reasoning.planning import Plan, plan
from ensue.reasoning.story.simulation import simulate
from ensue.reasoning.world.things import Thing

_RESULTS = {
    "HeatObject": (r"heat|hot|warm|cook|microwaved|^microwave|baked|toasted", {"hot", "cooked"}),
    "CoolObject": (r"cool|cold|chill|refrigerated|frozen", {"cold"}),
    "CleanObject": (r"clean|wash|rins|wet", {"clean", "wet"}),
    "SliceObject": (r"slic|\bcut|chop|piece", {"many"}),
    "ToggleObject": (r"(turn|switch)\w* .*\bon\b|\blit\b|light", {"on"}),
}
_ALSO_CALLED = {
    "fridge": "refrigerator",
    "bathtub": "tub",
    "sofa": "couch",
    "garbage can": "trash|bin",
    "armchair": "chair",
    "remote control": "remote",
}


def names(goal: str, noun: str) -> bool:
    head = noun.split()[0 if noun in ("soap bar", "garbage can", "key chain") else -1]
    return bool(re.search(rf"\b({head}|{_ALSO_CALLED.get(noun, head)})", goal.lower()))


def ends_of(text: Text) -> dict[str, str]:
    """Where the task leaves each thing, but for the knife that it cuts with."""
    actions = [each for each in text.record["actions"] if each["object"]]
    slices = any(each["action"] == "SliceObject" for each in actions)
    return {
        each["object"]: each["place"]
        for each in actions
        if each["action"] == "PutObject" and each["place"] and not (slices and "knife" in each["object"])
    }


def is_plain(text: Text) -> bool:
    last = list(ends_of(text).items())[-1:]
    return any(names(text.goal, thing) and names(text.goal, place) for thing, place in last)


def is_whole(kb: KnowledgeBase, text: Text, steps: list[str]) -> bool:
    [simulation] = simulate(kb, [[*text.scene, *steps]])
    reached = {
        value
        for states in simulation.states[len(text.scene) :]
        for own in states.values()
        for value in own.values()
    }
    for action in text.record["actions"]:
        words, values = _RESULTS.get(action["action"], ("", set()))
        if values and re.search(words, text.goal.lower()) and not values & reached:
            return False
    things, ends = simulation.scene.things, ends_of(text)
    for noun, place in ends.items():  # "move the bowl and pen to the desk" does not put the pen in the bowl
        first, second = (each.split()[-1] for each in (noun, place))
        if re.search(
            rf"{first} and (\w+ ){{0,2}}{second}|{second} and (\w+ ){{0,2}}{first}", text.goal.lower()
        ):
            ends[noun] = ends.get(place, place)
    return all(
        any(_is(thing, noun) and any(_is(outer, place) for outer, _ in thing.supports()) for thing in things)
        for noun, place in ends.items()
        if names(text.goal, noun) and names(text.goal, place)
    )


def _is(thing: Thing, noun: str) -> bool:
    words = (*thing.noun.split(), *thing.modifiers)
    return thing.is_a(noun, noun.replace(" ", "")) or noun.split()[0] in words


def main() -> None:
    parser = sample_options(__doc__)
    parser.add_argument("--show-all", action="store_true", help="print the whole plans too")
    arguments = parser.parse_args()
    os.environ["ENSUE_READER"] = "off"
    counts: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    with KnowledgeBase() as kb:
        for text in load(arguments.data, "alfred", arguments.part)[arguments.skip :][: arguments.limit]:
            try:
                result = plan(kb, text.scene, text.goal)
            except EnsueError as error:
                result = Plan("not understood", reason=str(error))
            outcome = result.status
            if outcome == "found":
                outcome = "whole" if is_whole(kb, text, result.steps) else "partial"
            counts[is_plain(text)][outcome] += 1
            if arguments.show_all or (arguments.show and outcome != "whole"):
                answer = " ".join(result.steps) or result.reason
                kind = outcome.upper() if is_plain(text) else outcome
                print(kind, text.goal, " ".join(text.scene), answer, *result.assumes, sep=" | ")
    for name, count in (("plain goals", counts[True]), ("all goals", counts[True] + counts[False])):
        print(
            f"{count.total()} {name}: {count['whole'] / count.total():.3f} get a whole plan;",
            f"{count['whole'] / (count['whole'] + count['partial']):.3f} of plans are whole;",
            dict(count),
        )


if __name__ == "__main__":
    main()
