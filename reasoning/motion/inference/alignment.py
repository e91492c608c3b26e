"""What one caption says that another does not, found by aligning their things, acts and phrases."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ....language.events import Event, Mention
from ....language.lexicon.function_words import INDEFINITE_PEOPLE, INDEFINITE_THINGS
from ....language.lexicon.prepositions import SPATIAL_RELATIONS
from ....language.lexicon.wordnet_verbs import verb_senses
from ..composition.notation import Meaning
from ..composition.undefined import is_mental
from ..composition.vocabulary import Vocabulary
from .descriptions import Description, Link, is_absent

_COMMON_SENSES = 2
_VAGUE_AMOUNTS = ("", "some", "no")
_PRONOUNS = ("he", "she", "they", "it", "him", "her", "them")
_CLOSE = ("beside", "near")
_AIMS = ("for", "about", "because of", "before", "after")

Kind = Literal["clash", "rival", "hidden", "quality", "detail", "other"]


class Difference(NamedTuple):
    kind: Kind
    """It cannot be so; it cannot be so of the same thing; no picture could show it; it gives a thing one more
    lasting quality; it adds something else; or its bearing is not known."""
    word: str


class Alignment:
    """Of the `asked` caption with the `said` one. Negation is left to the caller."""

    def __init__(self, said: Description, asked: Description, vocabulary: Vocabulary) -> None:
        self.said, self.asked, self.vocabulary = said, asked, vocabulary
        self.matches = {thing: self._named_by(thing) for thing in asked.things}

    def differences(self) -> list[Difference]:
        asked = self.asked
        found = [Difference("other", word) for word in asked.unread]
        found += [
            Difference("other", each.noun) for each in asked.things if is_absent(each) and not asked.denies
        ]
        kinds = [each for event in asked.statements if event.agents for each in event.patients]
        landmarks = [link.landmark for link in asked.links]
        for thing in asked.things:
            if self.matches[thing] or thing not in (*kinds, *landmarks):
                found += self._of_thing(thing)
        for event in asked.acts:
            found += self._of_act(event)
        for event in asked.statements:
            found += self._of_statement(event)
        for link in asked.links:
            found += self._of_link(link)
        return list(dict.fromkeys(found))

    def _noun(self, thing: Mention) -> Mention:
        """The women in "a group of women"."""
        return thing.of if thing.of and self._in_class(thing.noun, "group") else thing

    def _in_class(self, noun: str, name: str) -> bool:
        return self.vocabulary.in_class(noun, "noun", name)

    def _named_by(self, thing: Mention) -> list[Mention]:
        return [each for each in self.said.things if not is_absent(each) or self.said.denies
                if self._may_name(self._noun(thing), self._noun(each))]  # fmt: skip

    def _may_name(self, wider: Mention, thing: Mention) -> bool:
        vocabulary, noun = self.vocabulary, thing.noun
        if wider.noun == noun or wider.noun in INDEFINITE_THINGS:
            return True
        is_person = (
            noun in INDEFINITE_PEOPLE or self._in_class(noun, "people") or vocabulary.is_a(noun, "person")
        )
        if wider.noun in INDEFINITE_PEOPLE or self._in_class(wider.noun, "anyone"):
            return is_person
        if wider.noun in _PRONOUNS:
            return thing is self.said.things[0]
        nouns = (noun, noun.rpartition(" ")[2])
        return any(vocabulary.may_name(wider.noun, each) for each in nouns)

    def _of_thing(self, thing: Mention) -> Iterator[Difference]:
        own, matches = self._noun(thing), self.matches[thing]
        if not matches:
            narrower = any(self._may_name(self._noun(each), own) for each in self.said.things)
            tie = self._in_class(own.noun.rpartition(" ")[2], "social tie")
            tie &= any(self.vocabulary.is_a(self._noun(each).noun, "person") for each in self.said.things)
            tie &= not any(thing in event.patients for event in self.asked.acts)  # "feeds his son", not a dog
            yield Difference("hidden" if tie else "detail" if narrower else "other", own.noun)
            return
        yield from min((list(self._against(thing, each)) for each in matches), key=len)
        for other in filter(None, (thing.owner, own.of)):
            if not other.pronoun and other.noun not in self.said.words:
                yield Difference("other", other.noun)

    def _against(self, thing: Mention, match: Mention) -> Iterator[Difference]:
        own, its, matches = self._noun(thing), self._noun(match), self.matches[thing]
        for word in own.modifiers:
            yield from self._of_quality(word, its, sole=len(matches) == 1)
        several = its.plural or its is not match or self._in_class(its.noun, "people") or len(matches) > 1
        counts = [
            int(each.quantity) if each.quantity.isdigit() else None if each.plural else 1 for each in matches
        ]
        if own.quantity not in (*_VAGUE_AMOUNTS, its.quantity):
            if not own.quantity.isdigit():
                yield Difference("other", own.quantity)
            elif None in counts or its is not match:
                yield Difference("detail", own.quantity)
            elif int(own.quantity) != sum(filter(None, counts)):
                yield Difference("other", own.quantity)
        elif own.plural and not several:
            yield Difference("other", own.noun)

    def _of_quality(self, word: str, thing: Mention, sole: bool) -> Iterator[Difference]:
        vocabulary, qualities = self.vocabulary, self.vocabulary.defined.qualities
        states = (state for event in self.said.statements if thing in event.agents for state in event.states)
        its = [*thing.modifiers, *thing.noun.split(), *states]
        its += [
            each for kind in vocabulary.kinds(thing.noun) for each in vocabulary.features(kind, "noun", "is")
        ]
        known = [trait for each in its for trait in vocabulary.traits_named(each) or ()]
        asked = vocabulary.traits_named(word)
        if word in its or (asked is not None and set(asked) <= set(known)):
            return
        name = asked[0].name if asked else ""
        rivals = [trait for trait in known if trait.name == name]
        if rivals:
            yield Difference("rival" if sole and word in qualities else "other", word)
        elif word in self.said.words:
            yield Difference("other", word)
        else:
            # A state may follow from what is going on, and an unknown word may mean the same as another.
            lasting = all(each in qualities for each in (word, *thing.modifiers))
            yield Difference("quality" if lasting else "detail", word)

    def _fills(self, asked: list[Mention], said: list[Mention]) -> bool:
        """Things with no counterpart at all are differences of their own."""
        return all(not self.matches[each] or any(m in said for m in self.matches[each]) for each in asked)

    def _of_act(self, event: Event) -> Iterator[Difference]:
        said, vocabulary = self.said, self.vocabulary
        if event.happens and event.patients and self._is_only_a_link(event):
            return
        doers = self.asked.doers(event)
        theirs = [each for each in said.acts if self._fills(doers, said.doers(each))]
        same = [each for each in theirs if self._covers(event, each) and each.mode == event.mode]
        if same := [each for each in same if self._fills(event.patients, each.patients)]:
            yield from self._of_adverbs(event, same)
        elif event.lemma in said.words:
            yield Difference("other", event.lemma)
        elif (
            event.mode != "actual"
            or event.link == "because"
            or vocabulary.in_class(event.lemma, "verb", "inward")
        ):
            yield Difference("hidden", event.lemma)
        elif doers and all(self.matches[each] for each in doers) and self._is_otherwise_posed(event, theirs):
            at_rest = {"sit", "lie", "stand", ""}.issuperset(map(self._pose, (event, *theirs)))
            yield Difference("rival" if at_rest else "clash", event.lemma)
        else:
            yield Difference("other", event.lemma)

    def _is_only_a_link(self, event: Event) -> bool:
        return self.vocabulary.in_class(event.verb, "verb", "caption filler") and bool(
            self.vocabulary.features(event.verb, "verb", "caption link")
        )

    def _covers(self, wider: Event, event: Event) -> bool:
        if wider.lemma == event.lemma:
            return wider.particle in ("", event.particle)
        senses = verb_senses(event.lemma)[:_COMMON_SENSES]
        related = any(wider.lemma in (*sense.synonyms, *sense.wider) for sense in senses)
        return related and not (wider.particle or is_mental(wider.lemma, 1) != is_mental(event.lemma, 1))

    def _is_otherwise_posed(self, event: Event, theirs: list[Event]) -> bool:
        """Nobody sits and runs at once, or does anything but lie or sit while asleep."""
        asked = self._pose(event)
        poses = {self._pose(each) for each in theirs if each.happens}
        if asked == "asleep":
            return bool(poses) and poses.isdisjoint(("asleep", "lie", "sit"))
        if "asleep" in poses:
            return asked in ("stand", "move") and len(poses) == 1
        poses -= {""}
        upright = {"stand", "move"}  # captions often say "standing" of those who walk
        return bool(asked and poses) and asked not in poses and not (asked in upright and poses & upright)

    def _pose(self, event: Event) -> str:
        meaning = self.vocabulary.defined.goes.get(event.lemma, Meaning())
        for trait in meaning.traits:
            if trait.value in ("asleep", "sit", "lie", "stand"):
                return trait.value
            if trait.value in ("walk", "run", "swim") or trait.name in ("jump", "dance", "climb"):
                return "move"
        return ""

    def _of_adverbs(self, event: Event, same: list[Event]) -> Iterator[Difference]:
        said = {word for each in same for word in (*each.adverbs, *each.states, *each.times)}
        for word in (*event.adverbs, *event.states, *event.times):
            if word not in said and word not in self.vocabulary.defined.idle:
                yield from self._of_shelter(word) if self._shelter(word) else [Difference("detail", word)]

    def _shelter(self, word: str) -> str:
        name, value = self.vocabulary.defined.qualities.get(word, ("", ""))
        return value if name == "shelter" and word not in ("in", "out") else ""

    def _of_shelter(self, word: str) -> list[Difference]:
        """For "outside" and "indoors", which the places in a caption settle."""
        if not (asked := self._shelter(word)):
            return []
        shown = self._shelters_shown()
        return [] if shown == {asked} else [Difference("clash" if len(shown) == 1 else "other", word)]

    def _shelters_shown(self) -> set[str]:
        return {*map(self._shelter, self.said.words), *map(self._shelter_at, self.said.links)} - {""}

    def _shelter_at(self, link: Link) -> str:
        vocabulary = self.vocabulary
        sorts = vocabulary.defined.sorts(vocabulary.kinds(link.landmark.noun.rpartition(" ")[2]))
        inside = "indoors" in sorts and SPATIAL_RELATIONS.get(link.preposition) == "in"
        return "out" if "outdoors" in sorts else "in" * inside

    def _of_statement(self, event: Event) -> Iterator[Difference]:
        subjects = [match for each in event.agents for match in self.matches[each]]
        if event.mode != "actual":
            yield Difference("hidden", event.lemma)
        for word in (*event.states, *event.adverbs, *event.times):
            if self._shelter(word):
                yield from self._of_shelter(word)
            elif word in event.states or word not in self.vocabulary.defined.idle:
                found = (list(self._of_quality(word, self._noun(s), len(subjects) == 1)) for s in subjects)
                yield from min(found, key=len, default=[Difference("other", word)])
        for kind in event.patients if event.agents else ():
            if not self.matches[kind]:
                yield from self._of_thing(kind)
            elif not self._fills([kind], subjects):
                yield Difference("other", kind.noun)

    def _of_link(self, link: Link) -> Iterator[Difference]:
        landmark, word = link.landmark, link.preposition
        if self._in_class(landmark.noun, "view"):  # "in this picture"
            return
        if self._shelter(landmark.noun):
            yield from self._of_shelter(landmark.noun)
            return
        if not (matches := self.matches[landmark]):
            vocabulary = self.vocabulary
            unseen = (
                word in _AIMS or vocabulary.is_abstract(landmark.noun) or vocabulary.is_time(landmark.noun)
            )
            shelter, shown = self._shelter_at(link), self._shelters_shown()
            there = word in ("in", "inside", "on", "at") and any(self.matches[each] for each in link.bearers)
            if there and shelter and shown and shelter not in shown:
                yield Difference("rival", landmark.noun)
                return
            found = next(self._of_thing(landmark))
            rivals = any(self._implies(each, link) for each in self.said.links)
            kind = "hidden" if unseen or landmark.name else "detail" if not rivals else found.kind
            yield Difference("hidden" if found.kind == "hidden" else kind, landmark.noun)
            return
        bearers = [match for each in link.bearers for match in self.matches[each]]
        for each in self.said.links:
            borne = not bearers or not set(bearers).isdisjoint(self._bearers(each))
            if each.landmark in matches and borne and self._implies(each, link):
                return
        yield Difference("other", word)

    def _bearers(self, link: Link) -> list[Mention]:
        """Also the things that those are in, on or with: the hat of a man on a bench is on the bench."""
        found = list(link.bearers)
        if not self.vocabulary.is_a(link.landmark.noun, "clothing"):
            found += [b for each in self.said.links if each.landmark in link.bearers for b in each.bearers]
        return found

    def _implies(self, said: Link, asked: Link) -> bool:
        first, second = (SPATIAL_RELATIONS.get(each.preposition, each.preposition) for each in (said, asked))
        vocabulary, noun = self.vocabulary, said.landmark.noun
        if said.preposition == asked.preposition or {first, second} <= {*_CLOSE}:
            return True
        if vocabulary.is_a(noun, "clothing"):
            return {said.preposition, asked.preposition} <= {"in", "with"}
        # One is in a street, on it, or going down it alike.
        settings = vocabulary.words("preposition", "class", "caption setting")
        wide = not {"outdoors", "room", "way"}.isdisjoint(vocabulary.defined.sorts(vocabulary.kinds(noun)))
        return wide and said.preposition in settings and asked.preposition in ("in", "on", "at")
