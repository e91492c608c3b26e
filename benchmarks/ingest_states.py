"""Precision and recall of typed states on 300 real sentences, against model-written labels.

The sentences are drawn by seed from the third of the action-effect pairs and OpenPI articles that was
kept out of development. `--show` prints them, without Ensue's reading, for labelling.
"""

import argparse
import json
import random
import tempfile
import zlib
from collections import Counter
from pathlib import Path

from ensue.core.records import Claim
from ensue.ingest.descriptions import state_claims
from ensue.ingest.words import CuratedWords
from ensue.kb import KnowledgeBase
from ensue.language.events import read_events
from ensue.language.states import State, read_change, read_states, stated_states
from ensue.language.states.tokens import tokenize

LABELS = Path(__file__).with_name("ingest_states_labels.txt")
SEED = 300
SIZES = {"action-effect": 180, "openpi": 120}

States = set[tuple[str, ...]]


def is_held_out(group: str) -> bool:
    return zlib.crc32(group.encode()) % 3 == 0


def drawn(data: Path) -> dict[str, tuple[str, str]]:
    """File position to action (if the set gives one) and sentence."""
    pools: dict[str, dict[str, tuple[str, str]]] = {name: {} for name in SIZES}
    lines = (data / "action-effect/action_effect_sentence_phrase.txt").read_text(errors="replace")
    for number, line in enumerate(lines.splitlines(), 1):
        pair, sentence, *_ = line.split(", ")
        if is_held_out(pair):
            pools["action-effect"][f"action-effect:{number}"] = pair, sentence
    for number, line in enumerate((data / "openpi/train/id_answers.jsonl").read_text().splitlines(), 1):
        row = json.loads(line)
        if is_held_out(row["id"].split("||")[0]):
            pools["openpi"] |= {
                f"openpi:{number}.{at}": ("", text) for at, text in enumerate(row["answers"], 1)
            }
    generator = random.Random(SEED)
    return {
        key: pool[key]
        for name, pool in pools.items()
        for key in sorted(generator.sample(list(pool), SIZES[name]), key=list(pool).index)
    }


def labels() -> dict[str, tuple[States, States]]:
    """File position to the states that the sentence gives, and those that it arguably gives."""
    found = {}
    for line in LABELS.read_text().splitlines():
        if not line.startswith("#"):
            key, *states = line.split()
            found[key] = tuple(
                {tuple(state.lstrip("?").split("=")) for state in states if state.startswith("?") == arguable}
                for arguable in (False, True)
            )
    return found


def ensue_states(pair: str, sentence: str, words: CuratedWords) -> States:
    if not pair:
        change = read_change(sentence, words)
        return {state[:2] for state in change.after} if change else set()
    return patient_states(pair, read_states(sentence, words), words)


def parsed_states(pair: str, sentence: str, words: CuratedWords) -> States:
    """With the front end in place of the fast path. OpenPI's template needs neither."""
    if not pair:
        return ensue_states(pair, sentence, words)
    events = [event for event in read_events(sentence, words) if event.mode == "actual"]
    return patient_states(
        pair, [state for event in events for _, state in stated_states(event, words)], words
    )


def patient_states(pair: str, states: list[State], words: CuratedWords) -> States:
    action = words.action(pair)
    assert action
    claims = state_claims(Claim("", "", "causes"), states, action, words)
    return {(c.attribute, c.value) for c in claims if c.role == "patient" and c.stance == "asserts"}


def keyword_states(pair: str, sentence: str, words: CuratedWords) -> States:
    """The baseline: the same word list with no patterns, so no negation, owner or place."""
    tokens = tokenize(sentence if pair else sentence.rpartition(" before and ")[2])
    matches = (
        match.states if (match := words.states.match_at(tokens, at)) else words.states.noun_states(tokens[at])
        for at in range(len(tokens))
    )
    return {state[:2] for states in matches for state in states}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--show", action="store_true")
    parser.add_argument("--no-starter", action="store_true", help="type into an empty store")
    arguments = parser.parse_args()
    sentences = drawn(arguments.data)
    if arguments.show:
        print("\n".join(f"{key} {pair}: {sentence}" for key, (pair, sentence) in sentences.items()))
        return
    with (
        tempfile.TemporaryDirectory() as folder,
        KnowledgeBase(Path(folder, "ensue.db"), starter=not arguments.no_starter) as kb,
    ):
        report(sentences, CuratedWords(kb))


def report(sentences: dict[str, tuple[str, str]], words: CuratedWords) -> None:
    gold = labels()
    print(f"{'reader':10}{'set':15}{'precision':>10}{'strict':>8}{'recall':>8}{'labels':>8}")
    for name, reader in (("Ensue", ensue_states), ("front end", parsed_states), ("keywords", keyword_states)):
        for subset in (*SIZES, "all"):
            counts: Counter[str] = Counter()
            for key, (pair, sentence) in sentences.items():
                if subset in ("all", key.partition(":")[0]):
                    found, (given, arguable) = reader(pair, sentence, words), gold[key]
                    counts.update(
                        found=len(found),
                        given=len(given),
                        right=len(found & given),
                        arguable=len(found & arguable),
                    )
            precision = counts["right"] / (counts["found"] - counts["arguable"])
            strict, recall = counts["right"] / counts["found"], counts["right"] / counts["given"]
            print(f"{name:10}{subset:15}{precision:10.3f}{strict:8.3f}{recall:8.3f}{counts['given']:8}")


if __name__ == "__main__":
    main()
