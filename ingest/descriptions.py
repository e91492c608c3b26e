"""From a description of what an action does to claims about the action's roles."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import takewhile

from ..core.records import Claim
from ..language.lexicon.inflection import singular
from ..language.lexicon.numerals import QUANTIFIERS
from ..language.phrases import Action
from ..language.states import State, read_states
from ..language.states.tokens import PREPOSITIONS
from .non_events import NonEvents
from .words import CuratedWords

MAX_DESCRIPTION_CHARACTERS = 10_000

_THE_PATIENT = frozenset(("", "it", "they", "them", "something", "everything"))
_SHARED_BY_PARTS = frozenset(
    """attachment openness integrity pieces color texture shape cleanliness wetness solidity
    mixture doneness temperature burning occlusion""".split()
)
"""A broken leg makes a broken chair, but a lifted lid does not lift the box."""
OF_PEOPLE = frozenset(("wetness", "cleanliness", "temperature", "consciousness", "location", "height"))


def description_claims(base: Claim, action: Action, words: CuratedWords) -> list[Claim]:
    """The typed claims in `base.text`; if there are none, `base` itself, which is untyped.

    "Nothing happens" and "it cannot be done" each give one `no_effect` claim.
    """
    non_event = words.derived(NonEvents).read(base.text, action)
    claims = state_claims(
        base, read_states(non_event.exception if non_event else base.text, words), action, words
    )
    if non_event and all(claim.stance == "denies" for claim in claims):
        return [base._replace(relation="no_effect", value=non_event.value)]
    return claims or [base]


def state_claims(base: Claim, states: Iterable[State], action: Action, words: CuratedWords) -> list[Claim]:
    """A claim for each state whose owner is one of the action's roles."""
    claims = []
    for state in [each for said in states for each in _with_what_it_shows(said, action, words)]:
        if role := role_of(state, action, words):
            # Of "close", "not open" is the effect itself; of "drop", "not broken" only denies one.
            opposite = state.opposite(words.states.attributes) if state.negated else None
            if opposite and opposite[:2] in words.states.named_by(action.verb):
                state = opposite
            attribute, value, negated, _, place, detail, full = state
            said = role, attribute, value, place and _place(place, action, words), base.when, detail
            stance = full and not negated, base.hard, base.general, "denies" if negated else "asserts"
            claims.append(
                Claim._make(base[:3] + said + stance + base[13:])
            )  # four times as quick as `_replace`
    return list(dict.fromkeys(claims)) if len(claims) > 1 else claims


def _with_what_it_shows(state: State, action: Action, words: CuratedWords) -> list[State]:
    """Where the peel is gone the patient is bare, and where the dirt is gone it is clean."""
    if state.negated or state.value not in ("absent", "detached"):
        return [state]
    if is_named(action.nouns[0], head := _head(state.owner)):
        return [state]
    if words.in_class(head, "noun", "covering"):
        return [state, State("occlusion", "uncovered")]
    is_dirt = words.is_a(head, "dirt") and all(
        named.attribute != "shape" for named in words.states.noun_states(head)
    )
    return [State("cleanliness", "clean")] if is_dirt else [state]


def role_of(state: State, action: Action, words: CuratedWords) -> str | None:
    """Whose state it is; None if its owner plays no role in the action."""
    tokens, noun = _lemmas(state.owner), action.nouns[0]
    if state.owner in _THE_PATIENT or (tokens == (noun,) and noun not in PREPOSITIONS):
        return "patient"
    head = [*takewhile(lambda token: token not in PREPOSITIONS, tokens)][-1:] or [""]
    if _stands_for_patient(" ".join(tokens), words) or is_named(noun, head[0]):
        return "patient"
    if role := next((role for role, filler in action.roles.items() if is_named(filler, head[0])), None):
        return role
    if (is_hand := words.in_class(head[0], "noun", "grasp")) or words.states.is_person(head[0]):
        return (
            "agent"
            if state.attribute in OF_PEOPLE and (not is_hand or state.attribute not in ("location", "height"))
            else None
        )
    mentioned = bool(noun) and noun.rpartition(" ")[2] in tokens
    is_portion = head[0] in QUANTIFIERS or words.states.noun_in(head[0], "portion", "collection")
    if (is_portion and (mentioned or len(tokens) == 1)) or (noun and words.is_a(noun, head[0])):
        return "patient"
    is_part = (mentioned and (words.has_part(noun, head[0]) or not words.is_noun(" ".join(tokens[-2:])))) or (
        len(tokens) == 1 and words.states.noun_in(head[0], "part", "covering")
    )
    if is_part and "content" not in tokens and not words.is_a(head[0], "container"):
        return "patient" if state.attribute in _SHARED_BY_PARTS else None
    if "instrument" not in action.roles and words.is_a(head[0], "tool") and state.attribute != "location":
        return "instrument"
    return None


@lru_cache(1 << 12)
def is_named(noun: str, word: str) -> bool:
    """Whether `word` is the noun's head, its end ("ball" for "football") or a slip in typing it."""
    head = noun.rpartition(" ")[2]
    if not head or not word or head == word:
        return bool(head) and head == word
    if len(word) < 4:
        return False
    shortened = head.endswith(word) and len(head) >= len(word) + 3
    return (
        shortened
        or singular(head) == word
        or (head[0] == word[0] and len(head) > 5 and SequenceMatcher(None, head, word).ratio() > 0.82)
    )


def _stands_for_patient(owner: str, words: CuratedWords) -> bool:
    return owner in _THE_PATIENT or words.in_class(owner, "noun", "generic")


@lru_cache(1 << 12)
def _lemmas(owner: str) -> tuple[str, ...]:
    return tuple(singular(token.removesuffix("'s")) for token in owner.split())


def _head(words: str) -> str:
    return "".join(_lemmas(words)[-1:])


def _place(place: str, action: Action, words: CuratedWords) -> str:
    head = _head(place)
    if words.states.is_person(head) or words.in_class(head, "noun", "grasp"):
        return "agent"
    role = next((role for role, filler in action.roles.items() if is_named(filler, head)), None)
    return role or (
        "" if _stands_for_patient(head, words) or is_named(action.nouns[0], head) else singular(place)
    )
