"""From a description of what an action does to claims about the action's roles."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import takewhile

from ..core.records import Claim
from ..language.inflection import singular
from ..language.phrases import Action
from ..language.states import State, grammar, read_states
from ..language.states.word_list import match_at, noun_states
from ..language.word_classes import PORTIONS
from .words import CuratedWords

MAX_DESCRIPTION_CHARACTERS = 10_000

_THE_PATIENT = frozenset(("", "it", "they", "them", "object", "thing", "item", "something", "everything"))
_PORTIONS = PORTIONS | {"all"}
_PARTS = frozenset(
    "skin peel rind shell lid cap cork top surface edge end side yolk flesh page fabric".split()
)
_SHARED_BY_PARTS = frozenset(
    """attachment openness integrity pieces color texture shape cleanliness wetness solidity
    mixture doneness temperature burning occlusion""".split()
)
"""A broken leg makes a broken chair, but a lifted lid does not lift the box."""
_OF_PEOPLE = frozenset(("wetness", "cleanliness", "temperature", "consciousness", "location", "height"))


def description_claims(base: Claim, action: Action, words: CuratedWords) -> list[Claim]:
    """The typed claims in `base.text`; if there are none, `base` itself, which is untyped."""
    return state_claims(base, read_states(base.text), action, words) or [base]


def state_claims(base: Claim, states: Iterable[State], action: Action, words: CuratedWords) -> list[Claim]:
    """A claim for each state whose owner is one of the action's roles."""
    claims = []
    for state in (each for said in states for each in _with_what_it_shows(said, action, words)):
        if role := role_of(state, action, words):
            # Of "close", "not open" is the effect itself; of "drop", "not broken" only denies one.
            opposite = state.opposite() if state.negated else None
            if opposite and opposite[:2] in named_by(action.verb):
                state = opposite
            claims.append(
                base._replace(
                    role=role,
                    attribute=state.attribute,
                    value=state.value,
                    place=_place(state.place, action),
                    detail=state.detail,
                    full=state.full and not state.negated,
                    stance="denies" if state.negated else "asserts",
                )
            )
    return list(dict.fromkeys(claims))


def _with_what_it_shows(state: State, action: Action, words: CuratedWords) -> list[State]:
    """Where the peel is gone the patient is bare, and where the dirt is gone it is clean."""
    head = (_lemmas(state.owner) or [""])[-1]
    if state.negated or state.value not in ("absent", "detached") or is_named(action.nouns[0], head):
        return [state]
    if head in grammar.COVERINGS:
        return [state, State("occlusion", "uncovered")]
    is_dirt = words.is_a(head, "dirt") and all(named.attribute != "shape" for named in noun_states(head))
    return [State("cleanliness", "clean")] if is_dirt else [state]


def named_by(verb: str) -> set[tuple[str, ...]]:
    """The states that the verb itself names, as attribute and value."""
    match = match_at(verb.split(), 0)
    return {state[:2] for state in match.states} if match and match.length == len(verb.split()) else set()


def role_of(state: State, action: Action, words: CuratedWords) -> str | None:
    """Whose state it is; None if its owner plays no role in the action."""
    tokens = _lemmas(state.owner)
    head = [*takewhile(lambda token: token not in grammar.PREPOSITIONS, tokens)][-1:] or [""]
    noun = action.nouns[0]
    if " ".join(tokens) in _THE_PATIENT or is_named(noun, head[0]):
        return "patient"
    if role := next((role for role, filler in action.roles.items() if is_named(filler, head[0])), None):
        return role
    if head[0] in grammar.PEOPLE or head[0] == "hand":
        return (
            "agent"
            if state.attribute in _OF_PEOPLE
            and (head[0] != "hand" or state.attribute not in ("location", "height"))
            else None
        )
    mentioned = bool(noun) and noun.rpartition(" ")[2] in tokens
    if (head[0] in _PORTIONS and (mentioned or len(tokens) == 1)) or (noun and words.is_a(noun, head[0])):
        return "patient"
    is_part = (mentioned and not words.is_noun(" ".join(tokens[-2:]))) or (
        len(tokens) == 1 and head[0] in _PARTS
    )
    if is_part and "content" not in tokens and not words.is_a(head[0], "container"):
        return "patient" if state.attribute in _SHARED_BY_PARTS else None
    if "instrument" not in action.roles and words.is_a(head[0], "tool") and state.attribute != "location":
        return "instrument"
    return None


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


def _lemmas(owner: str) -> list[str]:
    return [singular(token.removesuffix("'s")) for token in owner.split()]


def _place(place: str, action: Action) -> str:
    head = (_lemmas(place) or [""])[-1]
    if head in grammar.PEOPLE or head in ("hand", "arm"):
        return "agent"
    role = next((role for role, filler in action.roles.items() if is_named(filler, head)), None)
    return role or ("" if head in _THE_PATIENT or is_named(action.nouns[0], head) else singular(place))
