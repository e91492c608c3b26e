"""How well commands and fragments that people wrote are read into events.

EPIC-KITCHENS narrations are split by verb class and ALFRED steps by task. Only `dev` guides the reader.
"""

import argparse
import csv
import json
import re
import tempfile
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ensue.kb import KnowledgeBase
from ensue.kb.actions import read_action
from ensue.language.events import Event, Mention, read_sentences, split_sentences

VERBS = {
    "PickupObject": "pick take grab get remove lift retrieve",
    "PutObject": "put place set drop leave throw",
    "SliceObject": "slice cut chop",
    "CleanObject": "wash rinse clean",
    "HeatObject": "heat cook warm",
    "CoolObject": "chill cool",
    "ToggleObject": "turn switch",
    "GotoLocation": "",
}
"""The words by which a step names each of ALFRED's actions."""
_MEASURES = (
    "verb",
    "verb and object",
    "verb, object, and the destination or what that is in or on",
    "verb, object and destination",
)
_SUPPORTS = ("in", "into", "inside", "inside of", "on", "onto", "on top of")
_NO_VERB_AFTER = r"(?<!\bthe )(?<!\ba )(?<!\bnow )"


class Step(NamedTuple):
    text: str
    verbs: list[str]
    thing: str
    destination: str


def split_of(group: str) -> str:
    return "test" if zlib.crc32(group.encode()) % 2 else "dev"


def narrations(data: Path, split: str) -> list[dict[str, str]]:
    with (data / "real-text/narrations.csv").open(encoding="utf-8", newline="") as file:
        return [row for row in csv.DictReader(file) if split_of(row["verb_class"]) == split]


def tasks(data: Path, split: str) -> Iterator[dict]:
    """Tasks with the same actions on the same things stay together."""
    for line in (data / "real-text/alfred.jsonl").read_text("utf-8").splitlines():
        task = json.loads(line)
        if split_of(json.dumps(task["actions"])) == split:
            yield task


def steps(data: Path, split: str) -> Iterator[Step]:
    """Steps whose words hold a verb for the action, its object after that, and for a put the place next."""
    for task in tasks(data, split):
        for telling in task["tellings"]:
            for action, text in zip(task["actions"], telling["steps"], strict=False):
                verbs, thing = VERBS[action["action"]].split(), _head(action["object"])
                place = _head(action["place"]) if action["action"] == "PutObject" else ""
                named = rf"{_NO_VERB_AFTER}\b(?:{'|'.join(verbs)})\b[^.]*\b{thing}(?:e?s)?\b"
                named += rf"[^.]*\b{place}\b" * bool(place)
                if verbs and re.search(named, text, re.IGNORECASE):
                    yield Step(text, verbs, thing, place)


def _head(noun: str | None) -> str:
    return (noun or "").rpartition(" ")[2]


def names(mentions: list[Mention], noun: str) -> bool:
    return any(re.search(rf"{noun}(?:e?s|top)?\b", each.text, re.IGNORECASE) for each in mentions)


def places(event: Event) -> list[Mention]:
    """The destination and what it is said to be in or on: "on the plate on the table" is on the table."""
    found = list(event.roles.get("destination", []))
    start = next((at for at, each in enumerate(event.phrases) if found and found[0] in each.mentions), None)
    phrases = [*event.phrases[start:], *found[0].phrases] if found else []
    return found + [each for p in phrases if p.preposition in _SUPPORTS for each in p.mentions]


def judge(step: Step, events: list[Event]) -> int:
    """How many of verb, object, place and the destination role itself, in that order, one event has."""
    best, named = 0, False
    for event in events:
        pronoun = named and any(each.pronoun for each in event.patients)
        named = named or any(names(each, step.thing) for each in event.roles.values())
        if event.lemma in step.verbs and not event.negated and event.mode in ("actual", "purpose"):
            marks = [True, names(event.patients, step.thing) or pronoun]
            wheres = places(event), event.roles.get("destination", [])
            marks += [not step.destination or names(where, step.destination) for where in wheres]
            best = max(best, [*marks, False].index(False))
    return best


def brief(event: Event) -> str:
    def nouns(mentions: list[Mention]) -> str:
        return "+".join(each.noun for each in mentions)

    phrases = (f"{phrase.preposition}:{nouns(phrase.mentions)}" for phrase in event.phrases)
    return " ".join(filter(None, (nouns(event.agents), event.verb.upper(), nouns(event.patients), *phrases)))


def read(kb: KnowledgeBase, texts: list[str]) -> list[list[Event]]:
    sentences = [split_sentences(text) for text in texts]
    parsed = read_sentences([each for group in sentences for each in group], kb.lexicon)
    return [[event for _ in group for event in next(parsed)] for group in sentences]


def score_narrations(kb: KnowledgeBase, rows: list[dict[str, str]], misses: bool) -> None:
    """A verb is right if its first word is the label's: EPIC's "take-from" also holds a preposition."""
    right: Counter[str] = Counter()
    for row, events in zip(rows, read(kb, [row["narration"] for row in rows]), strict=True):
        action, verb = read_action(row["narration"], kb.lexicon), row["verb"].split("-")[0]
        found = {
            "the one action that `effects` takes": bool(action) and re.split("[ -]", action.verb)[0] == verb,
            "among the events": any(event.lemma.split("-")[0] == verb for event in events),
        }
        right.update(name for name, hit in found.items() if hit)
        if misses and not all(found.values()):
            print(
                f"  {row['narration']} [{verb}]: {action and action.verb}; {' | '.join(map(brief, events))}"
            )
    for name, count in right.items():
        print(f"EPIC-KITCHENS verb, {name}: {count} of {len(rows)} = {count / len(rows):.3f}")


def score_steps(kb: KnowledgeBase, cases: list[Step], misses: bool) -> None:
    start = time.process_time()
    readings = read(kb, [step.text for step in cases])
    seconds = time.process_time() - start
    marks = [judge(step, events) for step, events in zip(cases, readings, strict=True)]
    for step, events, mark in zip(cases, readings, marks, strict=True):
        if misses and mark < 4:
            print(f"  {mark} {step.text} [{step.thing} {step.destination}] {' | '.join(map(brief, events))}")
    for least, name in enumerate(_MEASURES, 1):
        count = sum(mark >= least for mark in marks)
        print(f"ALFRED {name}: {count} of {len(cases)} = {count / len(cases):.3f}")
    puts = [mark == 4 for step, mark in zip(cases, marks, strict=True) if step.destination]
    print(f"ALFRED, only steps with a destination: {sum(puts)} of {len(puts)} = {sum(puts) / len(puts):.3f}")
    print(f"{len(cases) / seconds:.0f} steps a CPU second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds real-text/")
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    parser.add_argument("--misses", action="store_true", help="list what was misread")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        kb = KnowledgeBase(Path(folder) / "ensue.db")
        score_narrations(kb, narrations(options.data, options.split), options.misses)
        score_steps(kb, list(steps(options.data, options.split)), options.misses)
        kb.store.close()


if __name__ == "__main__":
    main()
