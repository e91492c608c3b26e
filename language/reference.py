"""Which thing a noun phrase refers to."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from .events import Mention
from .reference_matching import Kinds, Referent, canonical, heads, label_of, likeness_of, sameness_of
from .reference_words import FRESH, OTHER, PERSONAL, gender_of

_RECENT = 24
"""How many referents back a pronoun, or a word for a whole kind, can reach."""
_NAMESAKES = 16


R = TypeVar("R", bound=Referent)


class Reading(NamedTuple, Generic[R]):
    referent: R
    confidence: float = 1.0
    new: bool = False


def _agreement(pronoun: str, referent: Referent) -> float:
    if referent.is_a("place", "abstraction") and not referent.is_a("closable"):
        return 0.4
    if pronoun in ("some", "rest", "half"):
        return 1 if referent.plural or referent.is_a("substance", "food") else 0.4
    return 0.4 if referent.plural and pronoun == "it" else 1


class Discourse(Generic[R]):
    """The referents of a text so far. `fit` callbacks say from 0 to 1 how well a referent suits its role."""

    def __init__(self, kinds: Kinds, make: Callable[[str], R]) -> None:
        self._kinds, self._make = kinds, make
        self._named: dict[str, R] = {}
        self._by_head: defaultdict[str, list[R]] = defaultdict(list)
        self._salient: dict[R, None] = {}
        self._groups: list[list[R]] = []
        self._actors: list[R] = []

    def recent(self) -> Iterator[R]:
        """Referents, the most salient first."""
        return islice(reversed(self._salient), _RECENT)

    def note_pieces(self, referent: R) -> None:
        """Let "them" point to a thing that is now in pieces."""
        self._groups.append([referent])

    def overlook(self, referent: R) -> None:
        """Keep pronouns off something that was only said not to exist."""
        self._salient.pop(referent, None)

    def note_actors(self, actors: list[R]) -> None:
        """Record a clause's subjects, to whom "his" and "her" in the rest of it point first."""
        self._actors = [actor for actor in actors if actor.animate] or self._actors

    def note(self, actors: list[R], patients: list[R], others: list[R]) -> None:
        """Record one clause: its patients become the most salient things."""
        for referent in (*others, *actors, *patients):
            self._salient.pop(referent, None)
            self._salient[referent] = None
        self.note_actors(actors)
        groups = (group for group in (actors, patients) if len(group) > 1)
        plurals = ([referent] for referent in (*others, *actors, *patients) if referent.plural)
        self._groups = [*self._groups, *plurals, *groups][-_RECENT:]

    def resolve(
        self,
        mention: Mention,
        fit: Callable[[R], float] = lambda _: 1,
        taken: Collection[R] = (),
        fresh: bool = False,
    ) -> list[Reading[R]]:
        """What the mention stands for; nothing for a pronoun with no antecedent. `taken` fill other roles.

        With `fresh`, the sentence makes or fetches the thing, so an indefinite one is new.
        """
        if mention.name:
            return [Reading(self._person(mention.noun, mention.text))]
        if mention.pronoun:
            return self._pronoun(mention, fit, taken)
        owner = next((r.referent for r in self.resolve(mention.owner)), None) if mention.owner else None
        if owner and owner.animate:
            self._salient.setdefault(owner)
        rated = [
            (likeness_of(self._kinds, mention, known, owner), known) for known in self._candidates(mention)
        ]
        rated = [(likeness, known) for likeness, known in rated if likeness and known not in taken]
        if not rated:
            return [Reading(self.introduce(mention, owner), new=True)]
        if OTHER.intersection(mention.modifiers) and mention.determiner == "the" and len(rated) > 1:
            rated = rated[1:]

        def drawn_on(known: R) -> bool:
            """Whether "an egg" or "two eggs" can be taken from it."""
            return (known.plural or known.sole) and (
                mention.determiner in ("a", "an") or mention.quantity.isdigit()
            )

        likeness, known = max(rated, key=lambda pair: pair[0] * (1 + fit(pair[1]) + drawn_on(pair[1])))
        sameness = sameness_of(mention, known, len(rated), fresh)
        if not sameness:
            another = self.introduce(mention, owner)
            plain = (
                mention.determiner in ("a", "an", "", "some")
                and mention.quantity != "more"
                and not (FRESH - {"new"} | OTHER).intersection(mention.modifiers)
            )
            another.namesake = known if plain else None
            return [Reading(another, new=True)]
        alike = [other for rating, other in rated if rating >= 0.9]
        if mention.plural and not known.plural and len(alike) > 1:  # "the mugs", after two single ones
            return [Reading(other, sameness) for other in alike]
        known.modifiers = tuple(dict.fromkeys((*known.modifiers, *mention.modifiers)))[:8]
        known.owner = known.owner or (owner if owner is not known and not (owner and owner.owner) else None)
        return [Reading(known, min(likeness, 1) * sameness)]

    def introduce(self, mention: Mention, owner: Referent | None = None) -> R:
        referent = self._make(mention.noun)
        referent.modifiers = (*mention.modifiers, *label_of(mention))
        referent.plural, referent.owner, referent.gender = mention.plural, owner, gender_of(mention.noun)
        self._salient[referent] = None
        for head in heads(self._kinds, mention.noun):
            self._by_head[head].append(referent)
        return referent

    def known(self, noun: str) -> R | None:
        """The latest referent of exactly this noun."""
        found = reversed(self._by_head.get(heads(self._kinds, noun)[0], [])[-_NAMESAKES:])
        return next(
            (other for other in found if canonical(self._kinds, other.noun) == canonical(self._kinds, noun)),
            None,
        )

    def _person(self, key: str, written: str) -> R:
        if key not in self._named:
            person = self._named[key] = self._make("person")
            person.name, person.gender = written, gender_of(key)
        return self._named[key]

    def _candidates(self, mention: Mention) -> list[R]:
        namesakes = [
            r for head in heads(self._kinds, mention.noun) for r in self._by_head.get(head, [])[-_NAMESAKES:]
        ]
        recent = list(self.recent())
        found = [referent for referent in recent if referent in namesakes] + namesakes[::-1]
        if not found and (mention.determiner == "the" or mention.owner):
            wider = self._kinds.kinds(mention.noun)[1:2]  # "the ice cubes", after "ice"
            found = [
                r
                for r in recent
                if (mention.noun in r.kinds or (r.noun in wider and r.is_a("substance"))) and not r.name
            ]
        return list(dict.fromkeys(found))

    def _pronoun(self, mention: Mention, fit: Callable[[R], float], taken: Collection[R]) -> list[Reading[R]]:
        word = PERSONAL.get(mention.noun, mention.noun)
        if word in ("i", "we", "you"):
            return [Reading(self._person(word, "I" if word == "i" else word))]
        if mention.noun.endswith(("self", "selves")):
            return [Reading(referent) for referent in taken if referent.animate][:1]
        if word in ("he", "she"):
            return [Reading(self._gendered(word, taken))]
        if word in ("someone", "somebody"):
            return [Reading(self._make("person"), new=True)]
        recent = [referent for referent in self.recent() if referent not in taken]
        if word in ("they", "these", "those", "both"):
            groups = [group for group in reversed(self._groups) if not any(r in taken for r in group)]
            people = [referent for referent in recent if referent.is_a("person")][:2]
            things = [referent for referent in recent if not referent.animate][:2]
            groups += [people, things] if mention.noun != "them" else [things, people]
            best = max(filter(None, groups), key=lambda group: min(map(fit, group)), default=[])
            return [Reading(referent, 0.9) for referent in best]
        things = [r for r in recent if not r.is_a("person")]
        if word == "more" and things:
            like = max(things[:8], key=lambda r: (r.is_a("substance", "food") or r.plural) + r.sole)
            return self.resolve(
                Mention(like.noun, mention.text, mention.token, quantity="more"), fit, taken, True
            )
        if word in ("one", "ones", "other", "others", "another") or mention.quantity.isdigit():
            if not things:
                return []
            like = max(things[:4], key=lambda r: fit(r) + 0.2 * (r.plural or bool(r.modifiers)))
            if mention.quantity.isdigit():
                mention = Mention(like.noun, mention.text, mention.token, quantity=mention.quantity)
            else:
                modifiers = (*mention.modifiers, *["other"] * word.startswith("other"))
                mention = Mention(like.noun, mention.text, mention.token, modifiers, mention.determiner)
            return self.resolve(mention, fit, taken)
        if word not in ("it", "this", "that", "some", "all", "rest", "half", "none") or not things:
            return []
        rated = [(fit(r) * 0.85**rank * _agreement(word, r), r) for rank, r in enumerate(things[:8])]
        rated.sort(key=lambda pair: -pair[0])
        close = len(rated) > 1 and rated[1][0] > 0.8 * rated[0][0]
        return [Reading(rated[0][1], 0.85 if close else 1.0 if rated[0][0] > 0.3 else 0.5)]

    def _gendered(self, gender: str, taken: Collection[R]) -> R:
        people = [r for r in (*self._actors, *self.recent()) if r.animate and r not in taken]
        people = [
            r
            for r in people
            if r.gender in ("", gender) and not r.plural and r.name.lower() not in ("i", "we", "you")
        ]
        if not people:
            person = self._person(gender, gender)
            person.gender = gender
            return person
        person = max(people, key=lambda r: r.is_a("person") + (r.gender == gender))
        person.gender = gender
        return person
