"""Words grouped into noun phrases."""

from ..lexicon import Words
from ..lexicon.function_words import PLURAL_PRONOUNS
from ..lexicon.numerals import QUANTIFIERS
from .mentions import is_name, measured, mention_of
from .records import Mention
from .word import NOMINAL, OPENERS, Word

Chunk = Word | Mention

_MAX_NESTING, _MAX_OPENERS, _MAX_WORDS = 8, 3, 12


def is_word(chunk: Chunk | None, *kinds: str) -> bool:
    return isinstance(chunk, Word) and chunk.kind in kinds


def chunks_of(line: list[Word], words: Words) -> list[Chunk]:
    chunks: list[Chunk] = []
    at = 0
    while at < len(line):
        mention, end = _noun_phrase(line, at, words, _MAX_NESTING)
        chunks.append(mention or line[at])
        at = end if mention else at + 1
    return chunks


def _noun_phrase(line: list[Word], start: int, words: Words, depth: int) -> tuple[Mention | None, int]:
    """The phrase that starts here, with its owners and its "of", and where it ends."""
    mention, end = _simple_phrase(line, start, words)
    for _ in range(_MAX_NESTING):
        if not mention or end == len(line) or line[end].kind != "possessive" or line[end].text[0] != "'":
            break
        owned, end = _simple_phrase(line, end + 1, words)
        if owned:
            owned.owner, owned.text, mention = mention, f"{mention.text}'s {owned.text}", owned
    if mention and depth and end + 1 < len(line) and line[end].text == "of":
        inner, after = _noun_phrase(line, end + 1, words, depth - 1)
        if inner:
            return measured(mention, inner, words), after
    return mention, end


def _simple_phrase(line: list[Word], start: int, words: Words) -> tuple[Mention | None, int]:
    if start >= len(line):
        return None, start
    if (first := line[start]).kind == "pronoun":
        floated = any(
            word.text in ("all", "both") and word.kind == "pronoun" for word in line[start + 1 : start + 2]
        )
        quantity = "all" if floated else QUANTIFIERS.get(first.text, "")  # "them all"
        plural = first.text in PLURAL_PRONOUNS
        return Mention(
            first.text, first.token.text, first.token, quantity=quantity, plural=plural, pronoun=True
        ), start + 1 + floated
    body = start
    while body < min(len(line), start + _MAX_OPENERS) and line[body].kind in OPENERS:
        body += 1
    end = _end_of_nominal(line, body, body > start, words)
    if end == start:
        return None, start
    nominal = [word for word in line[body:end] if word.kind in NOMINAL or word.text.endswith("ing")]
    return mention_of(line[start:body], nominal, words), end


def _end_of_nominal(line: list[Word], start: int, opened: bool, words: Words) -> int:
    end, head = start, None
    while end < min(len(line), start + _MAX_WORDS):
        word, after = line[end], line[end + 1] if end + 1 < len(line) else None
        if head is not None and not _continues(line[head], word, after, opened, words):
            break
        if word.kind not in NOMINAL and not _is_between_modifiers(
            word, after, begun=end > start, opened=opened, words=words
        ):
            break
        head = end if word.kind == "noun" else head
        end += 1
    if head is not None:
        return head + 1
    last = line[end - 1]
    stands_alone = end > start and (last.kind == "number" or last.text in QUANTIFIERS.keys() - {"whole"})
    return end if opened or stands_alone else start


def _continues(head: Word, word: Word, after: Word | None, opened: bool, words: Words) -> bool:
    """After a noun, an adjective is a result ("wiped it dry"), and a name begins or ends a phrase."""
    if (
        word.kind == "noun"
        and (opened or word.token.is_title >= is_name(head, words))
        and (head.token.is_title or not is_name(word, words))
    ):
        return True
    return (
        word.kind in NOMINAL
        and after is not None
        and after.kind == "noun"
        and words.is_noun(f"{head.text} {word.text}")
    )


def _is_between_modifiers(word: Word, after: Word | None, begun: bool, opened: bool, words: Words) -> bool:
    """As "very" is in "a very big box", and "and" in "red and green peppers"."""
    if after is None or after.kind not in NOMINAL:
        return False
    if word.kind == "adverb":
        return opened or begun or words.in_class(word.text, "adverb", "degree")
    return word.kind in ("comma", "coordinator") and begun and after.kind == "adjective"
