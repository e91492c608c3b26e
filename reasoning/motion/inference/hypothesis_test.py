"""Testing a hypothesis in samples of a premise.

Left to chance, a long hypothesis would be true in no sample just for its length, and a thing said to stay
still would do so in all. So besides the plain samples, further ones are steered toward the hypothesis and
away from it. Only those in which the premise is still true count.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby, islice

import numpy as np

from ..composition.scenes import Atom, Clause, Scene, Trait
from ..composition.vocabulary import Vocabulary
from ..models.features import Array
from ..sampling.staging import Samples, Span, Stage, draw, placed, stage_of
from .common_sense import SIDES, impossible, ways_to_hold, with_room_to_spare
from .regions import with_regions
from .traits import OpenTraits, Traits

NEARLY_ALL = 0.9
NEARLY_NONE = 0.02

_SELDOM = 0.1
"""Below this share, samples are also steered toward the hypothesis."""
_CHAINS = 96
_MORE_CHAINS = 1024
_ENOUGH = 24
_STEERED_PLACEMENTS = 4
_RIVALS = {
    "stand": ("go",),
    "left of": ("right of", "touching"),
    "right of": ("left of", "touching"),
    "behind": ("in front of", "touching"),
    "in front of": ("behind", "touching"),
}
"""What to imagine in a word's place, to make it false."""


@dataclass(frozen=True)
class Outcome:
    share: float
    example: Array
    """(things, frames, 5): a sample of the premise, in which the hypothesis is true if it ever is."""
    counterexample: Array | None


class HypothesisTest:
    def __init__(self, premise: Scene, hypothesis: Scene, vocabulary: Vocabulary, seed: int) -> None:
        hypothesis = with_room_to_spare(premise, with_regions(premise, hypothesis, vocabulary), vocabulary)
        self.premise, self.hypothesis, self.vocabulary = premise, hypothesis, vocabulary
        self.seed, self.random = seed, np.random.default_rng([seed, 1])
        self.traits = Traits(premise, hypothesis, vocabulary)
        self.events = max(premise.events, hypothesis.events if hypothesis.ordered else 1)
        self.events += _may_follow(premise, hypothesis)
        self.groups = [list(group) for _, group in groupby(hypothesis.clauses, lambda clause: clause.event)]
        self._on_the_way = [atom for clause in premise.clauses for atom in clause.atoms if atom.start == 0.5]
        self._example: Array | None = None
        self._counterexample: Array | None = None

    def run(self) -> Outcome | None:
        """None if the premise cannot be imagined."""
        # A bare position may hold before the hypothesis's action or after it.
        moments = (0.0, 1.0) if self.hypothesis.acts and not self.premise.acts else (0.0,)
        stages = [self._stage(moment) for moment in moments]
        tested = self._test(stages[0])
        if len(tested[1]) < _ENOUGH:
            tested = self._test(stages[0], chains=_MORE_CHAINS)
        if len(tested[1]) < _ENOUGH / 4:
            stages = [stage.bare() for stage in stages]
            tested = self._test(stages[0], chains=_MORE_CHAINS)
        truth, paths = tested
        if len(truth) < _ENOUGH / 4:
            return None
        plain = share = float(truth.mean())
        if plain < _SELDOM:
            steered = (self._test(stage, *steering)[0] for steering in self._toward() for stage in stages)
            share = next(
                (s for each in steered if len(each) and (s := (plain + each.mean()) / 2) > NEARLY_NONE),
                plain / 2,
            )
        elif plain >= NEARLY_ALL:
            steered = (self._test(stage, *steering)[0] for steering in self._away() for stage in stages)
            share = next(
                (s for each in steered if len(each) > 2 and (s := (plain + each.mean()) / 2) < NEARLY_ALL),
                plain,
            )
        return Outcome(
            float(share),
            paths[0] if self._example is None or share <= NEARLY_NONE else self._example,
            None if share >= NEARLY_ALL else self._counterexample,
        )

    def _stage(self, open_at: float) -> Stage:
        stage = stage_of(self.premise, len(self.hypothesis.things), self.events, open_at)
        unsaid = ((atom,) for atom in impossible(stage, self.premise, self.hypothesis, self.vocabulary))
        return stage._replace(forbidden=(*stage.forbidden, *unsaid))

    def _test(
        self, stage: Stage, atoms: Sequence[Atom] = (), traits: Sequence[Trait] = (), chains: int = _CHAINS
    ) -> tuple[np.ndarray, Array]:
        """The hypothesis's truth in each sample that is true to the premise, and those samples."""
        samples = draw(stage, self.vocabulary.models, chains, self.seed, atoms)
        open_traits = OpenTraits(chains, self.random, traits)
        valid = samples.fit(stage)
        for clause in self.premise.clauses:
            if clause.negated and clause.traits:
                valid &= ~self._holds(clause, clause.event, samples, open_traits)
        truth = self._truth(samples, open_traits)
        if self._example is None and (witnesses := valid & truth).any():
            self._example = samples.paths[witnesses.argmax()]
        if self._counterexample is None and (against := valid & ~truth).any():
            self._counterexample = samples.paths[against.argmax()]
        return truth[valid], samples.paths[valid]

    def _truth(self, samples: Samples, open_traits: OpenTraits) -> np.ndarray:
        truth = np.ones(len(samples), bool)
        earlier = np.ones((self.events + 1, len(samples)), bool)
        for group in self.groups:
            in_event = {event: truth.copy() for event in self._events_for(group)}
            for clause in group:
                found = {event: self._holds(clause, event, samples, open_traits) for event in in_event}
                if clause.negated:
                    truth &= ~np.any(list(found.values()), axis=0)
                else:
                    in_event = {event: in_event[event] & found[event] for event in in_event}
            if self.hypothesis.ordered:
                now = [earlier[event] & in_event.get(event, False) for event in range(self.events)]
                earlier = np.logical_or.accumulate([np.zeros_like(truth), *now])
                truth &= earlier[-1]
            else:
                truth &= np.any(list(in_event.values()), axis=0)
        return truth

    def _events_for(self, group: list[Clause]) -> list[int | None]:
        """The premise's events of which a group of clauses may speak; None is all of them together."""
        every = list(range(self.events))
        acting = [clause for clause in group if clause.time == "during" and not clause.describes]
        if self.events == 1 or self.hypothesis.ordered:
            # An act happens once, so where the premise has it the hypothesis cannot have it at another time.
            stated = [event for event in every if self.premise.events > 1 and self._stated_in(acting, event)]
            return [*(stated or every)]
        if any(clause.first for clause in acting):
            return [0]
        if not acting or any(clause.whole for clause in acting):
            return [None]
        now = self.hypothesis.ongoing and self.hypothesis.events == 1
        return [every[-1]] if now else [*every, None]

    def _stated_in(self, clauses: list[Clause], event: int) -> bool:
        def parts(some: Sequence[Clause]) -> set[tuple[object, ...]]:
            return {
                part[:2] for clause in some for part in (*clause.atoms, *clause.traits) if not part.typical
            }

        return bool(clauses) and parts(clauses) <= parts(
            [c for c in self.premise.clauses if c.event == event]
        )

    def _spans(self, clause: Clause, event: int | None) -> list[Span]:
        last = float(self.events)
        if clause.time == "during":
            start, end = (0.0, last) if event is None else (float(event), event + 1.0)
            # To go through a tunnel is to go into it and then out of it.
            stops = {atom.things for atom in self._on_the_way if atom.word == "near"}
            halves = bool(self._on_the_way) and not clause.whole
            halves &= any(atom.word == "in" or atom.things in stops for atom in clause.atoms)
            return [(start, end), *[(start, (start + end) / 2), ((start + end) / 2, end)] * halves]
        every = [step / 2 for step in range(2 * self.events + 1)]
        sides = {atom.word for atom in clause.atoms} & SIDES
        if clause.time == "sometime" and sides:  # what passes a thing is on every side of it at some time
            said = (atom for each in self.premise.clauses for atom in each.atoms if atom.word in SIDES)
            every = [0.0, last] if any(said) else [last]
        moments = {"start": [0.0], "open": [0.0], "end": [last]}.get(clause.time, every[::-1])
        return [(moment, moment) for moment in moments]

    def _holds(
        self, clause: Clause, event: int | None, samples: Samples, open_traits: OpenTraits
    ) -> np.ndarray:
        """Whether the clause is true, its negation aside."""
        at_times = [
            np.any(
                [
                    samples.holds(placed(atoms, span))
                    for atoms in ways_to_hold(clause, self.premise, self.vocabulary)
                ],
                axis=0,
            )
            for span in self._spans(clause, event)
        ]
        truth = np.all(at_times, axis=0) if clause.time == "always" else np.any(at_times, axis=0)
        if clause.unbroken and clause.time == "end":
            held = [samples.holds(placed(clause.atoms, (at, at))) for at in map(float, range(self.events))]
            truth = truth & np.all(np.logical_or.accumulate(held) == held, axis=0)
        if self.traits.rules_out(clause, event):
            return truth & False
        for trait in clause.traits:
            if not trait.typical:
                verdict = self.traits.verdict(trait, clause, event)
                truth = truth & (open_traits.holds(trait) if verdict is None else verdict)
        return truth

    def _toward(self) -> Iterator[tuple[list[Atom], list[Trait]]]:
        """Ways to imagine the hypothesis along with the premise."""
        affirmed = [clause for clause in self.hypothesis.clauses if not clause.negated]
        traits = [trait for clause in affirmed for trait in clause.traits if not trait.typical]
        if self.hypothesis.ordered:
            placements = list(combinations(range(self.events), self.hypothesis.events))
        else:
            placements = [(event,) * self.hypothesis.events for event in reversed(range(self.events))]
        moments = (0, -1) if any(clause.time == "sometime" and clause.atoms for clause in affirmed) else (0,)
        for events, moment in islice(((e, m) for e in placements for m in moments), _STEERED_PLACEMENTS):
            atoms = []
            for clause in affirmed:
                spans = self._spans(clause, None if clause.whole else events[clause.event])
                for span in (
                    (spans[0], spans[-1])
                    if clause.time == "always"
                    else (spans[moment * (clause.time == "sometime")],)
                ):
                    atoms += placed(clause.atoms, span)
            yield atoms, traits

    def _away(self) -> Iterator[tuple[list[Atom], list[Trait]]]:
        """Ways to imagine what the hypothesis rules out."""
        said = (atom for clause in self.premise.clauses if not clause.negated for atom in clause.atoms)
        placed_by_side = {thing for atom in said if atom.word in (*SIDES, "between") for thing in atom.things}
        for clause in self.hypothesis.clauses:
            spans = self._spans(clause, self.events - 1 if not clause.whole else None)
            atoms = placed(clause.atoms, spans[0])
            if clause.negated:
                yield atoms, [trait for trait in clause.traits if not trait.typical]
                continue
            for atom in atoms:
                if atom.denied and not atom.typical:
                    yield [atom._replace(denied=False)], []
                elif not atom.typical and (atom.word == "stand" or atom.things[0] not in placed_by_side):
                    yield from (([atom._replace(word=word)], []) for word in _RIVALS.get(atom.word, ()))


def _may_follow(premise: Scene, hypothesis: Scene) -> bool:
    """Whether the hypothesis tells what came next: it says so, or someone handles what they were given."""
    received = {
        t.things for clause in premise.clauses for t in clause.traits if t.name in ("receive", "catch")
    }
    handled = {t.things for clause in hypothesis.clauses for t in clause.traits if t.name == "handle"}
    return hypothesis.acts and ((hypothesis.later and not premise.later) or bool(received & handled))
