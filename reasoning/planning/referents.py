"""Which of the scene's things a goal's noun phrases stand for."""

from collections.abc import Sequence

from ...language.events import Mention
from ...language.prepositions import PLACEMENTS, PREPOSITION_ROLES
from ..story.interpretation.adjectives import states_named
from ..world.rules import BEARERS, can_have
from ..world.scene import Scene
from ..world.things import Thing
from .clauses import EXCEPTIONS
from .goal import NotUnderstoodError, UnreachableError
from .situation import SPEAKERS, Situation

_ALL = ("they", "them", "both", "all", "each")
NOTHING = ("nothing", "anything")


class Referents:
    def __init__(self, scene: Scene, situation: Situation) -> None:
        self._scene, self._situation = scene, situation
        self._recent: list[list[Thing]] = []
        self._subjects: dict[Thing, None] = {}
        self._found: dict[Mention, list[Thing]] = {}

    def remember(self, places: list[Mention], subjects: list[Thing]) -> None:
        """What a clause was about, for the pronouns of later ones."""
        self._recent += [*map(self.named_by, places), subjects]
        self._subjects.update(dict.fromkeys(subjects))

    def of(self, mention: Mention, besides: Sequence[Thing] = (), attribute: str = "") -> list[Thing]:
        """At least one thing. `attribute` is what the clause is about."""
        if mention not in self._found:
            phrases = (phrase for phrase in mention.phrases if phrase.preposition in EXCEPTIONS)
            left_out = [thing for phrase in phrases for each in phrase.mentions for thing in self.of(each)]
            found = [thing for thing in self._of(mention, besides, attribute) if thing not in left_out]
            if not found:
                raise NotUnderstoodError(f"it is not clear what '{mention.text}' stands for")
            self._found[mention] = found
        return self._found[mention]

    def named_by(self, mention: Mention) -> list[Thing]:
        """The things that fit a noun phrase best, if any."""
        if mention in self._found:
            return self._found[mention]
        if mention.noun in SPEAKERS:
            return [self._situation.agent]
        fits = {thing: fit for thing in self._situation.things if (fit := self._fit(thing, mention))}
        if every := _is_every(mention):  # the whole lot takes in its portions
            fits = {thing: fit[:2] for thing, fit in fits.items() if " of " not in thing.label} or fits
        best = max(fits.values(), default=None)
        found = [thing for thing, fit in fits.items() if fit == best]
        return found if every or mention.determiner == "the" else found[:1]

    def _of(self, mention: Mention, besides: Sequence[Thing], attribute: str) -> list[Thing]:
        if mention.noun in ("he", "she", "him", "her"):
            people = [t for things in self._recent for t in things if t.is_a("person") and t not in besides]
            return people[-1:] or [self._situation.agent]
        if mention.noun in ("everything", *NOTHING):
            places = self._places(mention)
            if places:
                return [thing for place in places for thing in place.contents if not thing.animate]
            return [t for t in self._situation.things if attribute in BEARERS and can_have(t, attribute)]
        if (mention.pronoun or mention.noun in _ALL) and mention.noun not in SPEAKERS:
            return [] if mention.modifiers else self._latest(mention, besides, attribute)
        if things := self.named_by(mention) or self._shut_by(mention):
            return self._counted(mention, things)
        head = mention.noun.rpartition(" ")[2]
        if not any(thing.is_a(head) for thing in self._situation.things):
            if {head, mention.token.lower_} & self._situation.words:
                raise NotUnderstoodError(f"it is not clear what the scene says of the {mention.noun}")
            if not self._scene.rules.lexicon.is_a(mention.noun, "thing"):
                raise NotUnderstoodError(
                    f"'{mention.noun}' is not in the scene, nor a thing that Ensue knows"
                )
        where = (f"{p.preposition} {p.mentions[0].text}" for p in mention.phrases)
        raise UnreachableError(" ".join(["the scene has no", *mention.modifiers, mention.noun, *where]))

    def _latest(self, mention: Mention, besides: Sequence[Thing], attribute: str) -> list[Thing]:
        """A pronoun stands for the latest things that can have the attribute."""
        for things in reversed(self._recent):
            if found := [thing for thing in things if thing not in besides and can_have(thing, attribute)]:
                several = mention.noun in _ALL and len(found) == 1 and not found[0].plural
                return [thing for thing in self._subjects if thing not in besides] if several else found
        return []

    def _shut_by(self, mention: Mention) -> list[Thing]:
        """A door or lid that the scene does not name stands for what it shuts."""
        *words, head = mention.noun.split()
        if not self._scene.rules.thing(head).is_a("lid", "opening"):
            return []
        words += (whole.noun for whole in (mention.owner, mention.of) if whole)
        named = [thing for thing in self._situation.things if thing.is_a(*words)]
        recent = [thing for things in reversed(self._recent) for thing in things]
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

    def _fit(self, thing: Thing, mention: Mention) -> tuple[int, ...]:
        """Higher is better. Empty if the thing is of another kind, or is described otherwise."""
        *compound, head = mention.noun.split()
        named = thing.name.lower() == mention.noun
        if not (
            named
            or thing.is_a(head, mention.noun)
            or any(k.endswith(f" {head}") for k in (thing.noun, *thing.kinds))
        ):
            return ()
        owners = (each.name.lower() or each.noun for each in (thing.owner, thing.whole) if each)
        own = {*thing.modifiers, *thing.noun.split()[:-1], *owners, *filter(None, [thing.color])}
        words = {*mention.modifiers, *compound}
        states = {word: states_named(self._scene, word, thing) for word in words | own}
        lasting = {word for word, named in states.items() if not named and not word.startswith("of ")}
        same_kind = thing.noun.rpartition(" ")[2] == head
        if same_kind and (words & lasting) - own and (thing.plural or (own & lasting) - words):
            return ()
        places = self._places(mention)
        placed = sum(map(thing.within, places))
        if places and not placed and thing.support:
            return ()
        words.update(word for whole in (mention.owner, mention.of) if whole for word in whole.noun.split())
        own.update(w for w in states for state in states[w] if thing.value(state.attribute) == state.value)
        own.update(word for each in thing.contents if mention.of for word in each.noun.split())
        return len(words & own) + placed, not thing.gone, same_kind, own <= words, bool(thing.support)


def _is_every(mention: Mention) -> bool:
    return (
        mention.plural or mention.quantity == "all" or mention.determiner in ("every", "each", "all", "both")
    )
