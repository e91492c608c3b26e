"""The referents of a text so far, and which of them a mention stands for."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable

from ..events import Mention
from ..lexicon.function_words import SUBJECT_FORMS
from .matching import (
    canonical,
    gender_of,
    heads,
    is_additional,
    label_of,
    likeness_of,
    likeness_to_given,
    sameness_of,
)
from .referent import Fit, Nouns, R, Referent, Resolution
from .salience import SPEAKERS, Salience

_NAMESAKES = 16
"""How many of the latest things of one noun are candidates."""
_MAX_MODIFIERS = 8
_ALIKE = 0.9
_SAME_ROLE = 1.05
_ANYONE = ("someone", "somebody", "anyone", "anybody")
_ANYTHING = ("something", "anything")


class Discourse(Salience[R]):
    """`make` gives a new referent of a noun, with its kinds.

    `given` are the things of another text that this one is about, as a hypothesis is about its premise and
    a goal about its scene. A phrase names one of them wherever it can, even if it is indefinite.
    """

    def __init__(self, words: Nouns, make: Callable[[str], R], given: Iterable[R] = ()) -> None:
        super().__init__()
        self._words, self._make = words, make
        self._given = dict.fromkeys(given)
        self._salient.update(dict.fromkeys(sorted(self._given, key=lambda each: each.role != "landmark")))
        self._groups += ([each] for each in self._given if each.plural)
        self._named = {each.name.lower(): each for each in self._given if each.name}
        self._by_head: defaultdict[str, list[R]] = defaultdict(list)

    def resolve(
        self,
        mention: Mention,
        fit: Fit[R] = lambda _: 1,
        taken: Collection[R] = (),
        fresh: bool = False,
        role: str = "",
    ) -> list[Resolution[R]]:
        """What the mention stands for; nothing for a pronoun with no antecedent. `taken` fill other roles.

        With `fresh`, the sentence makes or fetches the thing, so an indefinite one is new.
        """
        if mention.expletive:
            return []
        if mention.name:
            found = [Resolution(self._person(mention.noun, mention.text))]
        elif mention.pronoun:
            found = self._pronoun(mention, fit, taken, role)
        else:
            found = self._described(mention, fit, taken, fresh, role)
        for each in found:
            each.referent.role = each.referent.role or role
        return found

    def matches(
        self, mention: Mention, taken: Collection[R] = (), owner: Referent | None = None, role: str = ""
    ) -> dict[R, float]:
        """Each known thing that the noun phrase can describe, and how well. It changes nothing."""
        rated = {each: likeness_of(self._words, mention, each, owner) for each in self._candidates(mention)}
        for each in self._given:
            likeness = likeness_to_given(self._words, mention, each, owner, role)
            rated[each] = likeness * (_SAME_ROLE if role and each.role == role else 1)
        return {each: likeness for each, likeness in rated.items() if likeness and each not in taken}

    def introduce(self, mention: Mention, owner: Referent | None = None) -> R:
        referent = self._make(mention.noun)
        referent.modifiers = (*mention.modifiers, *label_of(mention))
        referent.plural, referent.owner = mention.plural, owner
        referent.gender = gender_of(self._words, mention.noun)
        self._salient[referent] = None
        for head in heads(self._words, mention.noun):
            self._by_head[head].append(referent)
        return referent

    def known(self, noun: str) -> R | None:
        """The latest referent of exactly this noun."""
        name = canonical(self._words, noun)
        found = reversed(self._by_head.get(heads(self._words, noun)[0], [])[-_NAMESAKES:])
        return next((other for other in found if canonical(self._words, other.noun) == name), None)

    def _described(
        self, mention: Mention, fit: Fit[R], taken: Collection[R], fresh: bool, role: str
    ) -> list[Resolution[R]]:
        owner = next((r.referent for r in self.resolve(mention.owner)), None) if mention.owner else None
        if owner and owner.animate:
            self._salient.setdefault(owner)
        rated = self.matches(mention, taken, owner, role)
        if not rated:
            return [Resolution(self.introduce(mention, owner), new=True)]
        if "other" in mention.modifiers and mention.determiner == "the" and len(rated) > 1:
            del rated[next(iter(rated))]
        counted = mention.determiner in ("a", "an") or mention.quantity.isdigit()
        # "An egg" or "two eggs" are rather taken from a lot.
        known = max(rated, key=lambda r: rated[r] * (1 + fit(r) + (counted and (r.plural or r.sole))))
        sameness = sameness_of(self._words, mention, known, len(rated), fresh, known in self._given)
        if not sameness:
            another = self.introduce(mention, owner)
            said = {*mention.modifiers} - {"new"}
            marked = mention.quantity == "more" or "other" in said or is_additional(self._words, said)
            another.namesake = known if mention.determiner in ("a", "an", "", "some") and not marked else None
            return [Resolution(another, new=True)]
        least = min(_ALIKE, rated[known] / _SAME_ROLE) if known in self._given else _ALIKE
        alike = [other for other, rating in rated.items() if rating >= least]
        if mention.plural and not known.plural and len(alike) > 1:  # "the mugs", after two single ones
            return [Resolution(other, sameness) for other in alike]
        if known not in self._given:
            known.modifiers = tuple(dict.fromkeys((*known.modifiers, *mention.modifiers)))[:_MAX_MODIFIERS]
            known.owner = known.owner or (None if owner is known or (owner and owner.owner) else owner)
        return [Resolution(known, min(rated[known], 1) * sameness)]

    def _candidates(self, mention: Mention) -> list[R]:
        by_head = (self._by_head.get(head, [])[-_NAMESAKES:] for head in heads(self._words, mention.noun))
        namesakes, recent = [each for found in by_head for each in found], list(self.recent())
        found = [referent for referent in recent if referent in namesakes] + namesakes[::-1]
        if not found and (mention.determiner == "the" or mention.owner):
            wider = self._words.kinds(mention.noun)[1:2]  # "the ice cubes", after "ice"
            found = [
                r
                for r in recent
                if (mention.noun in r.kinds or (r.noun in wider and r.is_a("substance"))) and not r.name
            ]
        return found

    def _person(self, key: str, written: str) -> R:
        if key not in self._named:
            person = self._named[key] = self._make("person")
            person.name, person.gender = written, gender_of(self._words, key)
        return self._named[key]

    def _pronoun(self, mention: Mention, fit: Fit[R], taken: Collection[R], role: str) -> list[Resolution[R]]:
        word = SUBJECT_FORMS.get(mention.noun, mention.noun)
        if word in SPEAKERS:
            return [Resolution(self._person(word, "I" if word == "i" else word))]
        if word.endswith(("self", "selves")):
            return [Resolution(referent) for referent in taken if referent.animate][:1]
        if word in ("he", "she"):
            person = self._he_or_she(word, taken) or self._person(word, word)
            person.gender = word
            return [Resolution(person)]
        if word in (*_ANYONE, *_ANYTHING):
            return self._any(word, taken, role)
        if word in ("they", "these", "those", "both"):
            return self._they(mention.noun, fit, taken)
        if word in ("one", "ones", "other", "others", "another", "more") or mention.quantity.isdigit():
            return self._of_a_kind(mention, fit, taken)
        return (
            self._it(word, fit, taken)
            if word in ("it", "this", "that", "some", "all", "rest", "half", "none")
            else []
        )

    def _any(self, word: str, taken: Collection[R], role: str) -> list[Resolution[R]]:
        """A given thing, in the same role if there is one."""
        person = word in _ANYONE
        free = (each for each in self._given if each not in taken and (each.animate or not person))
        if best := max(free, key=lambda each: (each.animate == person, each.role == role), default=None):
            return [Resolution(best)]
        return [Resolution(self._make("person"), new=True)] if word in _ANYONE[:2] else []

    def _of_a_kind(self, mention: Mention, fit: Fit[R], taken: Collection[R]) -> list[Resolution[R]]:
        """ "The red one", "two" and "more" take their noun from an earlier thing."""
        things, word = self._things(taken), mention.noun
        if not things:
            return []
        if word == "more":
            like = max(things, key=lambda r: (r.is_a("substance", "food") or r.plural) + r.sole)
        else:
            like = max(things[:4], key=lambda r: fit(r) + 0.2 * (r.plural or bool(r.modifiers)))
        if word == "more" or mention.quantity.isdigit():
            quantity = "more" if word == "more" else mention.quantity
            meant = Mention(like.noun, mention.text, mention.token, quantity=quantity)
        else:
            modifiers = (*mention.modifiers, *["other"] * word.startswith("other"))
            meant = Mention(like.noun, mention.text, mention.token, modifiers, mention.determiner)
        return self.resolve(meant, fit, taken, fresh=word == "more")
