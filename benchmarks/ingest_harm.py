"""What loading a public data set does to the starter's answers: effects lost, and effects rightly added."""

import argparse
import random
import shutil
import tempfile
from itertools import product
from pathlib import Path

from ingest_labels import SETS, Key, is_held_out, labels

from ensue.core.records import Claim
from ensue.core.vocabulary import CHANGED, excludes
from ensue.ingest.credit import covers
from ensue.ingest.loading import ingest
from ensue.ingest.words import Effect
from ensue.kb import KnowledgeBase
from ensue.kb.aggregation import LIKELY

SAMPLE = 200
PROBES = "heat", "drop", "soak", "cut"

Answers = dict[tuple[str, str], tuple[list[Effect], list[Effect]]]
"""For each verb and noun, the likely effects before and after the load, likeliest first."""


def likely_effects(kb: KnowledgeBase, verb: str, noun: str) -> list[Effect]:
    effects = kb.effects(f"{verb} the {noun or 'box'}", quotes=0).effects
    return [(e.role, e.attribute, e.value, e.place) for e in effects if e.probability >= LIKELY]


def as_dump(triples: Path, folder: str) -> Path:
    """The true ones of the labelled OMCS triples, since the sample of the dump has no edge that loads."""
    rows = (line.replace(" ", "_").split("\t") for line in triples.read_text().splitlines())
    info = '{"weight": 2.0, "dataset": "/d/conceptnet/4/en", "license": "cc:by/4.0"}'
    lines = (f"/a/[]\t/r/{row[0]}\t/c/en/{row[1]}\t/c/en/{row[2]}\t{info}\n" for row in rows if row[3] == "1")
    (dump := Path(folder, "omcs.csv")).write_text("".join(lines))
    return dump


def actions_about(claims: list[Claim]) -> list[tuple[str, str]]:
    """What a load says of a thing shows in what some common verbs do to it."""
    things = {claim.noun for claim in claims if not claim.verb and claim.relation != "used_for"}
    return sorted({claim[:2] for claim in claims if claim.verb}.union(product(PROBES, things)))


def report_harm(answers: Answers, show: bool) -> None:
    known = {pair: each for pair, each in answers.items() if each[0]}
    lost = [pair for pair, (old, new) in known.items() if not any(covers(effect, old[0]) for effect in new)]
    opposed = [
        pair
        for pair, (old, new) in known.items()
        for effect in new
        if effect not in old and effect[:2] + effect[3:] == old[0][:2] + old[0][3:]
        if CHANGED not in (effect[2], old[0][2]) and excludes(effect[1], effect[2], old[0][2])
    ]
    print(f"  of {len(known)} answers, {len(lost)} lose the main effect and {len(opposed)} gain its opposite")
    for pair in (lost + opposed) * show:
        print("   ", *pair, *answers[pair])


def report_added(name: str, answers: Answers, show: bool) -> None:
    added: list[Key] = [
        (*pair, " ".join(filter(None, effect)))
        for pair, (old, new) in answers.items()
        for effect in new
        if not any(covers(earlier, effect) for earlier in old)
    ]
    known = labels(name)
    print(f"  {len(added)} likely effects are added")
    for half, held_out in (("tuning", False), ("held-out", True)):
        keys = [key for key in added if is_held_out(key) == held_out]
        sample = sorted(random.Random(0).sample(keys, min(SAMPLE, len(keys))))
        judged = [known[key] for key in sample if key in known]
        print(
            f"  {half}: {sum(judged)} of {len(judged)} are right; {len(sample) - len(judged)} have no label"
        )
        for key in (key for key in sample if key not in known and show):
            print(name, *key, "?", sep="\t")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--show", action="store_true", help="list spoilt answers, and effects with no label")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        starter = KnowledgeBase(Path(folder, "starter.db"))
        starter.store.close()
        for name in arguments.sets:
            format, file = SETS[name]
            with KnowledgeBase(shutil.copy(starter.store.path, Path(folder, f"{name}.db"))) as kb:
                path = arguments.data / file
                source = ingest(kb, format, as_dump(path, folder) if name == "conceptnet" else path).source
                pairs = actions_about(kb.store.claims_of(source))
                answers = {
                    pair: (likely_effects(starter, *pair), likely_effects(kb, *pair)) for pair in pairs
                }
            print(name)
            report_harm(answers, arguments.show)
            report_added(name, answers, arguments.show)


if __name__ == "__main__":
    main()
