"""Inflected forms back to lemmas, without a model: rules propose and the store's words decide."""

from collections.abc import Callable, Iterator
from functools import lru_cache


def _table(rows: str) -> dict[str, str]:
    return {form: lemma for lemma, *forms in map(str.split, rows.split(",")) for form in forms}


IRREGULAR_VERBS = _table(
    """arise arose arisen, awake awoke awoken, be am is are was were been, bear bore borne, beat beaten,
    become became, begin began begun, bend bent, bind bound, bite bit bitten, bleed bled, blow blew blown,
    break broke broken, breed bred, bring brought, build built, burn burnt, buy bought, catch caught,
    choose chose chosen, cleave cleft cloven, cling clung, come came, creep crept, deal dealt, dig dug,
    dive dove, do did done, draw drew drawn, dream dreamt, drink drank drunk, drive drove driven,
    eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought, find found, flee fled, fling flung,
    fly flew flown, forget forgot forgotten, forgive forgave forgiven, freeze froze frozen, get got gotten,
    give gave given, go went gone, grind ground, grow grew grown, hang hung, have has had, hear heard,
    hew hewn, hide hid hidden, hold held, keep kept, kneel knelt, know knew known, lay laid, lead led,
    lean leant, leap leapt, learn learnt, leave left, lend lent, lie lay lain, light lit, lose lost,
    make made, mean meant, meet met, mow mown, pay paid, ride rode ridden, ring rang rung, rise rose risen,
    run ran, saw sawn, say said, see saw seen, seek sought, sell sold, send sent, sew sewn,
    shake shook shaken, shear shorn, shine shone, shoot shot, show shown, shrink shrank shrunk,
    sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept, slide slid, sling slung,
    smell smelt, sow sown, speak spoke spoken, speed sped, spend spent, spill spilt, spin spun, spit spat,
    spoil spoilt, spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung,
    strew strewn, stride strode, strike struck, string strung, swear swore sworn, sweep swept,
    swell swollen, swim swam swum, swing swung, take took taken, teach taught, tear tore torn, tell told,
    think thought, throw threw thrown, tread trod trodden, wake woke woken, wear wore worn,
    weave wove woven, weep wept, win won, wind wound, wring wrung, write wrote written"""
)
_IRREGULAR_NOUNS = _table(
    """cactus cacti, calf calves, child children, die dice, foot feet, fungus fungi, goose geese,
    half halves, hoof hooves, knife knives, leaf leaves, loaf loaves, louse lice, man men, mouse mice,
    ox oxen, person people, scarf scarves, shelf shelves, thief thieves, tooth teeth, wife wives,
    wolf wolves, woman women, bookshelf bookshelves, penknife penknives"""
)
_PLURALS = {noun: form for form, noun in _IRREGULAR_NOUNS.items()} | {
    noun: noun for noun in ("deer", "fish", "sheep", "shrimp")
}
VERB_PREFIXES = ("", "un", "re", "over", "under", "mis", "out", "with")
_PLURAL_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"))
_VOWELS = "aeiou"
_CACHED_WORDS = 1 << 14


@lru_cache(_CACHED_WORDS)
def verb_forms(word: str) -> tuple[str, ...]:
    """Lemmas that `word` could be a form of, likeliest first, itself included."""
    return tuple(_verb_forms(word))


def _verb_forms(word: str) -> Iterator[str]:
    yield word
    for prefix in VERB_PREFIXES:
        if word.startswith(prefix) and (lemma := IRREGULAR_VERBS.get(word[len(prefix) :])):
            yield prefix + lemma
    yield from _without(word, (*_PLURAL_ENDINGS, ("ied", "y")))
    for stem in _without(word, (("ed", ""), ("ing", ""))):
        # A short stem would have doubled its consonant, so "taping" is tape and "tapping" is tap.
        short = stem[-1] not in _VOWELS + "wxy" and stem[-2] in _VOWELS and stem[-3:-2] not in list(_VOWELS)
        forms = [stem + "e", stem] if short else [stem, stem + "e"]
        if stem[-1] == stem[-2] or stem.endswith("ck"):
            # Few verbs end in "tt", so "putting" is put before it is putt.
            forms.insert(0 if word.endswith("tting") else 2, stem[:-1])
        yield from forms
    if word.endswith("ying"):
        yield word[:-4] + "ie"


def verb_lemma(word: str, is_verb: Callable[[str], bool]) -> str | None:
    return next(filter(is_verb, verb_forms(word)), None)


def regular_lemma(word: str) -> str:
    """The likeliest lemma of a verb that nothing knows: "zib" for "zibbed", "dax" for "daxing"."""
    if word.endswith("s"):
        return singular(word)
    if word.endswith("ied"):
        return word[:-3] + "y"
    _, *forms = verb_forms(word)
    undoubled = (form for form in forms if word.startswith(form + form[-1]) and form[-1] not in "lsfze")
    return next(undoubled, forms[0] if forms else word)


def noun_lemma(words: str, is_noun: Callable[[str], bool]) -> str | None:
    """The known noun, compound or not, that `words` is a form of."""
    return next(filter(is_noun, _noun_forms(words)), None)


@lru_cache(_CACHED_WORDS)
def _noun_forms(words: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((words, singular(words), *_without(words, _PLURAL_ENDINGS))))


def singular(words: str) -> str:
    """The likeliest singular of a noun that the store may not know."""
    modifiers, space, head = words.rpartition(" ")
    if head in _IRREGULAR_NOUNS:
        return modifiers + space + _IRREGULAR_NOUNS[head]
    if len(head) < 4 or not head.endswith("s") or head.endswith(("ss", "us", "sis")):
        return words
    if head.endswith("ies") and len(head) > 4:
        return words[:-3] + "y"
    return (
        words[:-2] if head.endswith(("ches", "shes", "sses", "xes", "zzes", "atoes", "goes")) else words[:-1]
    )


def plural(words: str) -> str:
    """The plural of a noun, compound or not. One that has no singular ("scissors") stays."""
    modifiers, space, head = words.rpartition(" ")
    if head in _PLURALS:
        return modifiers + space + _PLURALS[head]
    return words if head.endswith("s") and not head.endswith(("ss", "us")) else with_s(words)


def with_s(word: str) -> str:
    if word.endswith("y") and word[-2:-1] not in _VOWELS:
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "sh", "ch", "x", "z", "ato")) else "s")


def _without(word: str, endings: tuple[tuple[str, str], ...]) -> Iterator[str]:
    for ending, replacement in endings:
        if word.endswith(ending) and len(word) > len(ending) + 1:
            yield word[: -len(ending)] + replacement
