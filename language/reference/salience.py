"""What a text has in focus, and so what its pronouns point to."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import Generic

from .referent import Fit, R, Referent, Resolution

SPEAKERS = ("i", "we", "you")

_RECENT = 24
"""How many referents back a pronoun, or a word for a whole kind, can reach."""
_RIVALS = 8
"""How many of them compete for "it"."""
_DECAY = 0.85
"""What is left of a referent's salience for each that is named after it."""
_DISAGREES = 0.4
_CLOSE_SECOND, _POOR_FIT = 0.8, 0.3
_CONTESTED, _GROUP, _GUESSED = 0.85, 0.9, 0.5
"""Confidences."""


class Salience(Generic[R]):
    def __init__(self) -> None:
        self._salient: dict[R, None] = {}
        self._groups: list[list[R]] = []
        self._actors: list[R] = []

    def recent(self) -> Iterator[R]:
        """Referents, the most salient first."""
        return islice(reversed(self._salient), _RECENT)

    def note(self, actors: list[R], patients: list[R], others: list[R]) -> None:
        """Record one clause: its patients become the most salient things."""
        for referent in (*others, *actors, *patients):
            self._salient.pop(referent, None)
            self._salient[referent] = None
        self.note_actors(actors)
        groups = (group for group in (actors, patients) if len(group) > 1)
        plurals = ([referent] for referent in (*others, *actors, *patients) if referent.plural)
        self._groups = [*self._groups, *plurals, *groups][-_RECENT:]

    def note_actors(self, actors: list[R]) -> None:
        """Record a clause's subjects, to whom "his" and "her" in the rest of it point first."""
        self._actors = [actor for actor in actors if actor.animate] or self._actors

    def note_pieces(self, referent: R) -> None:
        """Let "them" point to a thing that is now in pieces."""
        self._groups.append([referent])

    def overlook(self, referent: R) -> None:
        """Keep pronouns off something that was only said not to exist."""
        self._salient.pop(referent, None)

    def _things(self, taken: Collection[R]) -> list[R]:
        return [each for each in self.recent() if each not in taken and not each.is_a("person")][:_RIVALS]

    def _it(self, pronoun: str, fit: Fit[R], taken: Collection[R]) -> list[Resolution[R]]:
        rated = [
            (fit(r) * _DECAY**at * _agreement(pronoun, r), r) for at, r in enumerate(self._things(taken))
        ]
        if not rated:
            return []
        (score, best), *rivals = sorted(rated, key=lambda pair: -pair[0])
        close = rivals and rivals[0][0] > _CLOSE_SECOND * score
        return [Resolution(best, _CONTESTED if close else 1.0 if score > _POOR_FIT else _GUESSED)]

    def _they(self, pronoun: str, fit: Fit[R], taken: Collection[R]) -> list[Resolution[R]]:
        recent = [referent for referent in self.recent() if referent not in taken]
        groups = [group for group in reversed(self._groups) if not any(r in taken for r in group)]
        people = [
            referent
            for referent in recent
            if referent.is_a("person") and referent.name.lower() not in SPEAKERS
        ][:2]
        things = [referent for referent in recent if not referent.animate][:2]
        groups += [people, things] if pronoun != "them" else [things, people]
        best = max(filter(None, groups), key=lambda group: min(map(fit, group)), default=[])
        return [Resolution(referent, _GROUP) for referent in best]

    def _he_or_she(self, gender: str, taken: Collection[R]) -> R | None:
        living = (r for r in (*self._actors, *self.recent()) if r.animate and r not in taken and not r.plural)
        fitting = (r for r in living if r.gender in ("", gender) and r.name.lower() not in SPEAKERS)
        return max(fitting, key=lambda r: r.is_a("person") + (r.gender == gender), default=None)


def _agreement(pronoun: str, referent: Referent) -> float:
    if referent.is_a("place", "abstraction") and not referent.is_a("closable"):
        return _DISAGREES
    if pronoun in ("some", "rest", "half"):
        return 1 if referent.plural or referent.is_a("substance", "food") else _DISAGREES
    return _DISAGREES if referent.plural and pronoun == "it" else 1
