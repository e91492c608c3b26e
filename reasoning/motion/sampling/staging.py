"""A scene's clauses placed in time, and samples of it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ..composition.scenes import Atom, Clause, Scene
from ..models.features import Array
from ..models.word_model import WordModel
from .density import Models, frames_of, scene_density
from .gibbs import sample

Span = tuple[float, float]

_CACHED_PATHS = 600


class Stage(NamedTuple):
    """What must be so in a sample."""

    atoms: tuple[Atom, ...]
    forbidden: tuple[tuple[Atom, ...], ...]
    """Negated clauses: none may be true as a whole."""
    things: int
    events: int

    def bare(self) -> "Stage":
        """Without what is only typical, for when that stands in the way."""
        return self._replace(atoms=tuple(atom for atom in self.atoms if not atom.typical))


def placed(atoms: Iterable[Atom], span: Span) -> list[Atom]:
    return [atom.shifted(*span) for atom in atoms]


def spans_of(clause: Clause, events: int, open_at: float = 0.0) -> list[Span]:
    """When a premise's clause holds. A position is imagined at moments; things keep still between them."""
    start, end = float(clause.event), clause.event + 1.0
    if clause.time == "during":
        return [(start, end)]
    moments = {"start": [start], "end": [end], "always": [start, end], "sometime": [start]}
    return [(moment, moment) for moment in moments.get(clause.time, [open_at * events])]


def stage_of(scene: Scene, things: int = 0, events: int = 0, open_at: float = 0.0) -> Stage:
    """`open_at` is when a position holds if no action says: 0 for the start, 1 for the end."""
    events = max(events, scene.events)
    open_at *= not scene.acts
    atoms: list[Atom] = []
    forbidden: list[tuple[Atom, ...]] = []
    for clause in scene.clauses:
        for span in spans_of(clause, events, open_at):
            if not clause.negated:
                atoms += placed(clause.atoms, span)
            elif all(trait.typical for trait in clause.traits):
                forbidden.append(tuple(atom for atom in placed(clause.atoms, span) if not atom.typical))
    atoms += _held_on_to(scene)
    return Stage(
        tuple(dict.fromkeys(atoms)), tuple(filter(None, forbidden)), max(things, len(scene.things)), events
    )


def _held_on_to(scene: Scene) -> Iterator[Atom]:
    """What is held goes with its holder in later events, until something is done with it."""
    held: dict[int, int] = {}
    for event, group in groupby(scene.clauses, lambda clause: clause.event):
        clauses = [clause for clause in group if not clause.negated]
        grips = [
            (c, t) for c in clauses for t in c.traits if t.name == "grip" and t.things[1:] and not t.denied
        ]
        held |= {
            t.things[1]: t.things[0] for c, t in grips if t.value == "held" and c.time in ("open", "start")
        }
        involved = {thing for c in clauses if c.time == "during" for atom in c.atoms for thing in atom.things}
        yield from (
            Atom("hold", (holder, thing), event, event + 1, typical=True)
            for thing, holder in held.items()
            if holder in involved and thing not in involved
        )
        for _, trait in grips:
            if trait.value == "held":
                held[trait.things[1]] = trait.things[0]
            elif held.get(trait.things[1]) == trait.things[0]:
                del held[trait.things[1]]


class Samples:
    """Imagined clips, and which atoms are true of each."""

    def __init__(self, paths: Array, models: Models) -> None:
        self.paths, self.models = paths, models
        self._truths: dict[tuple[object, ...], np.ndarray] = {}

    def __len__(self) -> int:
        return len(self.paths)

    def holds(self, atoms: Iterable[Atom]) -> np.ndarray:
        truth = np.ones(len(self), bool)
        for atom in atoms:
            if not atom.typical:
                if atom[:4] not in self._truths:
                    seen = self.paths[:, np.array(atom.things)[:, None], frames_of(atom)]
                    self._truths[atom[:4]] = self.models[atom.word].margin(seen) >= 0
                truth &= self._truths[atom[:4]] != atom.denied
        return truth

    def fit(self, stage: Stage) -> np.ndarray:
        """Which samples are true to the stage. Rejecting the rest truncates the density at the limits."""
        # The density cannot give what a stage typically rules out, and gives its places only roughly.
        kept = (
            a._replace(typical=False) if a.denied or self.models[a.word].supports else a for a in stage.atoms
        )
        truth = self.holds(kept)
        for clause in stage.forbidden:
            truth &= ~self.holds(clause)
        return truth


def draw(stage: Stage, models: Models, chains: int, seed: int, also: Sequence[Atom] = ()) -> Samples:
    """Samples of the stage's density, which `also` steers further. Not all are true to the stage."""
    atoms = tuple(
        dict.fromkeys(atom._replace(typical=False) for atom in (*stage.atoms, *also) if not atom.denied)
    )
    used = tuple({atom.word: models[atom.word] for atom in atoms}.items())
    small = chains * stage.things * stage.events <= _CACHED_PATHS
    return Samples(
        (_remembered if small else _drawn)(atoms, stage.things, stage.events, used, chains, seed), models
    )


def _drawn(
    atoms: tuple[Atom, ...],
    things: int,
    events: int,
    models: tuple[tuple[str, WordModel], ...],
    chains: int,
    seed: int,
) -> Array:
    return sample(scene_density(atoms, things, events, dict(models)), chains, np.random.default_rng(seed))


_remembered = lru_cache(256)(_drawn)
"""Sentences that differ only in their nouns and manners have one density, and so the same samples."""
