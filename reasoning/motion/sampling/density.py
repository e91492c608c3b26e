"""The density of a scene's coordinates, which is Gaussian once the latent directions are given.

Each HMM state's emission counts once, spread over the state's frames. Counted in every frame, it would
shrink what a word leaves open by the square root of the number of frames.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from ..composition.scenes import Atom
from ..models import hmm
from ..models.features import AXES, FRAMES, HEADING, SIZE, TERMS, Array, X, Y, Z, velocity_operator
from ..models.word_model import WordModel, direction_groups

Models = Mapping[str, WordModel]

# Spreads of the prior, which stands for Mao's temporal coherence. Velocities are per event.
_ROOM = np.array([4.0, 3.0, 4.0, 0.5, 3.0])
_FREE = np.array([8.0, 8.0, 8.0, 0.0002, 0.0002])
_STILL = 0.0002
_SWAY = 0.7
_BENDING = 0.1
_ON_GROUND = 0.1
_NEAR_GROUND = 1.0, 0.3
_UNBOUNDED = 1000.0


class Density(NamedTuple):
    """log p = sum over axes of -x'Qx/2 + shift.x, plus, on the axes of space, u.(pulls x)."""

    precision: Array
    """(5, things * frames, things * frames)"""
    shift: Array
    """(5, things * frames)"""
    pulls: Array
    """(directions, things * frames)"""
    things: int


def frames_of(atom: Atom) -> np.ndarray:
    """The frames that an atom observes: one for a position, else evenly spread over its time."""
    return _frames_between(atom.start, atom.end)


@cache
def _frames_between(start: float, end: float) -> np.ndarray:
    return np.rint(np.linspace(start, end, FRAMES if end > start else 1) * (FRAMES - 1)).astype(int)


def scene_density(
    atoms: Sequence[Atom],
    things: int,
    events: int,
    models: Models,
    random: np.random.Generator | None = None,
    seen_moving: Sequence[int] | None = None,
) -> Density:
    """With `random`, the states' durations are drawn.

    For a real clip, `seen_moving` gives the things that move in it; nothing then need be on the ground.
    """
    frames = events * (FRAMES - 1) + 1
    atoms = [atom for atom in atoms if not atom.denied]
    precision = _prior(atoms, things, events, models, seen_moving)
    shift = np.zeros((AXES, things * frames))
    pulls = [np.zeros((0, things * frames))]
    for atom in atoms:
        model = models[atom.word]
        observed = frames_of(atom)[: 1 if model.is_static else None]
        path = hmm.state_path(model.stay, len(observed), random) if random else None
        own_precision, own_shift, own_pulls = _word_density(model, len(observed), path)
        cells = (np.array(atom.things)[:, None] * frames + observed).ravel()
        precision[:, cells[:, None], cells] += own_precision
        shift[:, cells] += own_shift
        pulls.append(np.zeros((len(own_pulls), things * frames)))
        pulls[-1][:, cells] = own_pulls
    return Density(precision, shift, np.concatenate(pulls), things)


@lru_cache(1024)
def _word_density(model: WordModel, frames: int, path: tuple[int, ...] | None) -> tuple[Array, Array, Array]:
    states = np.array(path or hmm.state_path(model.stay, frames))
    cells = model.participants * frames
    precision, shift, pulls = np.zeros((AXES, cells, cells)), np.zeros((AXES, cells)), []
    shares = np.eye(len(model.stay))[states].T
    shares /= np.maximum(shares.sum(axis=1, keepdims=True), 1)
    for group in direction_groups({name: pair for name, pair in model.terms.items() if not TERMS[name].limb}):
        pull = np.zeros((len(model.stay), cells))
        for name in group:
            term, (means, spreads) = TERMS[name], model.terms[name]
            weights = np.pad(term.weights, (0, model.participants - len(term.weights)))
            rows = np.kron(weights, velocity_operator(frames) if term.moving else np.eye(frames))
            certainty = shares / spreads[:, None] ** 2
            precision[slice(3) if term.direction else term.axis] += (rows.T * certainty.sum(axis=0)) @ rows
            pull += (certainty * means[:, None]) @ rows
        if TERMS[group[0]].direction:
            pulls.extend(pull)
        else:
            shift[TERMS[group[0]].axis] += pull.sum(axis=0)
    return precision, shift, np.reshape(pulls, (-1, cells))


def _prior(
    atoms: Sequence[Atom], things: int, events: int, models: Models, seen_moving: Sequence[int] | None
) -> Array:
    """Things are anywhere on the ground, move smoothly, and stay put unless a word moves them."""
    frames = events * (FRAMES - 1) + 1
    blocks = np.zeros((AXES, things, things, frames, frames))
    own = np.arange(things)
    lifted = [atom.things[who] for atom in atoms for who in models[atom.word].lifted]
    room, free = np.tile(_ROOM, (things, 1)), np.tile(_FREE, (things, 1))
    room[:, Y], free[:, Y] = _NEAR_GROUND if lifted else (_ON_GROUND, _ON_GROUND)
    room[lifted, Y], free[lifted, Y] = _ROOM[Y], _FREE[Y]
    if seen_moving is not None:
        room[:], free[:, :3] = _UNBOUNDED, _UNBOUNDED
    blocks[:, own, own] = np.multiply.outer(room.T**-2, np.eye(frames) / frames)
    steps, bends = _coherence()
    for event, (movers, ties) in enumerate(_motion(atoms, events, models)):
        span = slice(event * (FRAMES - 1), event * (FRAMES - 1) + FRAMES)
        speeds = np.full((things, AXES), _STILL)
        movers = [*movers, *(seen_moving or ())]
        speeds[movers] = free[movers]
        if seen_moving is None:
            speeds[np.ix_(_straight_up_or_down(atoms, event, models), [X, Z])] = _SWAY
        for atom in atoms:
            for axis, name in ((SIZE, "growth"), (HEADING, "spin")):
                if atom.start <= event < atom.end and name in models[atom.word].terms:
                    speeds[atom.things[0], axis] = _FREE[0]
        blocks[:, own, own, span, span] += np.multiply.outer(speeds.T**-2, steps) + bends
        for rider, carrier in ties:
            for first, second, sign in (
                (rider, rider, 1),
                (carrier, carrier, 1),
                (rider, carrier, -1),
                (carrier, rider, -1),
            ):
                blocks[:3, first, second, span, span] += sign * steps / _STILL**2
    return blocks.transpose(0, 1, 3, 2, 4).reshape(AXES, things * frames, things * frames)


def _straight_up_or_down(atoms: Sequence[Atom], event: int, models: Models) -> list[int]:
    now = [atom for atom in atoms if atom.start <= event < atom.end and not models[atom.word].is_static]
    sideways = {thing for atom in now if not models[atom.word].only_lifts for thing in atom.things}
    return [
        thing
        for atom in now
        for who in models[atom.word].movers
        if (thing := atom.things[who]) not in sideways
    ]


@cache
def _coherence() -> tuple[Array, Array]:
    steps, bends = (np.diff(np.eye(FRAMES), order, axis=0) for order in (1, 2))
    return steps.T @ steps * (FRAMES - 1), bends.T @ bends / _BENDING**2


def _motion(
    atoms: Sequence[Atom], events: int, models: Models
) -> list[tuple[list[int], list[tuple[int, int]]]]:
    """For each event, the things that move, and the pairs that move as one because one rests on the other."""
    found = []
    resting: dict[int, int] = {}
    for event in range(events):
        now = [
            atom for atom in atoms if atom.start < event + 1 and atom.end > event and atom.end > atom.start
        ]
        movers = {atom.things[who] for atom in now for who in models[atom.word].movers}
        supports = [atom for atom in atoms if models[atom.word].supports]
        resting |= {atom.things[0]: atom.things[1] for atom in supports if event - 1 < atom.end <= event}
        resting = {rider: carrier for rider, carrier in resting.items() if rider not in movers}
        linked = [atom.things for atom in now if "drift" in models[atom.word].terms]
        # A position said to hold at both ends of the event takes one thing along with the other.
        linked += [
            atom.things
            for atom in supports
            if atom.start == atom.end == event and atom._replace(start=event + 1, end=event + 1) in supports
        ]
        for _ in range(len(resting) + len(linked)):
            movers |= {rider for rider, carrier in resting.items() if carrier in movers}
            movers |= {thing for pair in linked if movers.intersection(pair) for thing in pair}
        found.append((sorted(movers), [pair for pair in resting.items() if pair[1] in movers]))
    return found
