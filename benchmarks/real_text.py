"""The simulator on text that people wrote: its false alarms and suspicions, and its timeline of states.

python benchmarks/real_text.py --data FOLDER [--part tune|held-out] [--limit N] [--reader] [--show]
"""

import argparse
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from parse_cache import cached_parses
from real_text_data import FURTHER_SETS, PARTS, SETS, Text, load

from ensue.core.cache import cache_folder
from ensue.core.vocabulary import CHANGED, implies
from ensue.kb import KnowledgeBase
from ensue.language.lexicon.inflection import singular
from ensue.language.states import states_of
from ensue.reasoning.story import StoryCheck, check_stories

ALFRED_STATES = {
    "PickupObject": ("possession", "held"),
    "PutObject": ("location", ""),
    "SliceObject": ("pieces", "many"),
    "HeatObject": ("temperature", "hot"),
    "CoolObject": ("temperature", "cold"),
    "CleanObject": ("cleanliness", "clean"),
    "ToggleObject": ("running", "on"),
}
_PLACED = re.compile(r"(?:in|on|at) (?:the )?(\w+)")

States = dict[str, dict[str, str]]


class Outcome(NamedTuple):
    kind: str
    right: bool
    step: str
    expected: str
    found: States


def words_of(text: str) -> list[str]:
    return [singular(word) for word in re.findall(r"[a-z]+", text.lower())]


def is_named(label: str, name: str) -> bool:
    """Whether a word of the label ends in the head of `name`: "saucepan" for a pan, "soap" for a soap bar."""
    head = words_of(name.removesuffix(" bar"))[-1]
    return any(word.endswith({"i": "you"}.get(head, head)) for word in words_of(label))


def states_named(name: str, states: States) -> States:
    return {label: state for label, state in states.items() if is_named(label, name)}


def holds(states: States, label: str, attribute: str, value: str, place: str = "") -> bool:
    """A fork on a plate on a table is on the table."""
    found, _, where = states.get(label, {}).get(attribute, "").partition(" ")
    if attribute != "location" or value:
        return bool(found) and implies(attribute, found, value)
    there = not place or is_named(where, place)
    return found in ("in", "on") and (there or holds(states, where, attribute, value, place))


def alfred_timeline(_: KnowledgeBase, text: Text, check: StoryCheck) -> Iterator[Outcome]:
    """Each action whose object the teller calls by ALFRED's word. So too the place, if it is to count."""
    after = check.states[len(text.scene) :]
    for step, action, states in zip(text.steps, text.record["actions"], after, strict=True):
        said = words_of(step)
        if action["action"] in ALFRED_STATES and words_of(action["object"])[-1] in said:
            attribute, value = ALFRED_STATES[action["action"]]
            place = next((word for word in words_of(action["place"] or "")[-1:] if word in said), "")
            found = states_named(action["object"], states)
            right = any(holds(states, label, attribute, value, place) for label in found)
            yield Outcome(action["action"], right, step, f"{action['object']} {value or place}", found)


def crepe_timeline(kb: KnowledgeBase, text: Text, check: StoryCheck) -> Iterator[Outcome]:
    """Each label that names a place or a state of Ensue's. "Less likely" must end the state or oppose it."""
    timeline = zip(text.steps, text.record["changes"], [{}, *check.states], check.states, strict=False)
    for step, changes, before, after in timeline:
        for change in changes:
            named = [each for each in states_of(change["attribute"], kb.lexicon) if each.value != CHANGED]
            if place := _PLACED.fullmatch(change["attribute"]):
                state = "location", "", singular(place[1])
            elif named and len(change["attribute"].split()) <= 2:
                state = named[0].attribute, named[0].value, ""
            else:
                continue
            new = states_named(change["entity"], after)
            was, now = (any(holds(states, label, *state) for label in new) for states in (before, after))
            told = was or any(state[0] in each for each in new.values())
            right = now if change["change"] == "more likely" else told and not now
            yield Outcome(change["change"], right, step, " ".join(change.values()), new)


TIMELINES = {"alfred": alfred_timeline, "crepe": crepe_timeline}


def checked(kb: KnowledgeBase, name: str, texts: list[Text]) -> list[StoryCheck]:
    """A recipe is given as one text, as it would be pasted; the others step by step."""
    return check_stories(kb, ["\n".join(t.steps) if name == "recipes" else t.sentences for t in texts])


def report(kb: KnowledgeBase, name: str, texts: list[Text], checks: list[StoryCheck], show: bool) -> None:
    alarms, odd = sum(bool(c.conflicts) for c in checks), sum(bool(c.suspicions) for c in checks)
    print(
        f"{name}: of {len(texts)} valid texts, {alarms} called impossible ({alarms / len(texts):.1%}),",
        f"{odd} with a suspicion ({odd / len(texts):.1%})",
    )
    for check in checks if show else ():
        for conflict in check.conflicts[:1]:
            print("  ", conflict.text, *(check.sentences[at - 1] for at in conflict.pair), sep=" | ")
    if name not in TIMELINES:
        return
    by_kind: defaultdict[str, list[bool]] = defaultdict(list)
    for text, check in zip(texts, checks, strict=True):
        for outcome in TIMELINES[name](kb, text, check):
            by_kind["all"].append(outcome.right)
            by_kind[outcome.kind].append(outcome.right)
            if show and not outcome.right:
                print("  ", *outcome[2:], sep=" | ")
    for kind, rights in by_kind.items():
        print(f"  timeline, {kind}: {sum(rights) / len(rights):.3f} of {len(rights)}")


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--data", type=Path, required=True)
    arguments.add_argument("--set", choices=SETS + FURTHER_SETS, action="append")
    arguments.add_argument("--part", choices=PARTS, default="tune")
    arguments.add_argument("--limit", type=int, help="at most this many texts of each set")
    arguments.add_argument("--reader", action="store_true", help="add the reader, as `ensue check` does")
    arguments.add_argument("--show", action="store_true", help="print each error of the part to tune on")
    given = arguments.parse_args()
    os.environ["ENSUE_READER"] = "on" if given.reader else "off"
    store = KnowledgeBase()
    with cached_parses(cache_folder() / f"real-text-{given.part}.spacy"):
        for each in given.set or SETS:
            sample = load(given.data, each, given.part)[: given.limit]
            report(store, each, sample, checked(store, each, sample), given.show and given.part == "tune")
