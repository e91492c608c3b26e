"""Text as people save it, split into sentences."""

import re

from ..lexicon.function_words import COORDINATORS, DETERMINERS, PRONOUNS
from ..parser import parser

_OPEN_A_SENTENCE = (PRONOUNS | DETERMINERS | COORDINATORS) - {"a", "i"}
_MARKS = "\"'\u201c\u201d\u2018\u2019"
_BULLET = r"[-*+>\u2013\u2014]\s+|[\u00b7\u2022\u2023\u2192\u25a0-\u25ff\u2610-\u2612]"
_NUMBER = (
    r"(?:step\s+|sentence\s+|[s#(\[])?\d{1,4}"
    r"(?:[.):\]]+(?!\d)|\t|\s+[-\u2013\u2014]\s|[,;](?=(?-i:[A-Z])))|#\d{1,4}\s|\d+\.\d+\s(?=(?-i:[A-Z]))"
)
_LETTER = r"\(?(?:[a-z]|[ivx]{1,5})\)\s|(?-i:[a-z]|[ivx]{1,5})\.\s"
_MARKER = re.compile(rf"\s*(?:{_BULLET}|{_NUMBER}|{_LETTER})\s*(?:\[[ x]\]\s+)?", re.I)
_BARE_NUMBER = re.compile(r"\s*(\d{1,4})\s+(?=[A-Z])")
_MARKUP = re.compile(
    r"\x1b\[[\d;]{0,16}m|[\x00\ufeff\u200b\u00ad]|</?(?:p|li|[ou]l|br|b|i|em|strong) ?/?>"
    r"|(?<![\w*])\*{1,3}(?=\w)|(?<=[\w.!?])\*{1,3}(?![\w*])"
)
_HEADING = re.compile(r"#{1,6}\s")
_QUOTED = re.compile(r'\s*["\u201c]([^"\u201c\u201d]*)["\u201d],?\s*')
_HEADER = re.compile(r"\s*(?:(?:title|author|date):.*|\w+(?:[,;\t]\w+)+)", re.I)
_TITLE_WORDS = 8
_OPEN_A_TOPIC = ("how", "what", "why", "when", "where")
_LINKING = "a an the and of in on at to for with".split()
"""Words that stay in lower case in a title."""
_END = re.compile(
    r"""(?<![.!?\u2026])[.!?\u2026]+["'\u201d\u2019)]*(?:\s+|(?<=[a-z]{2}[.!?])(?=[A-Z][a-z]))"""
)
_ABBREVIATION = re.compile(r"\b(?:mr|mrs|ms|dr|prof|st|mt|vs|e\.g|i\.e|approx)\.\s*$", re.I)
_INITIAL = re.compile(r"(?<![\d\u00b0\u00ba] )(?<![\u00b0\u00ba])(?<!degree )(?<!degrees )\b[A-HJ-Z]\.\s*$")
"""A capital that is no unit, as the F of "350 degrees F." is."""
_WORD = re.compile(r"\w+")
_QUOTATION = re.compile(
    r"""(?<![\w.,!?])["\u201c](?=\S)[^"\u201c\u201d]{0,2000}(?:["\u201d]|$)"""
    r"|(?<![\w.,!?])['\u2018](?=[A-Z])(?:[^'\u2018\u2019]|\b['\u2019]\b){1,2000}(?<=[.,!?])['\u2019]"
    r"""|^[^"\u201c\u201d]*[.,!?]["\u201d]"""
)
_MAY_END = re.compile(r"(?:\b(?:etc|[ap]\.m|oz|lbs?|tbsp|tsp|min|ft|t\.v)\.|[\"\u201d]|\.\.\.)\s*$", re.I)
_INLINE_NUMBER = re.compile(r"^[(\[]?\d{1,4}[.)\]](?:\s+|$)")
_UNFINISHED = re.compile(r"(?:,|\b(?:the|an?|and|or|but|of|to|with|from|into|his|their|my))$", re.I)
_FINISHED = re.compile(r"""[.!?\u2026]["'\u201d\u2019)]*$""")


def split_sentences(text: str) -> list[str]:
    """The sentences of a paragraph, of wrapped lines, or of a list, without numbers, bullets or titles.

    A quotation stays whole, however many sentences it has.
    """
    _, lines = _title_and_body(text)
    return [sentence for block in _blocks(lines) for sentence in _split(block)]


def title_of(text: str) -> str:
    """The first line, if `split_sentences` leaves it out as a title or a heading; else nothing."""
    return _title_and_body(text)[0]


def quotations(text: str) -> list[range]:
    """Where they lie, marks included. One whose other mark is in another sentence runs to the text's edge."""
    return [range(*found.span()) for found in _QUOTATION.finditer(text)]


def _has_words(line: str) -> bool:
    return any(map(str.isalpha, line))


def _unquoted(lines: list[str]) -> list[str]:
    """Quotation marks round every line are a file format's, and would turn the story into hearsay."""
    if all(_QUOTED.fullmatch(line) for line in lines if _has_words(line)):
        return [_QUOTED.sub(r"\1", line) if _has_words(line) else line for line in lines]
    return lines


def _title_and_body(text: str) -> tuple[str, list[str]]:
    """Drop headings, headers, and one line above the story whose form sets it apart from the sentences."""
    marked = [line.rstrip() for line in _MARKUP.sub("", text).splitlines()]
    lines = _unquoted(["" if _HEADING.match(line) else line for line in marked])
    start = next((at for at, line in enumerate(lines) if _FINISHED.search(line) or _MARKER.match(line)), 0)
    above = [at for at in range(start) if _has_words(lines[at]) and not _HEADER.fullmatch(lines[at])]
    if len(above) == 1 and _is_title(*lines[above[0] : above[0] + 2]):
        above = []
    start = min(above, default=start)
    first = next((at for at, line in enumerate(marked) if _has_words(line)), None)
    if first is None or not (first < start or not lines[first] or lines[first].endswith(":")):
        return "", lines[start:]
    if first >= start and _is_sentence(line := lines[first].removesuffix(":")):
        return "", [f"{line}.", *lines[first + 1 :]]
    return marked[first].strip("#: \t"), lines[start:]


def _is_title(line: str, following: str) -> bool:
    words = line.split()
    capitals = all(not word[0].islower() or word in _LINKING for word in words)
    runs_on = following[:1].islower() or following.isupper()
    apart = not _has_words(following) or bool(_MARKER.match(following))
    set_apart = len(words) <= _TITLE_WORDS and ". " not in line and (apart or (capitals and not runs_on))
    return set_apart and not _is_sentence(line, may_command=not capitals and not _MARKER.match(following))


def _is_sentence(line: str, may_command: bool = False) -> bool:
    """Whether its main verb has a subject and a tense, or gives an order about some particular thing."""
    words = line.split()
    if len(words) < 2 or words[0].lower() in _OPEN_A_TOPIC:
        return False
    shouted = all(not word[0].islower() or word in _LINKING for word in words)
    doc = parser()(f"{line.strip().capitalize() if shouted else line.strip()}.")
    verb = next(token for token in doc if token.dep_ == "ROOT")
    finite = any(token.tag_ in ("VBD", "VBZ", "VBP", "MD") for token in (verb, *verb.lefts))
    if finite and any(token.dep_.startswith(("nsubj", "expl")) for token in verb.children):
        return True
    return may_command and doc[0].tag_ == "VB" and any(token.lower_ in ("the", "it", "your") for token in doc)


def _blocks(lines: list[str]) -> list[str]:
    """Runs of lines that no sentence crosses."""
    punctuated = any(map(_FINISHED.search, lines))
    flowing = punctuated and any(line[:1].islower() or ". " in line[8:] for line in lines)
    width = max(map(len, lines), default=0)
    blocks: list[list[str]] = []
    previous, listed = "", 0
    for line in lines:
        number = _BARE_NUMBER.match(line)
        marker = _MARKER.match(line) or (number if number and int(number[1]) == listed + 1 else None)
        words = line[marker.end() if marker else 0 :].strip()
        listed += bool(marker)
        if not _has_words(words) or (not blocks and words.endswith(":")) or words.lower() == "the end":
            previous = ""
            continue
        # Without a full stop, a line runs on if its next word would not have fitted.
        wrapped = flowing and width >= 40 and len(previous) + len(words.split()[0]) >= width - 1
        if (
            not previous
            or marker
            or not (_UNFINISHED.search(previous) or wrapped or (punctuated and words[0].islower()))
        ):
            blocks.append([words])
        elif previous[-1] == "-" and previous[-2:-1].isalpha() and words[0].islower():
            blocks[-1][-1] = blocks[-1][-1][:-1] + words
        else:
            blocks[-1].append(words)
        previous = line
    return [" ".join(block) for block in blocks]


def _split(block: str) -> list[str]:
    sentences, start = [], 0
    closed = (span for span in quotations(block) if block[span[0]] in _MARKS and block[span[-1]] in _MARKS)
    quoted = {at for span in closed for at in span}
    for end in _END.finditer(block):
        tail = block[max(start, end.end() - 16) : end.end()]
        runs_on = _MAY_END.search(tail) and not block[end.end() : end.end() + 1].isupper()
        following = _WORD.match(block, end.end())
        initial = _INITIAL.search(tail) and not (following and following[0].lower() in _OPEN_A_SENTENCE)
        within = end.start() in quoted and end.end() in quoted and block[end.end() - 2] not in _MARKS
        if not (runs_on or initial or within or _ABBREVIATION.search(tail)):
            sentences.append(block[start : end.end()].strip())
            start = end.end()
    sentences.append(block[start:].strip())
    return [bare for sentence in sentences if (bare := _INLINE_NUMBER.sub("", sentence))]
