"""TACoS causality labels: `verb-object,words` and 18 majority votes a line, beside a file of sentences."""

from collections.abc import Iterator

from ...core.errors import InputError
from ...core.files import File, name_of, read_text
from ...core.gao_files import tacos_rows
from ...core.records import Claim
from ...core.vocabulary import CHANGED
from ...language.lexicon.inflection import singular
from ...language.states.tokens import tokenize
from ..credit import Suggestion, credited
from ..observations import Corpus, Observation
from ..reading import Reading
from ..words import CuratedWords
from .companions import companion, in_folder

_LABELS, _SENTENCES = "causality_annotation", "causality_annotation_original_sentences"


def read(reading: Reading) -> Iterator[Claim]:
    return credited(suggestions(reading), "tacos")


def suggestions(reading: Reading) -> Iterator[Suggestion]:
    """The labels are sparse and noisy, and name no direction."""
    file = in_folder(reading.file, f"{_LABELS}.txt")
    if _SENTENCES in name_of(file):
        file = companion(file, _SENTENCES, _LABELS) or file
    rows = list(tacos_rows(file))
    sentences = _sentences(file, len(rows))
    observations: list[Observation] = []
    for row, ((word, tokens, attributes), sentence) in enumerate(zip(rows, sentences, strict=True)):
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
            for noun in nouns:
                base = Claim(verb, noun, "causes", "patient", value=CHANGED, text=sentence)
                claims = [base._replace(attribute=attribute) for attribute in attributes]
                observations.append(Observation(str(row), verb, noun, claims, alone=len(nouns) == 1))
            if attributes:
                reading.kept(observations[-1].claims)
            else:
                reading.skip("no attribute is marked")
    return Corpus(observations, reading.words).suggestions()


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
