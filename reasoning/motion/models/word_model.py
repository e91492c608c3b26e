"""One word's meaning: an HMM over features to imagine and score it, and limits to say where it is true."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from . import hmm
from .features import TERMS, Array, Participants, X, Y, observe
from .measures import MEASURES, STEP, TOUCHING

BACKGROUND_SHARE = 0.05
"""Weight of each state's second mixture component: motion at large, which absorbs a tracker's slips."""

Gaussians = dict[str, tuple[Array, Array]]
"""Each term's mean and spread in each state."""
Limits = dict[str, tuple[float | None, float | None]]


@dataclass(frozen=True, eq=False)
class WordModel:
    word: str
    participants: int
    stay: Array
    """Each state's probability of lasting another frame. A word of position has one state."""
    terms: Gaussians
    background: Gaussians
    limits: Limits
    rarity: float
    """How seldom motion at large is within the limits, in nats."""
    source: str = "simulated"
    said: str = ""
    """How the captions spelled a learned verb: "crept up on"."""
    contrast: Array | None = field(default=None, repr=False)
    """Weights that tell the word from those that it was learned with; see `contrast.py`."""
    layers: Sequence[tuple[Array, Array]] | None = field(default=None, repr=False)
    """The network whose features the last of those weights are for; see `network.py`."""

    @property
    def is_static(self) -> bool:
        return not any(TERMS[name].moving for name in self.terms)

    @cached_property
    def movers(self) -> frozenset[int]:
        """The participants that the word sets in motion."""
        return frozenset(
            TERMS[name].weights.index(1)
            for name, (means, _) in self.terms.items()
            if TERMS[name].moving and TERMS[name].axis <= Y and min(TERMS[name].weights) >= 0
            if np.abs(means).max() > STEP
        )

    @cached_property
    def only_lifts(self) -> bool:
        return all(term.axis != X for name in self.terms if (term := TERMS[name]).moving)

    @cached_property
    def lifted(self) -> frozenset[int]:
        """The participants whose height the word decides."""
        vertical = (name for name in self.terms if TERMS[name].axis == Y)
        lifting = (TERMS[name].weights for name in vertical if np.abs(self.terms[name][0]).max() > STEP)
        return frozenset(who for weights in lifting for who, weight in enumerate(weights) if weight)

    @cached_property
    def supports(self) -> bool:
        """Whether the first participant rests in or on the second, and so goes where it goes."""
        on_top = (
            self._above("steepness", 0) and (self.limits.get("distance", (0, 0))[1] or np.inf) <= TOUCHING
        )
        return on_top or self._above("inside", 0) or self._above("last inside", 0)

    def _above(self, measure: str, mark: float) -> bool:
        low, _ = self.limits.get(measure, (None, None))
        return low is not None and low >= mark

    def margin(self, paths: Array) -> Array:
        """(clips,): how far inside all limits each clip is, in units of softness. Below 0 is false."""
        least = np.full(len(paths), np.inf)
        for name, (low, high) in self.limits.items():
            measure = MEASURES[name]
            values = measure.of(paths)
            if low is not None:
                least = np.minimum(least, (values - low) / measure.softness)
            if high is not None:
                least = np.minimum(least, (high - values) / measure.softness)
        return least

    def log_ratio(self, seen: Participants, slack: float = 1.0) -> Array:
        """(clips,): log likelihood a frame, against motion at large. `slack` widens the states."""
        widened = {name: (means, spreads * slack) for name, (means, spreads) in self.terms.items()}
        values = {name: observe(name, seen) for name in self.terms}
        ratios = log_density(values, widened) - log_density(values, self.background)
        emissions = np.logaddexp(ratios + np.log1p(-BACKGROUND_SHARE), np.log(BACKGROUND_SHARE))
        return hmm.log_likelihood(emissions, self.stay) / emissions.shape[1]

    def to_record(self) -> dict[str, Any]:
        def listed(gaussians: Gaussians) -> dict[str, Any]:
            return {name: np.round(pair, 3).tolist() for name, pair in gaussians.items()}

        return {
            "word": self.word,
            "participants": self.participants,
            "source": self.source,
            "said": self.said,
            "rarity": round(self.rarity, 2),
            "stay": np.round(self.stay, 3).tolist(),
            "terms": listed(self.terms),
            "background": listed(self.background),
            "limits": self.limits,
            "contrast": None if self.contrast is None else [float(f"{w:.4g}") for w in self.contrast],
        }

    @classmethod
    def from_record(cls, record: dict[str, Any]) -> "WordModel":
        def gaussians(key: str) -> Gaussians:
            return {
                name: (np.array(means), np.array(spreads)) for name, (means, spreads) in record[key].items()
            }

        return cls(
            record["word"],
            record["participants"],
            np.array(record["stay"]),
            gaussians("terms"),
            gaussians("background"),
            {name: (low, high) for name, (low, high) in record["limits"].items()},
            record["rarity"],
            record["source"],
            record["said"],
            None if record["contrast"] is None else np.array(record["contrast"]),
        )


def direction_groups(names: Gaussians | dict[str, Array]) -> list[list[str]]:
    """The terms, those that share a direction together."""
    groups: dict[str, list[str]] = {}
    for name in names:
        groups.setdefault(TERMS[name].direction or name, []).append(name)
    return list(groups.values())


def log_density(values: dict[str, Array], gaussians: Gaussians) -> Array:
    """(clips, frames, states). A limb that a track lacks counts for nothing."""
    densities = [
        hmm.log_emission(
            [values[name] for name in group],
            [gaussians[name][0] for name in group],
            [gaussians[name][1] for name in group],
        )
        for group in direction_groups(gaussians)
    ]
    return np.nansum(densities, axis=0)
