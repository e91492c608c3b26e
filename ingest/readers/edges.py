"""Edges in ConceptNet's relations, whether they come in its dump or in KGTK."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any

from ...core.records import Claim, Relation
from ...kb.lexicon import ABSTRACT, CURATED_ABOVE
from ...language.lexicon.inflection import singular
from ...language.phrases import Action
from ...language.states import State, read_states, states_of
from ...language.states.tokens import DETERMINERS
from ..descriptions import OF_PEOPLE, is_named, state_claims
from ..reading import Reading
from ..things.relations import THING_RELATIONS, ThingEdges
from ..things.screening import DOUBTFUL
from ..things.terms import Term
from ..words import CuratedWords

RELATIONS = frozenset(f"/r/{name}" for name in ("Causes", "HasPrerequisite", "UsedFor", *THING_RELATIONS))
OTHER_RELATION = "not an English relation about things or what actions do"

MAX_TERM_CHARACTERS = 500
_SEVERAL_PEOPLE = 0.65
"""The confidence of an edge of weight 2."""
_MINED_WEIGHT = 0.5
"""ConceptNet gives this to what it took from Wikipedia's boxes, mostly about named works."""


@lru_cache(1 << 16)
def term_of(uri: str) -> Term:
    """An English node, such as /c/en/tea/n/wn/food. Any other has no words."""
    if not uri.startswith("/c/en/"):
        return Term("")
    words, *sense = uri[6:].rstrip("/").split("/")
    domain = sense[2] if sense[1:2] == ["wn"] and sense[2:] else ""
    is_other_sense = sense[:1] not in ([], ["n"]) or sense[1:2] == ["wp"]
    return Term(words.replace("_", " ").strip(), "none" if is_other_sense else domain)


def carried_claims(reading: Reading, info: Mapping[str, Any]) -> list[Claim]:
    """The claims in an edge that Ensue exported, as they are."""
    from ...kb.exports.dump_claims import decode_claims

    return reading.kept(decode_claims(info) or [])


class Edges:
    """An edge about an action gives its claims at once. Those about things wait for the end of the file."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading

    @cached_property
    def things(self) -> ThingEdges:
        return ThingEdges(self._reading)

    def claims(self, relation: str, start: Term, end: Term, weight: float, base: Claim) -> list[Claim]:
        """`base` gives the contributor and the licence."""
        reading, name = self._reading, relation.removeprefix("/r/")
        if not start.words or not end.words:
            return reading.skip(OTHER_RELATION)
        if not weight > 0:
            return reading.skip("the weight is not positive")
        if max(len(start.words), len(end.words)) > MAX_TERM_CHARACTERS:
            return reading.skip(f"a term is over {MAX_TERM_CHARACTERS} characters")
        if name in THING_RELATIONS and weight <= _MINED_WEIGHT:
            return reading.skip(f"the weight of an edge about a thing is {_MINED_WEIGHT} or less")
        action = None if name in THING_RELATIONS else _action(start.words, name, reading.words)
        if action is None and name not in ("Causes", "HasPrerequisite"):
            self.things.add(name, start, end, base._replace(confidence=round(min(0.7 + weight / 20, 0.8), 2)))
            return []
        base = base._replace(
            relation="requires" if name == "HasPrerequisite" else "causes",
            confidence=round(min(0.45 + weight / 10, 0.8), 2),
            text=end.words,
        )
        claims = self._action_claims(base, action, start, name) if action else self._thing_claims(base, start)
        return reading.kept(claims) if claims else reading.skip("it is not about a physical action or thing")

    def waiting_claims(self) -> Iterator[Claim]:
        """An export of Ensue's own has none, and then needs no words."""
        return self.things.claims() if "things" in vars(self) else iter(())

    def _action_claims(self, base: Claim, action: Action, start: Term, relation: str) -> list[Claim]:
        words, verb, patient = self._reading.words, action.verb, action.nouns[0]
        # What holds for "go to school" must not be said of "go".
        base = base._replace(verb=verb, noun=patient or " ".join(start.words.split()[verb.count(" ") + 1 :]))
        if patient and self.things.nouns.is_abstract(patient):
            return []
        if relation != "UsedFor" and (
            typed := state_claims(base, _states(base.text, patient, base.relation, words), action, words)
        ):
            return [self._credited(claim) for claim in typed]
        if not (self.things.is_physical_verb(verb) and self._names_a_thing(base.text)):
            return []
        return [_untyped(base, is_definite=self.things.nouns.is_object(patient))]

    def _credited(self, claim: Claim) -> Claim:
        """One person's statement gives way to the rules. In "a shower causes getting clean", who does?"""
        senses = self._reading.words.sense_effects.get(claim.verb, {}).values()
        may_be_agents = claim.attribute in OF_PEOPLE and not any(
            is_named(claim.noun, singular(word)) for word in claim.text.split()
        )
        is_unclear = may_be_agents and all(effect[:2] != claim[3:5] for sense in senses for effect in sense)
        ceiling = DOUBTFUL if is_unclear and claim.role == "patient" else CURATED_ABOVE
        return claim._replace(confidence=min(claim.confidence, ceiling))

    def _thing_claims(self, base: Claim, start: Term) -> list[Claim]:
        noun = self.things.nouns.named(start)
        if not noun or noun.standing == "new" or "person" in noun.domains:
            return []
        is_mental = self._reading.words.is_a(singular(base.text.rpartition(" ")[2]), ABSTRACT)
        return [] if is_mental else [_untyped(base._replace(noun=noun.name), self._names_a_thing(base.text))]

    def _names_a_thing(self, text: str) -> bool:
        return self.things.nouns.is_object(text.rpartition(" ")[2])


def _untyped(claim: Claim, is_definite: bool) -> Claim:
    """Nothing checks such words, so they are likely only if they name things and several people gave them."""
    return (
        claim if is_definite and claim.confidence >= _SEVERAL_PEOPLE else claim._replace(confidence=DOUBTFUL)
    )


def _action(start: str, relation: str, words: CuratedWords) -> Action | None:
    """None if the start is a thing: "fire causes smoke", "a cutting board is used for cutting"."""
    first, _, rest = start.partition(" ")
    if relation == "HasPrerequisite":
        is_action = not words.known_noun(start) or _is_action(start, words)
    elif words.known_noun(start):
        is_action = (
            relation == "Causes" and first.endswith("ing") and not rest and bool(words.known_verb(first))
        )
    elif relation == "Causes":
        is_action = _is_action(start, words) or bool(
            rest and not words.known_noun(first) and not words.states.match_at([first], 0)
        )
    else:
        is_action = first.endswith("ing") and not rest and _is_action(start, words)
    return words.action(start) if is_action else None


def _is_action(term: str, words: CuratedWords) -> bool:
    first = term.partition(" ")[0]
    return bool(words.known_verb(first)) or (
        first.endswith("ing") and words.verb(first) != first and not words.is_noun(first)
    )


def _states(end: str, noun: str, relation: Relation, words: CuratedWords) -> list[State]:
    """Terms have no articles and often no subject, so a state needs a sign of whose it is."""
    tokens = end.split()
    if not _has_state_word(tokens, words):
        return []
    rest = [token for token in tokens if token != "it" and not is_named(noun, singular(token))]
    content = [token for token in rest if token not in DETERMINERS and not words.states.is_auxiliary(token)]
    if rest != tokens and content:  # "clean car", "wash it"
        match = words.states.match_at(content, 0)
        if match and match.length == len(content):
            return [
                state
                for state in match.states
                if relation == "causes" or state.attribute not in ("size", "weight")
            ]
    elif (
        noun
        and relation == "causes"
        and content
        and (content[0] in ("in", "into") or _is_adjective(content, words))
    ):
        return list(states_of(" ".join(content), words))
    return [state for state in read_states(end, words) if state.owner]


def _has_state_word(tokens: list[str], words: CuratedWords) -> bool:
    return any(
        token in ("in", "into", "on") or words.states.match_at(tokens, at) for at, token in enumerate(tokens)
    )


def _is_adjective(tokens: list[str], words: CuratedWords) -> bool:
    match = words.states.match_at(tokens, 0)
    if not match or match.length != len(tokens):
        return False
    return words.states.is_adjective(tokens[0]) or not match.is_verb or tokens[0].endswith(("ed", "en"))
