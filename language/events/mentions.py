"""The words of a noun phrase, sorted into noun, modifiers, determiner and quantity."""

from ..lexicon import Words
from ..lexicon.function_words import PLURAL_PRONOUNS, POSSESSIVES, PRO_NOUNS
from ..lexicon.inflection import noun_lemma, singular
from ..lexicon.numerals import NUMBERS, QUANTIFIERS
from .records import Mention
from .word import Word


def mention_of(openers: list[Word], body: list[Word], words: Words) -> Mention:
    *front, head = body or openers[-1:]
    first = (openers or body)[0]
    text = (
        head.token.doc[first.token.i : head.token.i + 1].text
        if first is not head or "-" not in head.text
        else head.text
    )
    mention = Mention(head.text, text, head.token)
    quantifies = head.text in QUANTIFIERS and not (front and words.is_noun(f"{front[-1].text} {head.text}"))
    for word in openers:
        if word.text in POSSESSIVES:
            mention.owner = Mention(POSSESSIVES[word.text], word.text, word.token, pronoun=True)
        elif word.kind == "determiner" and word.text not in ("all", "half", "both"):
            mention.determiner = word.text
    mention.quantity = next(
        filter(None, (_amount(w.text) for w in (*openers, *front) if w.text != "little")), ""
    )
    front = [
        w for w in front if w.text in ("little", "whole") or (w.kind != "number" and not _amount(w.text))
    ]
    if not body or head.text in PRO_NOUNS or head.kind == "number" or quantifies:
        mention.pronoun, mention.plural = True, head.text in PLURAL_PRONOUNS
        mention.modifiers = tuple(word.text for word in front)
        if head.text in QUANTIFIERS or not (openers or front):
            mention.quantity = _amount(head.text) or mention.quantity
    elif not openers and all(word.token.is_title for word in front) and _is_proper(head, words):
        mention.name, mention.noun = True, " ".join(word.text for word in body)
    else:
        _set_noun(mention, front, head, words)
    return mention


def measured(outer: Mention, inner: Mention, words: Words) -> Mention:
    """Join "X of Y", which is just Y where X only measures it or names a side of it."""
    text, noun = f"{outer.text} of {inner.text}", outer.noun
    last = noun.rpartition(" ")[2]
    if words.in_class(last, "noun", "portion") and not words.is_noun(noun):  # "the end slice"
        noun = last
    classes = words.features(last if last in ("left", "right") else noun, "noun", "class")  # "the back left"
    amount = _amount(noun) or noun * ("portion" in classes)
    if words.is_noun(f"{noun} of {inner.noun}"):
        outer.noun, outer.text = f"{noun} of {inner.noun}", text
        return outer
    if not amount and "collection" not in classes and "region" not in classes:
        outer.of, outer.text = inner, text
        return outer
    inner.text, inner.region = text, noun * ("region" in classes)
    inner.quantity = (
        outer.quantity if outer.quantity in ("all", "last", "rest", "no") else amount or inner.quantity
    )
    if not inner.determiner and not inner.owner and not (amount and outer.determiner == "another"):
        inner.determiner, inner.owner = outer.determiner, outer.owner
    # A washed slice of tomato is washed tomato, but a large slice is no large tomato.
    shared = (w for w in outer.modifiers if not amount or not words.features(w, "adjective", "contrast"))
    inner.modifiers = (*shared, *inner.modifiers)
    if outer.plural and "portion" in classes:
        inner.quantity = "pieces"
    return inner


def is_name(word: Word, words: Words) -> bool:
    token = word.token
    known = words.is_noun(word.text) or words.is_noun(singular(word.text))
    if words.features(word.text, "noun", "pronoun") and not words.is_a(word.text, "person"):
        return token.is_title or not known
    # "Kit took it" is no kit, but "Water ran out" is water, whatever the tagger says.
    counted = words.is_a(word.text, "artifact") and token.dep_ == "nsubj"
    return token.is_title and (not known or (token.pos_ == "PROPN" and (counted or not token.is_sent_start)))


def _is_proper(word: Word, words: Words) -> bool:
    """A name, and not an unknown plural that only starts the sentence."""
    return is_name(word, words) and (
        word.token.pos_ == "PROPN"
        or not word.text.endswith("s")
        or bool(words.features(word.text, "noun", "pronoun"))
    )


def _amount(word: str) -> str:
    return QUANTIFIERS.get(word) or NUMBERS.get(word) or word * word.isdigit()


def _set_noun(mention: Mention, front: list[Word], head: Word, words: Words) -> None:
    measure, stuff = singular(head.text), front[-1] if front else None
    is_stuff = stuff and stuff.kind == "noun" and words.is_noun(stuff.text)
    measures = not {"portion", "shape"}.isdisjoint(words.features(measure, "noun", "class"))
    if stuff and is_stuff and measures and not words.is_noun(f"{stuff.text} {measure}"):
        portion = measure * words.in_class(measure, "noun", "portion")
        mention.quantity = "pieces" if measure != head.text else portion or mention.quantity  # "apple slices"
        *front, head = front
    texts = [word.text for word in (*front, head)]
    spellings = ((at, form) for at in range(len(texts)) for form in _spellings(" ".join(texts[at:])))
    longest_known = ((at, noun) for at, form in spellings if (noun := noun_lemma(form, words.is_noun)))
    known_at, known = next(longest_known, (len(front), singular(head.text)))
    if mention.quantity.isdigit() and words.is_noun(singular(known)):  # "two glasses" are not spectacles
        known = singular(known)
    start = len(front)
    while start and _joins_compound(front[start - 1], words):
        start -= 1
    start = min(start, known_at)
    mention.noun, mention.modifiers = " ".join([*texts[start:known_at], known]), tuple(texts[:start])
    if (
        mention.determiner == "a"
        and mention.modifiers[:1] == ("little",)
        and words.is_a(mention.noun, "substance")
    ):
        mention.determiner, mention.quantity, mention.modifiers = "", "some", mention.modifiers[1:]
    one_in_s = known.endswith(head.text) and head.text.endswith(("as", "is", "os", "lens"))  # "thermos"
    mention.plural = singular(head.text) != head.text and not one_in_s


def _joins_compound(word: Word, words: Words) -> bool:
    derived = not words.is_noun(word.text) and word.text.endswith(("ed", "less", "ful", "y", "en"))
    looks_like_adjective = derived or words.features(word.text, "adjective", "state")  # "cold" is a noun too
    named = word.kind == "noun" or any(
        words.is_a(word.text, kind) for kind in ("appliance", "furniture", "room", "vehicle")
    )
    return named and not looks_like_adjective and not words.features(word.text, "adjective", "contrast")


def _spellings(noun: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((noun, noun.replace("-", " "), noun.replace("-", "").replace(" ", ""))))
