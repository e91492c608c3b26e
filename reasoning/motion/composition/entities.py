"""Which thing each noun phrase names."""

import re
from dataclasses import replace
from itertools import permutations

from ....language.events import Mention
from ....language.inflection import verb_lemma
from ....language.reference_words import gender_of
from ....language.states import states_of
from .adjectives import traits_named
from .rewording import RECIPROCAL
from .scenes import Atom, Thing, Trait
from .undefined import is_physical
from .unknown_words import UnknownWords
from .vocabulary import Vocabulary

HANDS = ("hand", "arm", "grip", "grasp")

_PART_OF = re.compile(r"(?:\w+ ){1,2}?(\w+) of ")
_ANYONE = frozenset("someone somebody anyone anybody nobody".split())
_ANYTHING = frozenset("something anything nothing object item thing".split())
_PERSONAL = {"him": "he", "her": "she", "me": "i", "us": "we"} | {
    word: word for word in ("he", "she", "i", "you", "we")
}
_REFLEXIVE = frozenset(("himself", "herself", "itself", "myself", RECIPROCAL))
_BY_ONESELF = ("toward", "towards", "behind", "above", "beside", "with", "from", "of")
_ANOTHER = frozenset(("another", "other", "different"))
_COUNTABLE = frozenset(("", "some", "both", "no", "all", "rest", "last", "pieces", "slice", "piece"))
_SIDES = frozenset(("opposite", "other", "same", "far", "either"))
_ANTECEDENTS = {
    "subject": ("subject", "object"),
    "object": ("object", "subject"),
    "owner": ("subject", "object"),
    "landmark": ("object", "landmark"),
    "setting": ("landmark",),
}
"""For "it" in each role, the roles in which its thing was likeliest first named."""
_LEVELS = ({"bottom", "lower", "lowest"}, {"middle"}, {"top", "upper", "highest"})
_SEXES = {"he": "male", "she": "female"}


class Entities:
    """`given` are the premise's things, of which a hypothesis speaks wherever it can."""

    def __init__(self, vocabulary: Vocabulary, given: list[Thing]) -> None:
        self.vocabulary = vocabulary
        self.things = list(given)
        self.given = len(given)
        self.named: dict[Mention, list[int]] = {}
        self.vague: list[str] = []
        """Words taken at face value: the same word means the same, and nothing more is known of it."""
        self.taken: list[int] = []
        """The things of the clause at hand: two of its phrases do not name the same one."""
        self._last_group: list[int] = []
        self._last_subjects: list[int] = []
        self._recent: list[int] = []

    def resolve(self, mentions: list[Mention], role: str) -> list[int]:
        found: list[int] = []
        for mention in mentions:
            if mention not in self.named:
                self.named[mention] = self._things(mention, role)
            self.taken += self.named[mention]
            found += self.named[mention]
        self._recent = found + self._recent
        self._last_subjects = found if role == "subject" and found else self._last_subjects
        self._last_group = found if found[1:] else self._last_group
        return found

    def aside(self, mention: Mention, role: str, besides: list[int]) -> int:
        """A thing that may also have a role in the clause, as an owner may."""
        taken, self.taken = self.taken, list(besides)
        found, self.taken = self.resolve([mention], role)[0], taken
        return found

    def as_two(self, mentions: list[Mention], role: str) -> list[int]:
        """The things that the phrases name, a lone plural as two."""
        found = self.resolve(mentions, role)
        if len(found) == 1 and mentions[0].plural:
            found.append(self._add(replace(self.things[found[0]], twin_of=found[0])))
            self.named[mentions[0]], self.taken = found, self.taken + found[1:]
        return found

    def implied(self, role: str, nobody: bool = False) -> int:
        """A participant that the sentence leaves unsaid. What "was not moved" was moved by nobody."""
        recent = [at for at in self._recent if at not in self.taken and self.things[at].role == role]
        if nobody and not self.given:
            found = self._add(Thing("nobody", role=role))
        else:
            found = recent[0] if recent and role == "landmark" else self._any(role, None)
        self.taken.append(found)
        return found

    def traits(self, mention: Mention) -> list[Trait]:
        """What the phrase's adjectives and number say."""
        things = self.named[mention]
        counted = [Trait("count", (), mention.quantity)] * (
            mention.quantity.isdigit() and " of " not in mention.text
        )
        counted += [Trait("all", ())] * (
            mention.quantity == "all" and (mention.plural or mention.determiner in ("every", "each"))
        )
        words = (word for word in mention.modifiers if word not in (*_ANOTHER, "whole", "same"))
        said = [trait for word in words for trait in self.quality(word)]
        own = [trait._replace(things=(thing,)) for thing in things for trait in said + counted]
        return own + (self.traits(mention.of) if mention.of in self.named else [])

    def stacked(self, thing: int) -> list[Atom]:
        """The top shelf is higher than the bottom shelf."""
        levels = [
            (level, at)
            for at, other in enumerate(self.things)
            for level, words in enumerate(_LEVELS)
            if other.noun == self.things[thing].noun and not words.isdisjoint(other.modifiers)
        ]
        pairs = ((high, low) for (upper, high), (lower, low) in permutations(levels, 2) if upper > lower)
        return [Atom("higher", pair, 0, 0) for pair in pairs if not self.given]

    def quality(self, word: str, guess: bool = True) -> list[Trait]:
        """Without `guess`, a word is taken at face value only if it is at least known to name a state."""
        if (named := traits_named(word)) is not None:
            return list(named)
        verb = verb_lemma(word, self.vocabulary.is_verb) or verb_lemma(word, is_physical)
        if not (guess or verb or states_of(word)):
            raise UnknownWords([word])
        self.vague.append(verb or word)
        return [Trait(verb or word, ())]

    def part_named(self, mention: Mention, role: str = "landmark") -> str:
        """ "Edge" for "the edge of the table" and "head" for "on Ann's head", which name the whole."""
        if (found := _PART_OF.match(mention.text.lower())) and found[1] in self.vocabulary.defined.parts:
            return found[1]
        of_body = mention.owner and self.vocabulary.is_a(mention.noun, "body part")
        return mention.noun if of_body and role == "landmark" and mention.noun not in HANDS else ""

    def is_animate(self, thing: int) -> bool:
        found = self.things[thing]
        return found.named or found.noun in ("", "nobody") or self.vocabulary.is_animate(found.noun)

    def is_a(self, thing: int, *kinds: str) -> bool:
        return not self.vocabulary.kinds(self.things[thing].noun).isdisjoint(kinds)

    def travel(self, *things: int) -> bool:
        """Whether the premise has them all on the move."""
        return all(thing < self.given and self.things[thing].travels for thing in things)

    def sorts(self, thing: int) -> list[str]:
        found = self.things[thing]
        kinds = self.vocabulary.kinds("person" if found.named and found.role != "landmark" else found.noun)
        kinds |= {f"{word} {found.noun}" for word in found.modifiers}  # "top floor"
        return [
            sort for sort, members in self.vocabulary.defined.sorts.items() if not kinds.isdisjoint(members)
        ]

    def _things(self, mention: Mention, role: str) -> list[int]:
        noun, defined = mention.noun, self.vocabulary.defined
        if " side of " in mention.text and (sides := _SIDES.intersection(mention.modifiers)):
            raise UnknownWords(f"{side} side" for side in sides)
        if mention.of and noun in defined.groups:
            return self.resolve([mention.of], role)
        if part := self.part_named(mention, role):
            whole = mention.owner if noun == part and not mention.of else mention.of
            wholes = self.resolve([whole], role) if whole else self._whole(mention, role)
            for at in wholes:
                self.things[at] = replace(self.things[at], part=part)
            return wholes
        return self._whole(mention, role)

    def _whole(self, mention: Mention, role: str) -> list[int]:
        noun = mention.noun
        if mention.determiner == "the" and (
            wholes := [at for at in self._free() if self.things[at].part == noun]
        ):
            return wholes[:1]
        if noun in ("nobody", "nothing") and not self.given:
            return [self._add(Thing(noun, role=role))]
        if noun in _ANYONE or noun in _ANYTHING:
            return [self._any(role, animate=noun in _ANYONE)]
        if mention.quantity not in _COUNTABLE and not mention.quantity.isdigit():
            raise UnknownWords([mention.quantity])
        if mention.pronoun and noun != "couple":
            return self._pronoun(mention, role)
        if not mention.name and self.vocabulary.is_abstract(noun):
            raise UnknownWords([noun])
        return self._described(mention, role)

    def _described(self, mention: Mention, role: str) -> list[int]:
        noun = mention.noun
        if not mention.name and len(self.vocabulary.kinds(noun.rpartition(" ")[2])) < 2:
            self.vague.append(noun)
        owner = mention.owner if mention.owner and not mention.owner.pronoun else mention.of
        if owner and not owner.name and self.vocabulary.is_abstract(owner.noun):
            owner = None
        whose = self.aside(owner, "owner", []) if owner else None
        described = Thing(noun, mention.modifiers, mention.name, mention.plural, whose, role)
        fresh = mention.determiner == "another" or not _ANOTHER.isdisjoint(mention.modifiers)
        fits = {at: fit for at in self._free() if (fit := self._fit(described, at, mention)) > 0}
        if not fits or (fresh and (mention.determiner != "the" or len(fits) < 2 - bool(self.taken))):
            return [self._add(described)]
        best = max(fits, key=fits.__getitem__)
        if mention.plural and not self.things[best].plural:  # "the vehicles", of a truck and a car
            return [at for at, fit in fits.items() if fit >= min(fits[best], 2)]
        return [best, *(at for at, thing in enumerate(self.things) if thing.twin_of == best)]

    def _fit(self, described: Thing, at: int, mention: Mention) -> float:
        """Above 0 if the description can name the thing."""
        thing, vocabulary = self.things[at], self.vocabulary
        owners = {described.owner, thing.owner} - {None}
        shared = len(set(described.modifiers) & set(thing.modifiers))
        earlier = at < self.given
        if len(owners) > 1 or (not earlier and mention.determiner in ("a", "an")):
            return 0
        if not earlier and described.modifiers and thing.modifiers and not shared:
            return 0
        bonus = shared + 0.25 * (thing.role == described.role)
        if thing.noun in vocabulary.lexicon.names(described.noun):
            return 4 + bonus
        if earlier and thing.noun in ("nobody", "nothing") and thing.role == described.role:
            return 0.5
        if described.named:
            return 0
        if not thing.named and vocabulary.may_name(described.noun, thing.noun):
            return 2 + bonus if earlier or mention.determiner == "the" else 0
        if described.noun == "water" and earlier and "water" in self.sorts(at):
            return float(described.role == "landmark")
        if not earlier or thing.role != described.role:
            return 0
        # "Ann" or "she" may be "the woman", and a noun that nothing lists may be "the animal".
        if thing.named or thing.noun in _PERSONAL:
            sexes = {self._sex(at), *vocabulary.kinds(described.noun)} & {"male", "female"}
            return float(described.noun in ("person", "man", "woman") and len(sexes) < 2)
        unlisted = len(vocabulary.kinds(thing.noun)) == 1
        return 0.5 * (unlisted and bool(thing.noun) and described.noun in ("person", "animal", "vehicle"))

    def _pronoun(self, mention: Mention, role: str) -> list[int]:
        word = mention.noun
        if word in _REFLEXIVE:
            subjects = list(dict.fromkeys(self.taken))
            if word == RECIPROCAL and subjects[1:]:
                return subjects
            if word == RECIPROCAL or role != "landmark" or not subjects:
                raise UnknownWords(["each other" if word == RECIPROCAL else word])
            return subjects[:1]
        free = self._free()
        parallel = self._last_subjects if role == "subject" and word != "it" else []
        order = [at for at in dict.fromkeys((*parallel, *self._recent, *free)) if at in free]
        if word == "another":
            return [self._add(Thing("something", role=role))]
        if word == "others":
            return free or [self._add(Thing(word, plural=True, role=role))]
        if word in ("they", "them", "both"):
            return self._several(order, role)
        if word in _PERSONAL:
            word = _PERSONAL[word]
            found = self._persons(word, order, role)
        elif word in ("it", "this", "that"):
            found = [at for at in order if not self.is_animate(at) or self.is_a(at, "animal")]
            wanted = _ANTECEDENTS["setting" if role == "landmark" and self.taken[1:] else role]
            found.sort(key=lambda at: (*wanted, self.things[at].role).index(self.things[at].role))
        else:
            raise UnknownWords([word])
        before = mention.token.doc[mention.token.i - 1].lower_
        if not found and role == "landmark" and before in _BY_ONESELF:  # "pulled the rope toward him"
            found = self.taken
        return found[:1] or [self._add(Thing(word, role=role))]

    def _several(self, order: list[int], role: str) -> list[int]:
        free = self._free()
        alike = [at for at in free if self.things[at].role == role]
        plurals = [at for at in order if self.things[at].plural]
        group = [at for at in self._last_group if at in free] or (alike if alike[1:] else plurals[:1])
        return group or (free[:2] if free[1:] else [self._add(Thing("they", plural=True, role=role))])

    def _persons(self, word: str, order: list[int], role: str) -> list[int]:
        """Who "he" or "I" may be, the likeliest first."""
        if (same := [at for at in order if self.things[at].noun == word]) or word not in _SEXES:
            return same
        living = (at for at in order if self.is_animate(at) and not self.is_a(at, "i", "you", "we"))
        return sorted(
            (at for at in living if self._sex(at) in ("", _SEXES[word])),
            key=lambda at: (
                self.is_a(at, "animal"),
                not self._sex(at),
                (self.things[at].role == "subject") != (role == "subject"),
            ),
        )

    def _sex(self, thing: int) -> str:
        listed = (sex for sex in _SEXES.values() if self.is_a(thing, sex))
        return next(listed, _SEXES.get(gender_of(self.things[thing].noun), ""))

    def _any(self, role: str, animate: bool | None) -> int:
        """The premise's thing in the same role, else a new one."""
        fitting = [at for at in self._free() if at < self.given and (not animate or self.is_animate(at))]
        if animate is False:
            fitting.sort(key=self.is_animate)
        else:
            fitting.sort(key=lambda at: self.things[at].role != role)
        if fitting and (animate is not None or role != "subject" or self.things[fitting[0]].role == role):
            return fitting[0]
        return self._add(Thing("something" if animate is False or role != "subject" else "", role=role))

    def _free(self) -> list[int]:
        return [at for at in range(len(self.things)) if at not in self.taken]

    def _add(self, thing: Thing) -> int:
        self.things.append(thing)
        return len(self.things) - 1
