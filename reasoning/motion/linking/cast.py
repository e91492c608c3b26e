"""Which thing each noun phrase names."""

from dataclasses import replace

from ....language.events import Mention
from ....language.inflection import verb_lemma
from ....language.states import states_of
from ..scenes import Thing, Trait
from ..vocabulary import Vocabulary
from .rewording import RECIPROCAL
from .unknown import UnknownWords

_ANYONE = frozenset("someone somebody anyone anybody nobody".split())
_ANYTHING = frozenset("something anything nothing object item thing".split())
_PERSONAL = {
    "he": "he",
    "him": "he",
    "she": "she",
    "her": "she",
    "i": "i",
    "me": "i",
    "you": "you",
    "we": "we",
    "us": "we",
}
_REFLEXIVE = frozenset(("himself", "herself", "itself", "myself", RECIPROCAL))
_BY_ONESELF = ("toward", "towards", "behind", "above", "beside", "with", "from", "of")
_DOERS = ("er", "or", "ist", "ian", "man", "ess", "ant", "ent")
_ANOTHER = frozenset(("another", "other", "different"))
_COUNTABLE = frozenset(("", "some", "both", "no", "all", "rest", "last", "pieces", "slice", "piece"))


class Cast:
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

    def as_two(self, mentions: list[Mention]) -> list[int]:
        """The things that the subjects name, a lone plural as two."""
        found = self.resolve(mentions, "subject")
        if len(found) == 1 and mentions[0].plural:
            found.append(self._add(replace(self.things[found[0]], twin_of=found[0])))
            self.named[mentions[0]], self.taken = found, self.taken + found[1:]
        return found

    def implied(self, role: str, nobody: bool = False) -> int:
        """A participant that the sentence leaves unsaid. What "was not moved" was moved by nobody."""
        self.taken.append(
            self._add(Thing("nobody", role=role)) if nobody and not self.given else self._any(role, None)
        )
        return self.taken[-1]

    def traits(self, mention: Mention) -> list[Trait]:
        """What the phrase's adjectives and number say."""
        counted = [Trait("count", (), mention.quantity)] * mention.quantity.isdigit()
        counted += [Trait("all", ())] * (
            mention.quantity == "all" and (mention.plural or mention.determiner in ("every", "each"))
        )
        said = [trait for word in mention.modifiers if word not in _ANOTHER for trait in self.quality(word)]
        own = [trait._replace(things=(thing,)) for thing in self.named[mention] for trait in said + counted]
        return own + (self.traits(mention.of) if mention.of in self.named else [])

    def quality(self, word: str, guess: bool = True) -> list[Trait]:
        defined = self.vocabulary.defined
        if word in defined.qualities:
            return [Trait(defined.qualities[word][0], (), defined.qualities[word][1])]
        if word in defined.unrelated and not any(state.value != "changed" for state in states_of(word)):
            return [Trait(word, ())]
        if word in ("burnt", "burned"):
            return [Trait("burn", ())]
        if word in defined.idle or word == "same":
            return []
        typed = [state for state in states_of(word) if state.attribute != "location"]
        if typed and all(state.value != "changed" for state in typed):
            return [Trait(state.attribute, (), state.value, state.negated) for state in typed]
        if typed or guess:
            self.vague.append(word)
            return [Trait(verb_lemma(word, self.vocabulary.is_verb) or word, ())]
        raise UnknownWords([word])

    def is_animate(self, thing: int) -> bool:
        found = self.things[thing]
        unlisted = found.role == "subject" and not self.is_a(thing, "thing") and found.noun.endswith(_DOERS)
        return (
            unlisted or found.named or found.noun in ("", "nobody") or self.vocabulary.is_animate(found.noun)
        )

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
        noun = mention.noun
        if "same side of" in mention.text:
            raise UnknownWords(["same side"])
        if mention.of and noun in self.vocabulary.defined.groups:
            return self.resolve([mention.of], role)
        if mention.of and noun in self.vocabulary.defined.parts:
            if sides := {"opposite", "other", "same", "far", "either"}.intersection(mention.modifiers):
                raise UnknownWords(sides)
            wholes = self.resolve([mention.of], role)
            for whole in wholes:
                self.things[whole] = replace(self.things[whole], part=noun)
            return wholes
        if mention.determiner == "the" and (
            wholes := [at for at in self._free() if self.things[at].part == noun]
        ):
            return wholes[:1]
        if (
            mention.quantity not in _COUNTABLE
            and not mention.quantity.isdigit()
            and noun not in _ANYONE | _ANYTHING
        ):
            raise UnknownWords([mention.quantity])
        if noun in ("nobody", "nothing") and not self.given:
            return [self._add(Thing(noun, role=role))]
        if noun in _ANYONE or noun in _ANYTHING:
            return [self._any(role, animate=noun in _ANYONE)]
        if mention.pronoun and noun != "couple":
            return self._pronoun(mention, role)
        if not mention.name and self.vocabulary.is_abstract(noun):
            raise UnknownWords([noun])
        owner = None
        if mention.owner and not mention.owner.pronoun:
            taken, self.taken = self.taken, []
            owner, self.taken = self.resolve([mention.owner], "owner")[0], taken
        if not mention.name and not self.vocabulary.is_noun(noun):
            self.vague.append(noun)
        if mention.of:
            noun = f"{mention.of.noun} {noun}"
        described = Thing(noun, mention.modifiers, mention.name, mention.plural, owner, role)
        fresh = mention.determiner == "another" or not _ANOTHER.isdisjoint(mention.modifiers)
        fits = [(self._fit(described, at, mention), -at) for at in self._free()]
        best, at = max(fits, default=(0, 0))
        if fresh and (mention.determiner != "the" or sum(fit > 0 for fit, _ in fits) < 2 - bool(self.taken)):
            best = 0
        found = -at if best > 0 else self._add(described)
        return [found, *(at for at, thing in enumerate(self.things) if thing.twin_of == found)]

    def _fit(self, described: Thing, at: int, mention: Mention) -> float:
        """Above 0 if the description can name the thing."""
        thing, kinds = self.things[at], self.vocabulary.kinds
        owners = {described.owner, thing.owner} - {None}
        shared = len(set(described.modifiers) & set(thing.modifiers))
        earlier = at < self.given
        if len(owners) > 1 or (not earlier and mention.determiner in ("a", "an")):
            return 0
        if not earlier and described.modifiers and thing.modifiers and not shared:
            return 0
        bonus = shared + 0.25 * (thing.role == described.role)
        if thing.noun in self.vocabulary.lexicon.names(described.noun):
            return 4 + bonus
        if earlier and thing.noun in ("nobody", "nothing") and thing.role == described.role:
            return 0.5
        if described.named:
            return 0
        if described.noun in kinds(thing.noun) or thing.noun.endswith(f" {described.noun}"):
            return 2 + bonus if earlier or mention.determiner == "the" else 0
        if not earlier or thing.role != described.role:
            return 0
        # "Ann" or "she" may be "the woman", and a noun that the store lacks may be "the animal".
        someone = thing.named or thing.noun in _PERSONAL
        sexes = {"male", "female"} & (kinds(described.noun) | kinds(thing.noun))
        if someone and described.noun in ("person", "man", "woman") and len(sexes) < 2:
            return 1
        unlisted = not self.vocabulary.is_noun(thing.noun.rpartition(" ")[2])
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
        if word in ("they", "them", "both"):
            subjects = [at for at in free if self.things[at].role == role]
            plurals = [at for at in order if self.things[at].plural]
            group = [at for at in self._last_group if at in free] or (
                subjects if subjects[1:] else plurals[:1]
            )
            return group or (free[:2] if free[1:] else [self._add(Thing("they", plural=True, role=role))])
        if word in _PERSONAL:
            word = _PERSONAL[word]
            other = {"he": "female", "she": "male"}.get(word)
            found = [at for at in order if self.things[at].noun == word] or [
                at for at in order if other and self.is_animate(at) and not self.is_a(at, other, "i", "you")
            ]
            found.sort(
                key=lambda at: (
                    self.is_a(at, "animal"),
                    (self.things[at].role == "subject") != (role == "subject"),
                )
            )
        elif word in ("it", "this", "that"):
            found = [at for at in order if not self.is_animate(at) or self.is_a(at, "animal")]
            wanted = ("landmark",) if role == "landmark" and self.taken[1:] else ("object", "subject")
            found.sort(key=lambda at: self.things[at].role not in wanted)
            if role == "subject":
                found.sort(key=lambda at: self.things[at].role != "subject")
        else:
            raise UnknownWords([word])
        if (
            not found and mention.token.doc[mention.token.i - 1].lower_ in _BY_ONESELF and self.taken
        ):  # "pulled the rope toward him"
            return self.taken[:1]
        return found[:1] or [self._add(Thing(word, role=role))]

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
