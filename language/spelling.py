"""The known words that a misspelt one may have been meant as."""

from collections.abc import Callable, Sequence

MAX_SUGGESTIONS = 3

_TWO_SLIPS_FROM = 7
"""In a shorter word, two slips lead to too many others."""


def spellings(word: str, known: Sequence[str], suits: Callable[[str], float | None]) -> list[str]:
    """Those that the fewest slips lead to: by how likely the slip is, plus how well the word `suits`.

    `suits` gives None for a word that cannot stand there.
    """
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    slips = 1 + (len(word) >= _TWO_SLIPS_FROM)
    near = process.extract(word, known, scorer=OSA.distance, score_cutoff=slips, limit=None)
    ranked = sorted(
        (distance, -_likelihood(word, other) - fit, other)
        for other, distance, _ in near
        if (fit := suits(other)) is not None
    )
    return [other for distance, _, other in ranked[:MAX_SUGGESTIONS] if distance == ranked[0][0]]


def _likelihood(typed: str, meant: str) -> int:
    """People mostly swap, double or drop letters, and seldom get the first one wrong."""
    return 2 * (set(typed) == set(meant)) + (len(typed) < len(meant)) + 2 * (typed[0] == meant[0])
