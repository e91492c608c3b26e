"""The entities of a whole text, from its words alone."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Protocol

from ..events import Event, Mention
from ..lexicon import Words
from .discourse import Discourse
from .ellipsis import spelled_out
from .referent import Nouns, Referent


class _Words(Nouns, Words, Protocol): ...


def entities_of(
    events: Iterable[Event], words: _Words, given: Iterable[Referent] = ()
) -> dict[Mention, list[Referent]]:
    """What each mention of the events stands for: nothing if it is a pronoun with no antecedent.

    `given` are the entities of a text that this one is about, as a hypothesis is about its premise.
    """
    given = list(given)
    discourse = Discourse(words, lambda noun: Referent(noun, kinds=frozenset(words.kinds(noun))), given)
    found: dict[Mention, list[Referent]] = {}

    def resolve(mentions: Iterable[Mention], role: str, taken: Collection[Referent] = ()) -> list[Referent]:
        referents = []
        for mention in mentions:
            if mention not in found:
                meant = spelled_out(mention, discourse, words, {})
                own = found[mention] = [r.referent for r in discourse.resolve(meant, taken=taken, role=role)]
                if mention.owner and own and own[0].owner:  # resolved along with its thing
                    found[mention.owner] = [own[0].owner]
                resolve(filter(None, [mention.owner]), "owner", own)
                inner = (each for phrase in mention.phrases for each in phrase.mentions)
                resolve(filter(None, [mention.of, *inner]), "landmark", own)
            referents += found[mention]
        return referents

    for event in _as_told(events):
        discourse.note_actors(actors := resolve(event.agents, "subject"))
        obliques = [mention for phrase in event.phrases for mention in phrase.mentions]
        # Named things come first, so that a pronoun cannot be one of them.
        patients = resolve((each for each in event.patients if not each.pronoun), "object", actors)
        named = resolve((each for each in obliques if not each.pronoun), "landmark", actors + patients)
        patients = resolve(event.patients, "object", actors + named + patients)
        discourse.note(actors, patients, resolve(obliques, "landmark", actors + patients))
    _label([*given, *(referent for referents in found.values() for referent in referents)])
    return found


def _as_told(events: Iterable[Event]) -> list[Event]:
    """Events come in the order of time, but a pronoun follows its noun in the order of the words."""
    events = list(events)
    sentences = {doc: at for at, doc in enumerate(dict.fromkeys(id(event.token.doc) for event in events))}
    return sorted(events, key=lambda event: (sentences[id(event.token.doc)], event.token.i))


def _label(referents: list[Referent]) -> None:
    """ "Cup", then "cup 2"."""
    seen: Counter[str] = Counter()
    for referent in dict.fromkeys(referents):
        seen[name := referent.name or referent.noun] += 1
        referent.label = referent.label or (name if seen[name] == 1 else f"{name} {seen[name]}")
