"""TACoS causality labels: `verb-object,words` and 18 majority votes a line, beside a file of sentences."""

from collections import Counter
from collections.abc import Iterator

from ...core.errors import InputError
from ...core.files import File, name_of, read_text
from ...core.gao_files import tacos_rows
from ...core.records import Claim
from ...core.vocabulary import CHANGED
from ...language.lexicon.inflection import singular
from ...language.states.tokens import tokenize
from ..reading import Reading
from ..words import CuratedWords
from .companions import companion, in_folder

_LABELS, _SENTENCES = "causality_annotation", "causality_annotation_original_sentences"
_UNSEEN_SHARE = 0.3


def read(reading: Reading) -> Iterator[Claim]:
    """The labels are sparse and name no direction, so the set casts one vote: the share of rows marked."""
    file = in_folder(reading.file, f"{_LABELS}.txt")
    if _SENTENCES in name_of(file):
        file = companion(file, _SENTENCES, _LABELS) or file
    rows = list(tacos_rows(file))
    sentences = _sentences(file, len(rows))
    totals: Counter[tuple[str, str]] = Counter()
    marks: Counter[tuple[str, str, str]] = Counter()
    claims: list[Claim] = []
    for (word, tokens, attributes), sentence in zip(rows, sentences, strict=True):
        # The set's own lemmas can lack a final e: "cub" for "cube".
        verb = (
            reading.words.known_verb(word) or reading.words.known_verb(f"{word}e") or reading.words.verb(word)
        )
        nouns = _nouns(tokens, reading.words)
        if not verb or not nouns:
            reading.skip("no object is named")
        elif _is_compound(verb, tokens[0], sentence, reading.words):
            reading.skip("the verb is part of a noun, as in 'cutting board'")
        else:
            totals.update((verb, noun) for noun in nouns)
            marks.update((verb, noun, attribute) for noun in nouns for attribute in attributes)
            found = [
                Claim(verb, noun, "causes", "patient", attribute, CHANGED, text=sentence, contributor="tacos")
                for noun in nouns
                for attribute in attributes
            ]
            claims += reading.kept(found) if found else reading.skip("no attribute is marked")
    for claim in claims:
        share = (marks[claim.verb, claim.noun, claim.attribute] + _UNSEEN_SHARE) / (totals[claim[:2]] + 1)
        yield claim._replace(confidence=round(share, 3))


def _sentences(labels: File, count: int) -> list[str]:
    """The sentences are only evidence, so the labels load without them."""
    try:
        file = companion(labels, _LABELS, _SENTENCES)
        lines = read_text(file).rstrip().split("\n") if file else []
    except InputError:
        lines = []
    return [line.strip() for line in lines] if len(lines) == count else [""] * count


def _nouns(tokens: list[str], words: CuratedWords) -> list[str]:
    """The objects in a run of words such as "two, slice, bread, cutting, board"."""
    found, end = [], len(tokens)
    while end:
        spans = (
            (start, words.known_noun(" ".join(tokens[start:end]))) for start in range(max(end - 3, 0), end)
        )
        end, noun = next((span for span in spans if span[1]), (end - 1, None))
        if noun and not (
            found
            and (
                words.states.noun_in(noun, "portion", "collection", "unit") or words.is_a(noun, "abstraction")
            )
        ):
            found.append(noun)
    found = found or [singular(token) for token in tokens[-1:]]
    return [noun for noun in dict.fromkeys(reversed(found)) if not words.states.is_person(noun)]


def _is_compound(verb: str, noun: str, sentence: str, words: CuratedWords) -> bool:
    tokens = tokenize(sentence)
    uses = [tokens[at : at + 2] for at, token in enumerate(tokens) if words.known_verb(token) == verb]
    return bool(uses) and all(
        use[0].endswith("ing") and use[1:] == [noun] and words.is_noun(" ".join(use)) for use in uses
    )
