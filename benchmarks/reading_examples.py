"""Labelled sentences for the tagger: the teacher's, sentences made from the starter, and loose copies."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from ensue.kb import KnowledgeBase
from ensue.language.lexicon.conjugation import past_participle, third_person
from ensue.language.lexicon.function_words import ARTICLES
from ensue.language.lexicon.inflection import plural
from ensue.language.lexicon.prepositions import PARTICLES

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token


class Item(NamedTuple):
    text: str
    label: str
    """A class of words, "command" or "reduced"."""
    space: bool = True


Sentence = list[Item]

_BY_TAG = {"MD": "modal", "TO": "to", "POS": "possessive", "PRP$": "possessive", "WDT": "relative"}
_BY_POS = {"ADJ": "adjective", "NUM": "number", "VERB": "verb", "AUX": "verb", "PRON": "pronoun"}
_BY_POS |= {"ADP": "preposition", "SCONJ": "preposition"} | dict.fromkeys(("ADV", "PART", "INTJ"), "adverb")
_RESULTS = ("oprd", "acl", "advcl", "ccomp", "xcomp", "advmod", "acomp")


def labelled(doc: "Doc") -> Sentence:
    return [Item(token.text, _label(token), bool(token.whitespace_)) for token in doc]


def _label(token: "Token") -> str:
    text, before = token.lower_, token.doc[max(token.i - 1, 0)]
    after = token.doc[min(token.i + 1, len(token.doc) - 1)]
    if not token.i and token.pos_ in ("NOUN", "PROPN") and after.lower_ in ARTICLES:
        return "command"  # the teacher's commonest slip: "Boil the potatoes"
    if text == "that" and token.tag_ == "IN":
        return "relative" if token.head.dep_ == "relcl" else "subordinator"
    if text == "half" and before.pos_ in ("ADP", "DET") and after.pos_ != "DET":
        return "noun"
    if text in ("all", "both", "each") and before.pos_ in ("NOUN", "AUX") and after.pos_ in ("VERB", "AUX"):
        return "adverb"
    if token.pos_ == "DET" or text in ("half", "both", "either", "neither"):
        return "determiner" if token.head.i > token.i and token.head.pos_ != "VERB" else "pronoun"
    if token.pos_ == "VERB":
        return _verb_label(token, before)
    if token.dep_ == "prt":
        return "adverb"
    return _BY_TAG.get(token.tag_) or "command" * _is_command(token) or _BY_POS.get(token.pos_, "noun")


def _verb_label(token: "Token", before: "Token") -> str:
    modifier = token.head if token.dep_ == "conj" else token
    if modifier.dep_ in ("amod", "compound", "nmod") and modifier.head.i > token.i:
        return "adjective" if token.tag_ in ("VBN", "VBD") or modifier.dep_ == "amod" else "noun"
    if token.lower_ == "using":
        return "verb" if before.pos_ in ("AUX", "VERB") or token.dep_ in ("ROOT", "pcomp") else "preposition"
    alone = not token.n_rights and before.pos_ in ("NOUN", "PRON") and token.tag_ != "VBD"
    if token.lower_ in ("left", "shut", "closed", "open") and token.dep_ in _RESULTS and alone:
        return "adjective"
    if token.dep_ == "acl" and token.tag_ in ("VBN", "VBG"):
        return "reduced"
    return "command" if _is_command(token) else "preposition" if token.dep_ == "prep" else "verb"


def _is_command(token: "Token") -> bool:
    marked = any(
        child.dep_ in ("nsubj", "nsubjpass", "expl", "mark") or child.tag_ in ("TO", "MD")
        for child in token.children
    )
    if token.tag_ not in ("VB", "VBP") or marked or token.dep_ in ("aux", "auxpass", "xcomp", "relcl"):
        return False
    if token.dep_ == "conj":
        return _is_command(token.head)
    return not token.i or token.nbor(-1).pos_ != "VERB"


def gerund(verb: str) -> str:
    stem = verb[:-1] if re.search("[^eoy]e$", verb) else verb
    return stem + stem[-1] * bool(re.fullmatch("(?:un|re)?[^aeiou]*[aeiou][^aeiouwxy]", verb)) + "ing"


def _items(text: str, label: str) -> Sentence:
    return [Item(word, label) for word in text.split()]


class Writer:
    """Makes sentences whose labels are known, with the starter's verbs and nouns."""

    def __init__(self, kb: KnowledgeBase, real: list[Sentence], rng: random.Random) -> None:
        def column(name: str) -> list[str]:
            found = kb.store.connection().execute(f"SELECT DISTINCT {name} FROM facts ORDER BY 1")
            return [word for (word,) in found if re.fullmatch("[a-z]+(?: [a-z]+)?", word)]

        lexicon, self._rng = kb.lexicon, rng
        self._verbs = [v for v in column("verb") if " " not in v or v.split()[1] in PARTICLES]
        self._plain_verbs = [verb for verb in self._verbs if " " not in verb]
        self._verbs += 10 * [verb for verb in self._plain_verbs if lexicon.is_noun(verb)][::3]
        things = [n for n in column("noun") if {"artifact", "food", "substance"} & {*lexicon.kinds(n)}]
        self._things = things + 3 * [noun for noun in things if lexicon.is_verb(noun.split()[-1])]
        self._one_word = [noun for noun in self._things if " " not in noun]
        pairs = [pair for sentence in real for pair in pairwise(sentence)]

        def seen(label: str, before: tuple[str, ...]) -> list[str]:
            """With the commonest words damped."""
            words = Counter(a.text.lower() for a, b in pairs if a.label == label and b.label in before)
            return [w for w, n in sorted(words.items()) if w.isalpha() for _ in range(round(n**0.6))]

        self._adjectives = seen("adjective", ("noun",))
        self._commands = seen("command", ("determiner",))
        self._commands += 12 * "empty clean dry open close warm cool level smooth".split()
        self._past = sorted(
            {b.text for a, b in pairs if a.text in ("He", "She") and b.label == "verb" and b.text[-1] != "s"}
        )
        self._names = sorted(word for word in lexicon.table("noun", "pronoun") if not lexicon.is_noun(word))
        self._also_verbs = [noun for noun in self._one_word if lexicon.is_verb(noun)]
        self._objectless = [w for w in seen("command", ("preposition", "noun")) if lexicon.is_verb(w)]

    def _pick(self, words: str) -> str:
        return self._rng.choice(words.split("|"))

    def _nonce(self) -> str:
        parts = "b|bl|d|f|gl|gr|k|m|pl|sn|t|v|w|z", "a|e|i|o|u|oo", "b|ck|g|lp|mp|nd|rf|rp|sh|t|x|z"
        return "".join(map(self._pick, parts))

    def _noun(self, opener: str | None = None) -> Sentence:
        rng = self._rng
        noun = self._nonce() if rng.random() < 0.04 else rng.choice(self._things)
        noun = f"{rng.choice(self._one_word)} {noun}" if rng.random() < 0.12 else noun
        opener = self._pick("the|the|the|a|some") if opener is None else opener
        noun = plural(noun) if opener != "a" and rng.random() < 0.2 else noun
        adjective = rng.choice(self._adjectives) if rng.random() < 0.14 else ""
        if rng.random() < 0.04:
            adjective = past_participle(rng.choice(self._commands))
        return _items(opener, "determiner") + _items(adjective, "adjective") + _items(noun, "noun")

    def _phrase(self) -> Sentence:
        word = self._pick(
            "in|in|on|on|into|onto|from|with|to|to|behind|under|off|out of|next to|near|by|round|down"
        )
        return _items(word, "preposition") + self._noun()

    def _predicate(self, form: str, label: str) -> Sentence:
        rng = self._rng
        verb = rng.choice(self._verbs if rng.random() < 0.6 else self._commands)
        verb, _, particle = (self._nonce() if rng.random() < 0.05 else verb).partition(" ")
        inflect = {"": str, "ing": gerund, "s": third_person}
        past = past_participle(verb)
        head = _items((past if past[-1] in "dt" else verb) if form == "ed" else inflect[form](verb), label)
        parts = [_items(particle, "adverb"), self._noun()][:: rng.choice((1, -1))]
        return head + parts[0] + parts[1] + (self._phrase() if rng.random() < 0.4 else [])

    def _name(self) -> str:
        """Many are words too, as Mark and Sue are, or like no name that the store has."""
        rng = self._rng
        return rng.choice(
            (*rng.sample(self._names, 3), self._nonce(), rng.choice(self._plain_verbs))
        ).capitalize()

    def _narrative(self) -> Sentence:
        rng, pick, both = self._rng, self._pick, _items("and", "coordinator")
        subject = [Item(self._name(), "noun")]
        first, second = ([Item(rng.choice(self._past), "verb"), *self._noun()] for _ in range(2))
        match rng.randrange(11):
            case 0:
                return subject + first + both + second[:1] + self._noun(pick("|the"))
            case 1:
                return subject + first + both + self._noun("") + rng.choice(([], self._phrase()))
            case 2:
                went = _items(pick("went|came|ran|tried|stopped|forgot|returned"), "verb")
                return subject + went + _items("to", "to") + self._predicate("", "verb")
            case 3:
                return (
                    subject
                    + first
                    + _items(pick("shut|shut|open|closed|whole|dry|flat|clean|green|white"), "adjective")
                )
            case 4:
                amount = _items(pick("no|some"), "determiner") + self._noun("")
                return subject + _items(pick("had|has"), "verb") + amount + _items("left", "adjective")
            case 5:
                return self._noun("the") + first[:1] + both + self._noun("the") + second
            case 7:
                return rng.choice((subject, self._noun(""), self._noun("the"))) + first[:1] + self._phrase()
            case 6:
                people = _items(pick("guests|boys|children|friends|workers"), "noun")
                return [Item("the", "determiner"), *people, Item(pick("each|all|both"), "adverb"), *first]
        return subject + self._predicate(pick("s|ed"), "verb")

    def _caption(self) -> Sentence:
        rng, pick = self._rng, self._pick
        many = rng.random() < 0.35
        noun = pick("man|woman|boy|girl|dog|child|person|worker|player")
        subject = _items("two", "number") if many else _items("a", "determiner")
        subject += _items(plural(noun) if many else noun, "noun")
        if rng.random() < 0.4:
            subject += _items(pick("in|with|on"), "preposition") + self._noun("a")
        form = pick("ing|ing|" + "s" * (not many))
        helper = _items(pick("are|" if many else "is|") * (form == "ing"), "verb")
        predicate = self._predicate(form, "verb")
        return subject + helper + rng.choice((predicate, predicate[:1] + self._phrase()))

    def sentence(self) -> Sentence:
        rng, pick, both = self._rng, self._pick, _items("and", "coordinator")
        command = self._predicate("", "command")
        match rng.randrange(26):
            case 0 | 1:
                return _items(pick("|||still|now"), "adverb") + self._predicate("ing", "verb")
            case 2:
                lead = pick("continue|keep|start|finish|stop|begin")
                return _items(lead, "command") + self._predicate("ing", "verb")
            case 3:
                tool = _items("use", "command") + self._noun()
                lead = rng.choice((tool, _items(pick("try|continue|start"), "command")))
                lead = lead if rng.random() < 0.8 else []
                return lead + _items("to", "to") + self._predicate("", "verb")
            case 4 | 5:
                subject = _items(pick("hand|hand|person|man|robot|woman|dog|child"), "noun")
                return _items(pick("a|the"), "determiner") + subject + self._predicate(pick("s|s|ed"), "verb")
            case 20 | 21 | 22:
                return self._caption()
            case 15 | 16 | 17 | 18:
                return self._narrative()
            case 6 | 7 | 19:
                second = rng.choice((self._noun(pick("|the")), _items(rng.choice(self._also_verbs), "noun")))
                things = self._noun() + both + second
                if rng.random() < 0.3:
                    return command[:1] + things
                place = _items(pick("in|in|on|on|into|onto|inside"), "preposition") + self._noun()
                return _items(pick("put|place|set|move|drop|leave"), "command") + things + place
            case 8:
                time = [
                    Item("for", "preposition"),
                    Item(pick("ten|5|two|30"), "number"),
                    Item("minutes", "noun"),
                ]
                rest = rng.choice((time, time, _items(pick("well|gently|thoroughly"), "adverb")))
                return command + both + _items(rng.choice(self._objectless), "command") + rest
            case 9 | 10:
                joint = _items(pick("and|,|,|then|and then"), "coordinator")
                return command + joint + self._predicate("", "command")
            case 11:
                state = _items(past_participle(rng.choice(self._plain_verbs)), "verb")
                return self._noun("the") + _items(pick("is|was"), "verb") + state
            case 12:
                exists = [Item("there", "adverb"), Item("is", "verb"), *self._noun(pick("a|"))]
                return rng.choice((exists, self._noun() + _items("is", "verb"))) + self._phrase()
            case 13:
                verb = pick("push|move|slide|drag|pull|turn|shift|roll")
                lead = _items(verb, "command") if rng.random() < 0.5 else _items(gerund(verb), "verb")
                way = _items(pick("left|left|right|forward|back|sideways"), "adverb")
                subject = [Item("someone", "pronoun"), Item(third_person(verb), "verb")]
                return (
                    rng.choice((lead, lead, subject)) + self._noun() + way + rng.choice(([], self._phrase()))
                )
            case 14:
                place = _items(
                    pick("back|front|top|bottom|far|upper|lower") + pick(" left| right"), "adjective"
                )
                return (
                    command
                    + _items(pick("on|in|from"), "preposition")
                    + [Item("the", "determiner"), *place, *self._noun("")]
                )
        return command

    def written(self) -> Sentence:
        first, *rest = [*self.sentence(), Item(".", "stop")]
        items = [first._replace(text=first.text.capitalize()), *rest]
        ends = [each.text in ".," for each in items[1:]] + [True]
        return [item._replace(space=not end) for item, end in zip(items, ends, strict=True)]

    def with_other_words(self, sentence: Sentence) -> Sentence:
        """So that the tagger learns from a word's place and the store, and not from the word alone."""
        return list(self._swapped(sentence))

    def _swapped(self, sentence: Sentence) -> Iterator[Item]:
        rng = self._rng
        for before, item, after in zip([None, *sentence], sentence, [*sentence[1:], None], strict=False):
            word, plain = item.text, item.text.isalpha() and rng.random() < 0.35
            if plain and item.label == "command" and after and after.label == "determiner":
                word = rng.choice(self._plain_verbs)
            elif plain and item.label == "noun" and before and before.text in ARTICLES and word.islower():
                word = rng.choice(self._one_word)
                word = plural(word) if re.search("[^s]s$", item.text) else word
            elif plain and word in ("He", "She"):
                item = item._replace(text=(word := self._name()), label="noun")
            elif plain and item.label == "verb" and rng.random() < 0.2:
                word = re.sub("^[a-z]{3,}(?=(?:ed|ing)$)", self._nonce(), word)
            yield item._replace(text=word.capitalize() if item.text.istitle() else word)


def loosened(sentence: Sentence, rng: random.Random) -> Sentence:
    """As people type in haste: without capitals, articles or punctuation."""
    dropped = {*ARTICLES} if rng.random() < 0.65 else set()
    dropped |= {mark for mark, share in ((".", 0.7), (",", 0.35)) if rng.random() < share}
    lower = rng.random() < 0.65
    kept: Sentence = []
    for item in sentence:
        if item.text.lower() not in dropped or (item.text.isalpha() and rng.random() < 0.1):
            kept.append(item._replace(text=item.text.lower()) if lower else item)
        elif kept and not item.text.isalpha():
            kept[-1] = kept[-1]._replace(space=item.space)
    return kept
