"""Errors of the weighted vote and of a plain majority, when a third of simulated workers do not try.

An honest answer is one of action-effect's real sentences for the pair, or a tick on a list of true effects.
"""

import argparse
import random
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

from ensue.core.records import Claim, Fact
from ensue.ingest.readers import action_effect
from ensue.ingest.reading import Reading
from ensue.kb import KnowledgeBase, reliability
from ensue.kb.aggregation import LIKELY, Evidence, aggregate
from ensue.kb.pseudonyms import pseudonym

Pair = tuple[str, str]
Answer = list[Claim]
TRUE_FROM, FALSE_UP_TO = 5, 1
"""Of a pair's ten real describers. An effect between the two is not scored."""
SPAMMERS = {
    "none": [],
    "random": ["random"],
    "paste": ["own"],
    "paste the same": ["same"],
    "mixed": ["random", "own", "random", "same"],
}


def real_answers(file: Path, folder: str) -> dict[Pair, list[Answer]]:
    answers: defaultdict[Pair, defaultdict[str, Answer]] = defaultdict(lambda: defaultdict(list))
    with KnowledgeBase(Path(folder, "words.db"), starter=False) as kb:
        for claim in action_effect.read(Reading(kb, file)):
            answers[claim[:2]][claim.contributor].append(claim._replace(place=""))
    return {pair: list(each.values()) for pair, each in answers.items()}


def effects_in(answer: Answer) -> set[tuple[str, ...]]:
    return {claim[3:6] for claim in answer if claim.attribute and claim.stance == "asserts"}


def simulate(real: dict[Pair, list[Answer]], kinds: list[str], per_pair: int, seed: int) -> list[Claim]:
    """Each of 30 workers takes pairs at random."""
    rng = random.Random(seed)
    pool = [answer for answers in real.values() for answer in answers if effects_in(answer)]
    same = rng.choice(pool)
    ways: dict[str, Callable[[Pair, Answer], Answer]] = {
        "honest": lambda pair, _: rng.choice(real[pair]),
        "random": lambda *_: rng.choice(pool),
        "own": lambda _, own: own,
        "same": lambda *_: same,
    }
    kind_of = [kinds[n % len(kinds)] if kinds and n < 10 else "honest" for n in range(30)]
    workers = [(f"w{n}", ways[kind], rng.choice(pool)) for n, kind in enumerate(kind_of)]
    return [
        claim._replace(verb=pair[0], noun=pair[1], contributor=name)
        for pair in real
        for name, way, own in rng.sample(workers, per_pair)
        for claim in way(pair, own)
    ]


def errors(
    kb: KnowledgeBase, real: dict[Pair, list[Answer]], claims: list[Claim], ideal: dict[str, float]
) -> Counter[str]:
    """True effects that are missed, and false ones that are accepted."""
    kb.load("crowd", claims)
    found = Counter({"weighed down": len(reliability.weights(kb.store.connection()))})
    for pair, answers in real.items():
        said = Counter(effect for answer in answers for effect in effects_in(answer))
        facts = [fact for fact in kb.store.facts(*pair) if fact.attribute]
        evidence = [Evidence(0, claim, True) for claim in kb.store.claims(*pair)]
        accepted = {
            "majority": {fact[3:6] for fact in facts if 2 * fact.support > fact.voters},
            "weighted": likely(facts),
            "ideal weights": likely(aggregate(*pair, evidence, ideal)),
        }
        for name, effects in accepted.items():
            found[name] += sum(said[effect] <= FALSE_UP_TO for effect in effects)
            found[name] += sum(count >= TRUE_FROM and effect not in effects for effect, count in said.items())
    return found


def likely(facts: Iterable[Fact]) -> set[tuple[str, ...]]:
    return {fact[3:6] for fact in facts if fact.attribute and fact.probability >= LIKELY}


def ticked(real: dict[Pair, list[Answer]]) -> dict[Pair, list[Answer]]:
    """An easier task: eight of ten honest answers give the pair's commonest effect, and two slip."""
    rng, pool = random.Random(0), [claim for each in real.values() for answer in each for claim in answer]
    pool = [claim for claim in pool if effects_in([claim])]
    tasks = {}
    for pair in real:
        if own := [claim for claim in pool if claim[:2] == pair]:
            counts = Counter(claim[3:6] for claim in own)
            tasks[pair] = [[max(own, key=lambda claim: counts[claim[3:6]])]] * 8 + [
                [c] for c in rng.sample(pool, 2)
            ]
    return tasks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument(
        "--seeds", type=int, nargs="+", default=[100, 101, 102], help="0 and 1 served for tuning"
    )
    arguments = parser.parse_args()
    columns = "majority", "weighted", "ideal weights", "weighed down"
    print(f"{'task':10}{'spammers':16}{'a pair':>7}", *(f"{name:>14}" for name in columns))
    with tempfile.TemporaryDirectory() as folder, KnowledgeBase(Path(folder, "kb.db"), starter=False) as kb:
        sentences = real_answers(arguments.data / "action-effect", folder)
        for task, real in (("sentences", sentences), ("ticks", ticked(sentences))):
            for name, kinds in SPAMMERS.items():
                ideal = {pseudonym(f"w{n}"): reliability.LEAST_WEIGHT for n in range(10) if kinds}
                for per_pair in (3, 5, 9):
                    runs = (
                        errors(kb, real, simulate(real, kinds, per_pair, seed), ideal)
                        for seed in arguments.seeds
                    )
                    total = sum(runs, Counter())
                    print(f"{task:10}{name:16}{per_pair:7}", *(f"{total[column]:14}" for column in columns))


if __name__ == "__main__":
    main()
