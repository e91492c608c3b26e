"""Fits the constants of the crowd's vote, and scores how well stores predict what further people say.

Pairs are split by hash into a half to fit on and a half to score. No describer who is predicted is loaded.
"""

import argparse
import itertools
import math
import random
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from ingest_labels import is_held_out
from ingest_workers import Answer, Pair, effects_in, real_answers
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression

from ensue.core.vocabulary import ATTRIBUTES, CHANGED
from ensue.ingest import ingest
from ensue.ingest.readers import openpi
from ensue.ingest.reading import Reading
from ensue.kb import KnowledgeBase, weighing
from ensue.kb.rules import judge
from ensue.kb.things import describe

FURTHER = 2
"""The event: at least one of this many further describers states the effect."""
UNLISTED = 0.003
EFFECTS = [
    (role, attribute, value)
    for role in ("patient", "instrument", "destination")
    for attribute, values in ATTRIBUTES.items()
    for value in (*values, CHANGED)
]

Case = tuple[Pair, np.ndarray]
"""An action, and for each of `EFFECTS` the chance of the event."""


def stated_by_further(saying: int, of: int) -> float:
    return 1 - math.comb(of - saying, FURTHER) / math.comb(of, FURTHER)


def calibration_error(chance: np.ndarray, truth: np.ndarray) -> float:
    bins = np.minimum(chance * 10, 9).astype(int)
    return float(np.abs(np.bincount(bins, chance - truth)).sum() / len(chance))


def log_loss(chance: np.ndarray, truth: np.ndarray) -> np.ndarray:
    return -(truth * np.log(chance) + (1 - truth) * np.log1p(-chance))


def vote_patterns(real: dict[Pair, list[Answer]], held_out: bool) -> np.ndarray:
    """Rows of: votes for an effect, describers loaded, the event's chance among the rest."""
    rng, rows = random.Random(0), []
    for pair, answers in real.items():
        for loaded in range(1, len(answers) - FURTHER + 1) if is_held_out((*pair, "")) == held_out else ():
            for _ in range(10):
                shuffled = list(map(effects_in, rng.sample(answers, len(answers))))
                votes, rest = (
                    Counter(itertools.chain(*part)) for part in (shuffled[:loaded], shuffled[loaded:])
                )
                others = len(answers) - loaded
                rows += [(n, loaded, stated_by_further(rest[effect], others)) for effect, n in votes.items()]
    return np.array(rows)


def crowd_chance(rows: np.ndarray, confidence: float, silence: float, voters: float) -> np.ndarray:
    """As `kb.weighing` has it for unopposed votes."""
    votes, loaded, prior = rows[:, 0], rows[:, 1], logit(weighing.PRIOR)
    survey = votes * (logit(confidence) - prior) + (loaded - votes) * math.log(silence)
    return np.minimum(expit(prior + survey * voters / np.maximum(loaded, voters)), weighing.CEILING)


def fit_constants(real: dict[Pair, list[Answer]]) -> None:
    tuning, held_out = vote_patterns(real, False), vote_patterns(real, True)
    # A lone claim keeps its confidence, so that is fitted on the lone votes alone.
    lone = round(20 * tuning[tuning[:, 1] == 1, 2].mean()) / 20
    grid = itertools.product([lone], np.arange(0.5, 1, 0.05), (1, 1.5, 2, 2.5, 3, 4, 5, 10))
    best = min(grid, key=lambda constants: log_loss(crowd_chance(tuning, *constants), tuning[:, 2]).mean())
    in_use = 0.65, math.exp(weighing.SILENCE), weighing.EFFECTIVE_VOTERS
    print(f"The crowd alone, on {len(held_out):,} held-out patterns of votes:")
    for name, constants in (("best fit", best), ("in use", in_use), ("0.2.0", (0.65, 0.7, 10))):
        chance, truth = crowd_chance(held_out, *constants), held_out[:, 2]
        print(
            f"  {name:9} confidence {constants[0]:.2f}, silence {constants[1]:.2f}, voters {constants[2]:4}:",
            end=" ",
        )
        print(
            f"log loss {log_loss(chance, truth).mean():.3f},",
            f"calibration error {calibration_error(chance, truth):.3f}",
        )


def said(effects: Iterable[tuple[str, ...]]) -> np.ndarray:
    effects = set(effects)
    return np.array([effect in effects for effect in EFFECTS])


def predictions(kb: KnowledgeBase, cases: list[Case]) -> np.ndarray:
    """For each case and effect: its probability, and the share of its voters who are for it."""

    def predicted(verb: str, noun: str) -> list[tuple[float, float]]:
        outcome = judge(kb, verb, {"patient": describe(kb.lexicon, noun)} if noun else {})
        facts = [fact for fact in outcome.facts if fact.relation == "causes" and not fact.when]
        facts.sort(key=lambda fact: fact.probability)
        best = {fact[3:6]: (fact.probability, fact.support / (fact.voters + 1)) for fact in facts}
        return [best.get(effect, (0, 0)) for effect in EFFECTS]

    return np.array([predicted(*pair) for pair, _ in cases])


def linked(fitting: np.ndarray, target: np.ndarray, scored: np.ndarray, with_votes: bool) -> np.ndarray:
    """People leave out much that is true, so a logistic link turns answers into chances of the event."""

    def clues(answers: np.ndarray) -> np.ndarray:
        chance, share = answers.reshape(-1, 2).T
        return np.c_[logit(np.clip(chance, UNLISTED, weighing.CEILING)), chance > 0, share * with_votes]

    x, weights = clues(fitting), np.r_[target.ravel(), 1 - target.ravel()]
    link = LogisticRegression(C=100, max_iter=300).fit(np.r_[x, x], np.repeat([1, 0], len(x)), weights)
    return link.predict_proba(clues(scored))[:, 1].reshape(scored.shape[:2])


def compare(stores: dict[str, KnowledgeBase], fitting: list[Case], scored: list[Case]) -> None:
    target, truth = (np.array([each for _, each in cases], float) for cases in (fitting, scored))
    answers = {name: (predictions(kb, fitting), predictions(kb, scored)) for name, kb in stores.items()}
    for with_votes in (False, True):
        print(f" from the probability{' and the votes' * with_votes}:")
        losses = {}
        for name, (seen, new) in answers.items():
            chance, raw = linked(seen, target, new, with_votes), new[..., 0]
            losses[name], listed = log_loss(chance, truth).sum(axis=1), raw > 0
            errors = [calibration_error(each[listed], truth[listed]) for each in (chance, raw)]
            print(
                f"  {name:8} log loss an action {losses[name].mean():.3f}; of {listed.sum()} listed effects,",
                f"calibration error {errors[0]:.3f} ({errors[1]:.3f} without the link)",
            )
        for name in ("starter", "loads"):
            gain = losses[name] - losses["both"]
            print(f"  both gain {gain.mean():.3f} over {name} (s.e. {gain.std() / math.sqrt(len(gain)):.3f})")


def openpi_cases(kb: KnowledgeBase, folder: Path) -> Iterator[Case]:
    """Each command of a step, with the changes that its annotators gave it."""
    for observation in openpi.observations(Reading(kb, folder), []):
        yield (observation.verb, observation.noun), said(claim[3:6] for claim in observation.claims)


def halves(cases: Iterable[Case]) -> tuple[list[Case], list[Case]]:
    cases = list(cases)
    return tuple([case for case in cases if is_held_out((*case[0], "")) == side] for side in (False, True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    data = parser.parse_args().data
    with tempfile.TemporaryDirectory() as folder:
        real = real_answers(data / "action-effect", folder)
        fit_constants(real)
        starter = KnowledgeBase(Path(folder, "starter.db"))
        starter.store.close()
        both = KnowledgeBase(shutil.copy(starter.store.path, Path(folder, "both.db")))
        loads = KnowledgeBase(Path(folder, "loads.db"), starter=False)
        for format, file in (("tacos", "tacos"), ("openpi", "openpi/train"), ("verbnet", "verbnet")):
            source = ingest(both, format, data / file).source
            loads.load(source, both.store.claims_of(source))
        stores = {"starter": starter, "loads": loads, "both": both}
        print("OpenPI dev: the step's annotators state it")
        compare(stores, *halves(openpi_cases(starter, data / "openpi/dev")))
        for loaded in (0, 1, 3, 5):
            rng, claims, cases = random.Random(loaded), [], []
            for pair, answers in real.items():
                shuffled = rng.sample(answers, len(answers))
                claims += itertools.chain(*shuffled[:loaded])
                counts = sum(said(effects_in(answer)) for answer in shuffled[loaded:])
                cases.append((pair, np.array([stated_by_further(n, len(answers) - loaded) for n in counts])))
            for kb in (both, loads):
                kb.load("crowd", claims)
            print(f"Crowd pairs with {loaded} describers loaded: one of {FURTHER} further ones states it")
            compare(stores, *halves(cases))


if __name__ == "__main__":
    main()
