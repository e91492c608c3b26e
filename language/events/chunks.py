"""Words grouped into noun phrases."""

from ..inflection import Words, noun_lemma, singular
from ..reference_words import CONTRASTS, gender_of
from . import grammar
from .records import Mention
from .tagging import NOMINAL, Word

Chunk = Word | Mention

_STANDS_FOR_NOUN = frozenset(("one", "ones", "other", "others", "another"))
_PLURAL_PRONOUNS = frozenset("they them we us these those both themselves everything all ones others".split())
_MAX_NESTING = 8


def chunks_of(line: list[Word], words: Words) -> list[Chunk]:
    chunks: list[Chunk] = []
    at = 0
    while at < len(line):
        mention, end = _noun_phrase(line, at, words, _MAX_NESTING)
        chunks.append(mention or line[at])
        at = end if mention else at + 1
    return chunks


def _noun_phrase(line: list[Word], start: int, words: Words, depth: int) -> tuple[Mention | None, int]:
    mention, end = _simple_phrase(line, start, words)
    while mention and line[end:] and line[end].text in ("'s", "'") and line[end].kind == "possessive":
        owned, end = _simple_phrase(line, end + 1, words)
        if owned is None:
            break
        owned.owner, owned.text, mention = mention, f"{mention.text}'s {owned.text}", owned
    if mention and depth and line[end + 1 :] and line[end].text == "of":
        inner, after = _noun_phrase(line, end + 1, words, depth - 1)
        if inner:
            return _joined(mention, inner, words), after
    return mention, end


def _joined(outer: Mention, inner: Mention, words: Words) -> Mention:
    """ "X of Y" is Y where X only measures it."""
    text, noun = f"{outer.text} of {inner.text}", outer.noun
    if words.is_noun(f"{noun} of {inner.noun}"):
        outer.noun, outer.text = f"{noun} of {inner.noun}", text
        return outer
    amount = (
        grammar.QUANTIFIERS.get(noun)
        or grammar.NUMBERS.get(noun)
        or noun * (noun in grammar.PORTIONS or noun.isdigit())
    )
    if not amount and noun not in grammar.COLLECTIONS and noun not in grammar.REGIONS:
        outer.of, outer.text = inner, text
        return outer
    inner.text = text
    inner.quantity = (
        outer.quantity if outer.quantity in ("all", "last", "rest", "no") else amount or inner.quantity
    )
    if not inner.determiner and not inner.owner and not (amount and outer.determiner == "another"):
        inner.determiner, inner.owner = outer.determiner, outer.owner
    if not amount:
        inner.modifiers = outer.modifiers + inner.modifiers
    elif outer.plural and noun in grammar.PORTIONS:
        inner.quantity = "pieces"
    return inner


def _simple_phrase(line: list[Word], start: int, words: Words) -> tuple[Mention | None, int]:
    if start >= len(line):
        return None, start
    first = line[start]
    if first.kind == "pronoun":
        plural, quantity = first.text in _PLURAL_PRONOUNS, grammar.QUANTIFIERS.get(first.text, "")
        end = start + 1
        if line[end:] and line[end].text in ("all", "both") and line[end].kind == "pronoun":
            quantity, end = "all", end + 1
        return Mention(
            first.text, first.token.text, first.token, quantity=quantity, plural=plural, pronoun=True
        ), end
    body = start
    while body < min(len(line), start + 3) and line[body].kind in ("determiner", "possessive"):
        body += 1
    end = _end_of_nominal(line, body, opened=body > start, words=words)
    if end == start:
        return None, start
    return _mention(line[start:body], [w for w in line[body:end] if w.kind in NOMINAL], words), end


def _end_of_nominal(line: list[Word], start: int, opened: bool, words: Words) -> int:
    end, head = start, None
    while end < min(len(line), start + 12):
        word, after = line[end], line[end + 1] if line[end + 1 :] else None
        if word.kind in NOMINAL:
            if head is not None and (
                word.kind != "noun" or _is_name(line[head], words) > word.token.is_title
            ):
                # After a noun, an adjective is a result ("wiped it dry") unless the compound goes on.
                if not (after and after.kind == "noun" and words.is_noun(f"{line[head].text} {word.text}")):
                    break
            head = end if word.kind == "noun" else head
        elif head is not None or after is None or after.kind not in NOMINAL:
            break
        elif not (word.kind == "adverb" and (opened or end > start or word.text in grammar.INTENSIFIERS)):
            joins = word.kind in ("comma", "coordinator") and end > start and after.kind == "adjective"
            if not joins:
                break
        end += 1
    if head is not None:
        return head + 1
    return (
        end
        if opened
        or (
            end > start
            and (
                line[end - 1].kind == "number"
                or line[end - 1].text in grammar.QUANTIFIERS.keys() - grammar.AFTER_NOUNS
            )
        )
        else start
    )


def _is_name(word: Word, words: Words) -> bool:
    token = word.token
    known = words.is_noun(word.text) or words.is_noun(singular(word.text))
    if gender_of(word.text) and not words.is_a(word.text, "person"):
        return token.is_title or not known
    return token.is_title and (not known or token.pos_ == "PROPN" and not token.is_sent_start)


def _mention(openers: list[Word], body: list[Word], words: Words) -> Mention:
    *front, head = body or openers
    everything = openers + body
    text = (
        head.token.doc[everything[0].token.i : head.token.i + 1].text
        if len(everything) > 1
        else head.token.text
    )
    mention = Mention(
        head.text, text if "-" not in head.text or len(everything) > 1 else head.text, head.token
    )
    for word in everything:
        if word.kind == "possessive" and word.text in grammar.POSSESSIVES:
            mention.owner = Mention(grammar.POSSESSIVES[word.text], word.text, word.token, pronoun=True)
        elif word.kind == "determiner" and word.text not in ("all", "half", "both"):
            mention.determiner = word.text
    if not body:
        front = []
    amounts = (
        grammar.QUANTIFIERS.get(word.text)
        or grammar.NUMBERS.get(word.text)
        or word.text * word.text.isdigit()
        for word in (*openers, *front)
        if word.text != "little"
    )
    mention.quantity = [*filter(None, amounts), ""][0]
    front = [
        word
        for word in front
        if word.kind != "number"
        and (word.text not in grammar.QUANTIFIERS or word.text in ("little", "whole"))
    ]

    if not body or head.text in _STANDS_FOR_NOUN or head.kind == "number" or head.text in grammar.QUANTIFIERS:
        mention.pronoun, mention.plural = True, head.text in _PLURAL_PRONOUNS
        count = (
            grammar.NUMBERS.get(head.text, head.text * head.text.isdigit())
            if not openers and not front
            else ""
        )
        mention.quantity = grammar.QUANTIFIERS.get(head.text, count or mention.quantity)
        mention.modifiers = tuple(word.text for word in front)
        return mention
    if not openers and all(word.token.is_title for word in front) and _is_name(head, words):
        mention.name = head.token.pos_ == "PROPN" or not head.text.endswith("s") or bool(gender_of(head.text))
        if mention.name:
            mention.noun = " ".join(word.text for word in body)
            return mention

    measure = singular(head.text)
    if (
        front
        and front[-1].kind == "noun"
        and (measure in grammar.PORTIONS or measure in ("bar", "cube", "half"))
    ):
        if words.is_noun(front[-1].text) and not words.is_noun(
            f"{front[-1].text} {measure}"
        ):  # "apple slices"
            mention.quantity = "pieces" if measure != head.text else mention.quantity
            *front, head = front
    texts = [word.text for word in (*front, head)]
    compound = len(front)
    while compound and _joins_compound(front[compound - 1], words):
        compound -= 1
    spellings = ((at, form) for at in range(len(texts)) for form in _spellings(" ".join(texts[at:])))
    known_at, known = next(
        ((at, n) for at, form in spellings if (n := noun_lemma(form, words.is_noun))),
        (len(front), singular(head.text)),
    )
    compound = min(compound, known_at)
    mention.noun = " ".join([*texts[compound:known_at], known])
    mention.modifiers = tuple(texts[:compound])
    if (
        mention.determiner == "a"
        and mention.modifiers[:1] == ("little",)
        and words.is_a(mention.noun, "substance")
    ):
        mention.determiner, mention.quantity, mention.modifiers = "", "some", mention.modifiers[1:]
    mention.plural = singular(head.text) != head.text and not (
        known.endswith(head.text) and head.text[-2] in "aiou" or known.endswith("lens")
    )
    return mention


def _joins_compound(word: Word, words: Words) -> bool:
    named = word.kind == "noun" or any(
        words.is_a(word.text, kind) for kind in ("appliance", "furniture", "room", "vehicle")
    )
    if not words.is_noun(word.text) and word.text.endswith(("ed", "less", "ful", "y", "en")):
        return False
    return named and not any(word.text in group for group in CONTRASTS)


def _spellings(noun: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((noun, noun.replace("-", " "), noun.replace("-", "").replace(" ", ""))))
