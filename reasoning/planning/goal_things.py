"""Which of the scene's things a goal's noun phrases stand for."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...language.events import Mention
from ...language.lexicon.function_words import PRO_NOUNS
from ...language.lexicon.inflection import singular
from ...language.lexicon.prepositions import PLACEMENTS, PREPOSITION_ROLES
from ...language.reference import Discourse
from ..story.interpretation.adjectives import states_named
from ..world.rules import can_have
from ..world.scene import Scene
from ..world.things import Thing
from .atoms import PLACED
from .goal import NotUnderstoodError, UnreachableError
from .initial_state import SPEAKERS, Situation
from .other_names import rewordings

NOTHING = ("nothing", "anything")
_ALL = ("everything", *NOTHING)
_OWN_NOUN = 0.9
"""From this likeness up, a phrase names a thing by its own noun and not by a wide kind."""


class GoalThings:
    """The resolver says what the words can name. This adds what the scene knows: states, places, numbers."""

    def __init__(self, scene: Scene, situation: Situation, assumes: list[str]) -> None:
        self._scene, self._situation, self._assumes = scene, situation, assumes
        self._discourse = Discourse(scene.rules.lexicon, scene.new, given=situation.things)
        self._discourse.note_actors([situation.agent])
        self._subjects: dict[Thing, None] = {}
        self._found: dict[Mention, list[Thing]] = {}
        self._mentioned: set[Thing] = set()
        self._claimed: set[Thing] = set()
        """What the goal calls by the scene's own words, and so means by no other."""

    def foresee(self, mentions: Iterable[Mention]) -> None:
        for mention in mentions:
            self._claimed.update(self._best(mention, self._discourse.matches(mention)))
            self.foresee(each for phrase in mention.phrases for each in phrase.mentions)

    def assume(self, clause: str) -> None:
        self._assumes.append(f"that {clause}")

    def assume_meant(self, mention: Mention, thing: Thing) -> None:
        self.assume(f"'{mention.text}' means {thing.words}")

    def choose_destination(self, mention: Mention, moved: list[Mention]) -> None:
        """Of several tables, "put it on the table" means one that it is not on."""
        places = self.fitting(mention)
        if len(places) < 2 or _is_every(mention):
            return
        for things in ([thing for each in moved for thing in self.named_by(each)], self._claimed):
            places = [each for each in places if not any(thing.within(each) for thing in things)] or places
        if len(places) == 1 or mention.determiner in ("a", "an"):
            self._found[mention] = places[:1]
            self.assume_meant(mention, places[0])

    def remember(self, places: list[Mention], subjects: list[Thing]) -> None:
        """What a clause was about, for the pronouns of later ones."""
        others = [thing for place in places for thing in self.named_by(place)]
        self._mentioned.update(subjects, others)
        self._subjects.update(dict.fromkeys(subjects))
        # "Them" is all so far, unless this clause has several.
        self._discourse.note([], [*self._subjects], [])
        self._discourse.note([], subjects, others)

    def of(self, mention: Mention, besides: Sequence[Thing] = (), attribute: str = "") -> list[Thing]:
        """At least one thing. `attribute` is what the clause is about."""
        if mention not in self._found:
            phrases = (phrase for phrase in mention.phrases if phrase.preposition == "except")
            left_out = [thing for phrase in phrases for each in phrase.mentions for thing in self.of(each)]
            found = [thing for thing in self._of(mention, besides, attribute) if thing not in left_out]
            if not found:
                raise NotUnderstoodError(f"it is not clear what '{mention.text}' stands for")
            self._found[mention] = found
            named = self._discourse.matches(mention)
            for thing in (
                found
                if not (mention.pronoun or named or mention.noun in _ALL or self._shut_by(mention))
                else ()
            ):
                self.assume_meant(mention, thing)
        return self._found[mention]

    def named_by(self, mention: Mention) -> list[Thing]:
        """The things that fit a noun phrase best, if any."""
        if mention in self._found:
            return self._found[mention]
        found = self.fitting(mention)
        return found if _is_every(mention) or mention.determiner == "the" else found[:1]

    def fitting(self, mention: Mention) -> list[Thing]:
        """All that fit equally well: by the mention's noun, or else by another name for it."""
        if mention.noun in SPEAKERS:
            return [self._situation.agent]
        if (matches := self._discourse.matches(mention)) or mention.pronoun or mention.name:
            return self._best(mention, matches)
        several = replace(mention, noun=singular(mention.noun), plural=True)
        if several.noun != mention.noun and (matches := self._discourse.matches(several)):
            return self._best(several, matches)  # "the glasses" need not be spectacles
        if any(thing.is_a(mention.noun) for thing in self._situation.things):
            return []  # it is there, but described otherwise
        for reworded in rewordings(self._scene.rules, mention, self._situation.things):
            matches = {
                thing: 1.0
                for each in reworded
                for thing in self._discourse.matches(each)
                if thing.noun == each.noun and (thing not in self._claimed or thing.has("stays put"))
            }
            if matches:
                return self._best(mention, matches)
        return []

    def _best(self, mention: Mention, matches: dict[Thing, float]) -> list[Thing]:
        rated = ((thing, matches[thing]) for thing in self._situation.things if thing in matches)
        fits = {
            thing: fit for thing, alike in rated if (fit := self._fit(thing, mention, alike >= _OWN_NOUN))
        }
        if _is_every(mention):  # the whole lot takes in its portions
            fits = {thing: fit[:2] for thing, fit in fits.items() if " of " not in thing.label} or fits
        best = max(fits.values(), default=None)
        return [thing for thing, fit in fits.items() if fit == best]

    def _of(self, mention: Mention, besides: Sequence[Thing], attribute: str) -> list[Thing]:
        if mention.noun in _ALL:
            places = self._places(mention)
            if places:
                return [thing for place in places for thing in place.contents if not thing.animate]
            telling = attribute in self._scene.rules.restricted
            return [thing for thing in self._situation.things if telling and can_have(thing, attribute)]
        if mention.pronoun and mention.noun not in SPEAKERS:
            return self._antecedents(mention, besides, attribute)
        if things := self.named_by(mention) or self._shut_by(mention):
            return self._counted(mention, things)
        if mention.noun in ("slice", "piece") and len(self._subjects) == 1:  # of what the goal has just cut
            return [*self._subjects]
        head = mention.noun.rpartition(" ")[2]
        if not any(thing.is_a(head) for thing in self._situation.things):
            if {head, mention.token.lower_} & self._situation.words:
                raise NotUnderstoodError(f"it is not clear what the scene says of the {mention.noun}")
            if not self._scene.rules.lexicon.is_a(mention.noun, "thing"):
                raise NotUnderstoodError(
                    f"'{mention.noun}' is not in the scene, nor a thing that Ensue knows"
                )
            raise UnreachableError(f"the scene has no {mention.noun}")
        where = (
            f"{p.preposition.removesuffix(' in').removesuffix(' on')} {p.mentions[0].text}"
            for p in mention.phrases
        )
        raise UnreachableError(" ".join(["the scene has no", *mention.modifiers, mention.noun, *where]))

    def _antecedents(self, mention: Mention, besides: Sequence[Thing], attribute: str) -> list[Thing]:
        """What the goal has named and can have the attribute; else the scene's only such thing."""
        able = [t for t in self._situation.things if t not in besides and can_have(t, attribute)]
        if mention.noun in ("he", "she", "him", "her"):
            able = [thing for thing in able if thing.animate]
        elif mention.noun in PRO_NOUNS and not mention.modifiers:  # one of a lot, but which?
            return []
        elif not mention.modifiers:
            able = [thing for thing in able if thing in self._mentioned or not thing.is_a("person")]
            able = [thing for thing in able if thing in self._mentioned or len(able) == 1]
        found = self._discourse.resolve(mention, lambda thing: float(thing in able), besides)
        things = [each.referent for each in found]
        if attribute in PLACED:  # "them" does not take in the shelf that they came from
            things = [thing for thing in things if not thing.has("stays put")] or things
        return things if all(thing in able for thing in things) else []

    def _shut_by(self, mention: Mention) -> list[Thing]:
        """A door or lid that the scene does not name stands for what it shuts."""
        *words, head = mention.noun.split()
        if not self._scene.rules.thing(head).has("shuts its whole"):
            return []
        words += (whole.noun for whole in (mention.owner, mention.of) if whole)
        named = [thing for thing in self._situation.things if thing.is_a(*words)]
        recent = [thing for thing in self._discourse.recent() if thing in self._mentioned]
        return [thing for thing in (named if words else recent) if thing.is_a("closable")][:1]

    def _counted(self, mention: Mention, things: list[Thing]) -> list[Thing]:
        """As many as the mention asks for. Some of a lot become a thing of their own."""
        one = mention.determiner in ("a", "an", "another") and not mention.quantity
        if not (count := int(mention.quantity) if mention.quantity.isdigit() else int(one)):
            if len(things) > 1 and not _is_every(mention):
                names = " or ".join(thing.words for thing in things[:2])
                raise NotUnderstoodError(f"'{mention.text}' may be {names}; say which")
            return things
        chosen = []
        for thing in things:
            size = thing.count or (count + 1 if thing.plural and not thing.noun.endswith("s") else 1)
            chosen.append(thing if size <= count else self._situation.some_of(self._scene, thing, count))
            if (count := count - size) <= 0:
                return chosen
        raise UnreachableError(f"the scene has too few for '{mention.text}'")

    def _places(self, mention: Mention) -> list[Thing]:
        """Where the noun phrase says that its thing is at the start."""
        return [
            thing
            for phrase in mention.phrases
            if phrase.preposition in PLACEMENTS or PREPOSITION_ROLES.get(phrase.preposition) == "source"
            for each in phrase.mentions
            for thing in self.named_by(each)
        ]

    def _fit(self, thing: Thing, mention: Mention, own_noun: bool) -> tuple[int, ...]:
        """Higher is better. Empty if the scene describes or places the thing otherwise."""
        owners = (each.name.lower() or each.noun for each in (thing.owner, thing.whole) if each)
        adjectives = {*thing.modifiers, *filter(None, [thing.color])}
        own = {*adjectives, *thing.noun.split()[:-1], *owners}
        words = {*mention.modifiers, *mention.noun.split()[:-1]}
        states = {word: states_named(self._scene, word, thing) for word in words | own}
        lasting = {word for word, named in states.items() if not named and not word.startswith("of ")}
        one_of_a_lot = thing.plural and not mention.plural
        if (lasting & {*mention.modifiers}) - own and (one_of_a_lot or (adjectives & lasting) - words):
            return ()
        places = self._places(mention)
        placed = sum(map(thing.within, places))
        if places and not placed and thing.support:
            return ()
        words.update(word for whole in (mention.owner, mention.of) if whole for word in whole.noun.split())
        own.update(w for w in states for state in states[w] if thing.value(state.attribute) == state.value)
        words.update(
            each.noun for p in mention.phrases if p.preposition[:5] == "with " for each in p.mentions
        )
        own.update(w for each in thing.contents for w in (each.noun, *each.noun.split()) if w in words)
        return len(words & own) + placed, not thing.gone, own_noun, own <= words, bool(thing.support)


def _is_every(mention: Mention) -> bool:
    return (
        mention.plural or mention.quantity == "all" or mention.determiner in ("every", "each", "all", "both")
    )
