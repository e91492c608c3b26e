"""Text as people save it, split into sentences."""

import re

_MARKER = re.compile(
    r"\s*(?:[-*+\u2022\u2013\u2014>]\s+|\u2022|(?:step\s+)?\(?\d{1,4}(?:[.):]+(?!\d)|\t|\s+-\s)\s*)", re.I
)
_INVISIBLE = re.compile(r"\x1b\[[\d;]{0,16}m|[\x00\ufeff\u200b]")
_BARE_NUMBER = re.compile(r"\s*(\d{1,4})\s+(?=[A-Z])")
_END = re.compile(
    r"""(?<![.!?\u2026])[.!?\u2026]+["'\u201d\u2019)]*(?:\s+|(?<=[a-z]{2}[.!?])(?=[A-Z][a-z]))"""
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:mr|mrs|ms|dr|prof|st|mt|vs|e\.g|i\.e|approx)|\b(?-i:[A-HJ-Z]))\.\s*$", re.I
)
_MAY_END = re.compile(r"(?:\b(?:etc|[ap]\.m|oz|lbs?|tbsp|tsp|min|ft|t\.v)\.|[\"\u201d]|\.\.\.)\s*$", re.I)
_INLINE_NUMBER = re.compile(r"\(?\d{1,4}[.)]")
_UNFINISHED = re.compile(r"(?:,|\b(?:the|an?|and|or|but|of|to|with|from|into|his|their|my))$", re.I)


def split_sentences(text: str) -> list[str]:
    """The sentences of a paragraph, of wrapped lines, or of a list, without numbers, bullets or headings."""
    return [sentence for block in _blocks(_INVISIBLE.sub("", text)) for sentence in _split(block)]


def _blocks(text: str) -> list[str]:
    """Runs of lines that no sentence crosses."""
    lines = [line.rstrip() for line in text.splitlines()]
    punctuated = any(line.endswith((".", "!", "?")) for line in lines)
    width = max(map(len, lines), default=0)
    blocks: list[list[str]] = []
    previous, listed = "", 0
    for line in lines:
        number = _BARE_NUMBER.match(line)
        marker = _MARKER.match(line) or (number if number and int(number[1]) == listed + 1 else None)
        words = line[marker.end() if marker else 0 :].strip()
        listed += bool(marker)
        if not any(map(str.isalpha, words)) or words.startswith("#") or (not blocks and words.endswith(":")):
            previous = ""
            continue
        # Without a full stop, a line runs on if its next word would not have fitted.
        wrapped = (
            width >= 40 and len(previous) + len(words.split()[0]) >= width - 1 and "." in previous + line[:-1]
        )
        if (
            previous
            and not marker
            and (_UNFINISHED.search(previous) or wrapped or (punctuated and words[0].islower()))
        ):
            blocks[-1].append(words)
        else:
            blocks.append([words])
        previous = line
    return [" ".join(block) for block in blocks]


def _split(block: str) -> list[str]:
    sentences, start = [], 0
    for end in _END.finditer(block):
        tail = block[max(start, end.end() - 16) : end.end()]
        runs_on = _MAY_END.search(tail) and not block[end.end() : end.end() + 1].isupper()
        if not runs_on and not _ABBREVIATION.search(tail):
            sentences.append(block[start : end.end()].strip())
            start = end.end()
    sentences.append(block[start:].strip())
    return [sentence for sentence in sentences if sentence and not _INLINE_NUMBER.fullmatch(sentence)]
