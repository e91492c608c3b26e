"""Long stories are read in overlapping windows, so that time grows in step with their length."""

from collections.abc import Iterator, Sequence

WINDOW = 8
"""Sentences."""
_WORDS = 100
_FEWEST = 3


def windows(sentences: Sequence[str]) -> Iterator[range]:
    """Runs of two or more sentences that cover the story, and in which all neighbours meet."""
    start, words = 0, [len(sentence.split()) for sentence in sentences]
    while start < len(sentences) - 1:
        stop = min(start + WINDOW, len(sentences))
        while stop - start > _FEWEST and sum(words[start:stop]) > _WORDS:
            stop -= 1
        yield range(start, stop)
        if stop == len(sentences):
            return
        start += (stop - start + 1) // 2
