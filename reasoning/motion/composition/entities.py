"""A scene's things. The resolver says which a noun phrase names; this adds parts and implied roles."""

from dataclasses import replace
from itertools import permutations

from ....language.events import Mention
from ....language.lexicon import function_words as closed
from ....language.lexicon.inflection import verb_lemma
from ....language.reference import Discourse, Referent
from ....language.states import states_of
from .scenes import Atom, Thing, Trait
from .undefined import is_physical
from .unknown_words import UnknownWords
from .vocabulary import Vocabulary

_NOBODY = ("nobody", "nothing")
_ANOTHER = ("another", "other", "different")
_COUNTABLE = ("", "some", "both", "no", "all", "rest", "last", "pieces", "slice", "piece")
_NEED_NO_ANTECEDENT = ("it", "this", "that", "they", "them", "both", "others")
_ANTECEDENTS = {
    "subject": {"subject": 1.0, "object": 0.7},
    "owner": {"subject": 1.0, "object": 0.7},
    "object": {"object": 1.0, "subject": 0.7},
    "landmark": {"object": 1.0, "landmark": 0.7},
    "setting": {"landmark": 1.0},
}
"""How well a thing suits a pronoun in each role, by the role in which the thing was first named."""
_IN_ANOTHER_ROLE = 0.45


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
        self._referents = [thing.referent or self._referent(thing.noun) for thing in given]
        spoken_of = [self._referents[at] for at, thing in enumerate(given) if thing.twin_of is None]
        spoken_of[:0] = (
            each.owner for each in spoken_of.copy() if each.owner and each.owner not in spoken_of
        )
        self._discourse = Discourse(vocabulary.nouns, self._referent, spoken_of)

    def resolve(self, mentions: list[Mention], role: str) -> list[int]:
        found: list[int] = []
        for mention in mentions:
            if mention not in self.named:
                self.named[mention] = self._things(mention, role)
            self.taken += self.named[mention]
            found += self.named[mention]
        if role == "subject":
            self._discourse.note_actors(self._referents_of(found))
        return found

    def end_clause(self, subjects: list[int], objects: list[int]) -> None:
        others = [thing for thing in self.taken if thing not in (*subjects, *objects)]
        self._discourse.note(*map(self._referents_of, (subjects, objects, others)))

    def aside(self, mention: Mention, role: str, besides: list[int]) -> int:
        """A thing that may also have a role in the clause, as an owner may."""
        taken, self.taken = self.taken, list(besides)
        found, self.taken = self.resolve([mention], role)[0], taken
        return found

    def as_two(self, mentions: list[Mention], role: str) -> list[int]:
        """The things that the phrases name, a lone plural as two."""
        found = self.resolve(mentions, role)
        if len(found) == 1 and mentions[0].plural:
            found.append(self._add(replace(self.things[found[0]], twin_of=found[0], referent=None)))
            self.named[mentions[0]], self.taken = found, self.taken + found[1:]
        return found

    def implied(self, role: str, nobody: bool = False) -> int:
        """A participant that the sentence leaves unsaid. What "was not moved" was moved by nobody."""
        known = [at for at in self._free() if self.things[at].role == role]
        if nobody and not self.given:
            found = self._add(Thing("nobody", role=role))
        elif role == "landmark" and known and known[-1] >= self.given:
            found = known[-1]
        else:
            others = [at for at in self._free() if role != "subject"]
            given = (at for at in (*known, *others) if at < self.given)
            found = next(given, None)
            found = self._add(Thing("something" * (role != "subject"), role=role)) if found is None else found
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
            if other.noun == self.things[thing].noun and not self.given
            for word in other.modifiers
            for level in self.vocabulary.features(word, "adjective", "level")
        ]
        pairs = ((high, low) for (upper, high), (lower, low) in permutations(levels, 2) if upper > lower)
        return [Atom("higher", pair, 0, 0) for pair in pairs if pair[0] != pair[1]]

    def quality(self, word: str, guess: bool = True) -> list[Trait]:
        """Without `guess`, a word is taken at face value only if it is at least known to name a state."""
        if (named := self.vocabulary.traits_named(word)) is not None:
            return list(named)
        verb = verb_lemma(word, self.vocabulary.is_verb) or verb_lemma(word, is_physical)
        if not (guess or verb or states_of(word, self.vocabulary.lexicon)):
            raise UnknownWords([word])
        self.vague.append(verb or word)
        return [Trait(verb or word, ())]

    def part_named(self, mention: Mention, role: str = "landmark") -> str:
        """ "Edge" for "the edge of the table" and "head" for "on Ann's head", which name the whole."""
        nouns, part = self.vocabulary.defined.nouns, mention.region or (mention.noun if mention.of else "")
        if part in nouns("named part"):
            return part
        of_body = mention.owner and self.vocabulary.is_a(mention.noun, "body part")
        return mention.noun if of_body and role == "landmark" and mention.noun not in nouns("grasp") else ""

    def is_animate(self, thing: int) -> bool:
        found = self.things[thing]
        return found.named or found.noun in ("", "nobody") or self.vocabulary.is_animate(found.noun)

    def is_a(self, thing: int, *kinds: str) -> bool:
        return not self.vocabulary.kinds(self.things[thing].noun).isdisjoint(kinds)

    def is_place(self, thing: int) -> bool:
        return self.is_a(thing, "place") or "room" in self.sorts(thing)

    def travel(self, *things: int) -> bool:
        """Whether the premise has them all on the move."""
        return all(thing < self.given and self.things[thing].travels for thing in things)

    def sorts(self, thing: int) -> list[str]:
        found = self.things[thing]
        kinds = self.vocabulary.kinds("person" if found.named and found.role != "landmark" else found.noun)
        sorts = self.vocabulary.defined.sorts(kinds | {f"{word} {found.noun}" for word in found.modifiers})
        return sorts + ["named"] * found.named

    def _things(self, mention: Mention, role: str) -> list[int]:
        relative = self.vocabulary.words("adjective", "class", "relative side").intersection(
            mention.modifiers
        )
        if mention.region == "side" and relative:
            raise UnknownWords(f"{side} side" for side in relative)
        if mention.of and mention.noun in self.vocabulary.defined.nouns("group"):
            return self.resolve([mention.of], role)
        if part := self.part_named(mention, role):
            if mention.of:
                wholes = self.resolve([mention.of], role)
            elif mention.owner and mention.noun == part:
                wholes = [self.aside(mention.owner, "subject", [])]
            else:
                wholes = self._whole(mention, role)
            for at in wholes:
                self.things[at] = replace(self.things[at], part=part)
            return wholes
        return self._whole(mention, role)

    def _whole(self, mention: Mention, role: str) -> list[int]:
        noun, free = mention.noun, self._free()
        if mention.determiner == "the" and (wholes := [at for at in free if self.things[at].part == noun]):
            return wholes[:1]
        if noun in closed.RECIPROCALS | closed.REFLEXIVES:
            return self._subjects_again(noun, role)
        if noun in _NOBODY and not self.given:
            return [self._add(Thing(noun, role=role))]
        if noun in _NOBODY or noun in self.vocabulary.defined.nouns("generic"):  # it asks about any
            noun = "someone" if noun == "nobody" else "something"
            mention = Mention(noun, mention.text, mention.token, pronoun=True)
        if noun == "others" and free:
            return free
        if mention.pronoun and self.vocabulary.is_animate(noun) and self.vocabulary.is_noun(noun):
            mention = replace(mention, pronoun=False)  # "the couple"
        grouped = mention.quantity in self.vocabulary.defined.nouns("group")  # "a stack of plates"
        if not (mention.quantity in _COUNTABLE or mention.quantity.isdigit() or grouped):
            raise UnknownWords([mention.quantity])
        if not (mention.name or mention.pronoun) and self.vocabulary.is_abstract(noun):
            raise UnknownWords([noun])
        if not (mention.name or mention.pronoun) and len(self.vocabulary.kinds(noun.rpartition(" ")[2])) < 2:
            self.vague.append(noun)
        found = self._resolved(mention, role)
        return found + [at for at, thing in enumerate(self.things) if thing.twin_of in found]

    def _resolved(self, mention: Mention, role: str) -> list[int]:
        owner = mention.owner if mention.owner and not mention.owner.pronoun else mention.of
        concrete = owner and (owner.name or not self.vocabulary.is_abstract(owner.noun))
        whose = self.aside(owner, "owner", []) if owner and concrete else None
        taken, asked = self._referents_of(self.taken), mention
        if self.given and not (mention.name or mention.pronoun or self._discourse.matches(mention, taken)):
            # "The blue box" is then said of the premise's red one, and false.
            plain = replace(mention, modifiers=tuple(word for word in mention.modifiers if word in _ANOTHER))
            rivals = self._discourse.matches(plain, taken, role=role)
            asked = plain if any(each in self._referents[: self.given] for each in rivals) else mention
            absent = (at for at in self._free() if self.things[at].noun in _NOBODY and not rivals)
            if found := [at for at in absent if self.things[at].role == role]:
                return found[:1]
        if mention.noun == "them" and role == "subject":  # "both of them"
            asked = replace(mention, noun="they")
        place = "setting" if role == "landmark" and self.taken[1:] else role
        suits = _ANTECEDENTS[place] if mention.pronoun and not mention.plural else {}

        def fit(referent: Referent) -> float:
            return suits.get(referent.role, _IN_ANOTHER_ROLE) if suits else 1

        besides = () if mention.noun in closed.PRO_NOUNS else taken  # "the red car is behind the blue one"
        if resolved := self._discourse.resolve(asked, fit, besides, role=role):
            return [self._thing_of(each.referent, mention, role, whose) for each in resolved]
        if mention.noun == "it" and role == "landmark" and self.taken:  # "the magnet drew the nail toward it"
            return self.taken[:1]
        if mention.noun not in (*_NEED_NO_ANTECEDENT, *closed.INDEFINITE_THINGS, "another"):
            raise UnknownWords([mention.noun])
        return [self._add(Thing(mention.noun, plural=mention.plural, role=role))]

    def _thing_of(self, referent: Referent, mention: Mention, role: str, owner: int | None) -> int:
        if referent in self._referents:
            return self._referents.index(referent)
        noun = "" if mention.noun in closed.INDEFINITE_PEOPLE else referent.name.lower() or referent.noun
        return self._add(Thing(noun, mention.modifiers, mention.name, mention.plural, owner, role, referent))

    def _subjects_again(self, word: str, role: str) -> list[int]:
        subjects = list(dict.fromkeys(self.taken))
        mutual = word in closed.RECIPROCALS
        if not subjects[mutual:] or not (mutual or role == "landmark"):
            raise UnknownWords([word])
        return subjects if mutual else subjects[:1]

    def _referent(self, noun: str) -> Referent:
        return Referent(noun, kinds=frozenset(self.vocabulary.nouns.kinds(noun or "person")))

    def _referents_of(self, things: list[int]) -> list[Referent]:
        return [self._referents[thing] for thing in dict.fromkeys(things)]

    def _free(self) -> list[int]:
        return [at for at in range(len(self.things)) if at not in self.taken]

    def _add(self, thing: Thing) -> int:
        if thing.referent is None:
            thing.referent = self._referent(thing.noun)
            thing.referent.role, thing.referent.plural = thing.role, thing.plural
        self.things.append(thing)
        self._referents.append(thing.referent)
        return len(self.things) - 1
