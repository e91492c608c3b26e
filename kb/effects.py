"""What an action does and needs: its own facts, else those of its sense, else those of its neighbours."""

from contextlib import suppress
from dataclasses import dataclass, field

from ..core.errors import InputError, ModelError
from ..core.records import Fact
from ..core.vocabulary import ROLES
from ..language.phrases import MAX_ACTION_CHARACTERS, Action
from ..language.questions import asked_action
from ..language.wording import describe_state
from .action_facts import ActionFacts, Basis, action_facts
from .actions import meant_verb, read_action
from .aggregation import passes_vote
from .fact_words import Quote, quote_of
from .knowledge import Knowledge
from .lexicon import Lexicon
from .rules import Outcome, Reason, judge, participants_of
from .rules.notation import CONTENTS
from .unknown_words import UnknownWord, is_guess, unknown_words

EVIDENCE = 10
MAX_EVIDENCE = 1_000

_CACHED_QUOTES = 1 << 15


@dataclass(frozen=True)
class Effect:
    """An effect or a requirement. The fields are those of `Fact`."""

    role: str
    attribute: str
    value: str
    probability: float
    text: str
    sources: list[str]
    place: str
    when: str
    detail: str
    full: bool
    hard: bool
    support: int
    against: int
    voters: int
    evidence: list[Quote]
    claims: int = 0
    """How many there are, of which `evidence` may quote only some."""
    rule: str = ""
    """The rule that made or changed it, if any."""
    because: list[str] = field(default_factory=list)
    """What that rule found of the things."""


@dataclass(frozen=True)
class Effects:
    basis: Basis
    verb: str = ""
    noun: str = ""
    physical: bool | None = None
    """False for an action known to change nothing physical; None if that is not known."""
    roles: dict[str, str] = field(default_factory=dict)
    """The action's roles, each with the noun that fills it, if any."""
    effects: list[Effect] = field(default_factory=list)
    requires: list[Effect] = field(default_factory=list)
    untyped: list[str] = field(default_factory=list)
    """Effects that contributors described and that fit no attribute."""
    inferred_from: list[str] = field(default_factory=list)
    happens: bool = True
    """False if the text denies the action, or only wishes or plans it."""
    unknown_words: list[UnknownWord] = field(default_factory=list)
    guess: bool = False
    """There is an answer, but it rests on a word that the store lacks or on a doubtful reading."""
    feasibility: float | None = None
    """The probability that it can be done; None if nothing is known of the things."""
    obstacle: str = ""
    """Why it cannot be done, if `feasibility` is below 0.5."""
    rule: str = ""
    because: list[str] = field(default_factory=list)
    """The rule behind the obstacle, and what it found of the things."""
    remarks: list[str] = field(default_factory=list)
    """What was guessed about things that the store lacks."""


def effects(kb: Knowledge, action: str, vote: bool = False, quotes: int = EVIDENCE) -> Effects:
    """What an action does and what it needs, likeliest first.

    With `vote`, keep only what most contributors, and at least two, agree on. Each fact quotes up to
    `quotes` of its claims.
    """
    if not 0 <= quotes <= MAX_EVIDENCE:
        raise InputError(f"quotes must be from 0 to {MAX_EVIDENCE:,}")
    with kb.store.snapshot():
        lexicon = kb.lexicon
        text = asked_action(action) if len(action) <= MAX_ACTION_CHARACTERS else action
        read, found = _look_up(kb, lexicon, text)
        unknown = unknown_words(kb, text, read)
        if read is None:
            return Effects("unknown", unknown_words=unknown)
        noun = _patient(lexicon, read)
        verb = meant_verb(read, noun, lexicon) if found.basis == "inferred" and read.happens else read.verb
        if verb != read.verb:
            found = action_facts(kb, verb, noun)._replace(basis="inferred")
        things = participants_of(lexicon, read, noun)
        outcome = judge(kb, verb, things, read.preposition, found.facts)
        facts = sorted(outcome.facts, key=lambda fact: -fact.probability)
        if vote:
            facts = [fact for fact in facts if passes_vote(fact.support, fact.voters)]
        fillers = {**{role: thing.noun for role, thing in things.items()}, "patient": noun, **read.roles}
        named = {role for fact in outcome.facts for role in (fact.role, fact.place)}
        listed: dict[str, list[Effect]] = {"causes": [], "requires": []}
        typed = [fact for fact in facts if fact.attribute and fact.relation in listed]
        for fact, quoted in zip(typed, _quotes(kb, typed, quotes), strict=True):
            listed[fact.relation].append(_effect(fact, outcome, fillers, quoted))
        return Effects(
            "inferred" if found.basis == "stated" and not read.exact else found.basis,
            read.verb,
            noun,
            found.physical,
            {role: fillers.get(role, "") for role in (*ROLES, CONTENTS) if role in named},
            listed["causes"],
            listed["requires"],
            [fact.text for fact in facts if fact.relation == "causes" and not fact.attribute],
            list(found.inferred_from),
            read.happens,
            unknown,
            found.basis != "unknown" and is_guess(kb, text, read, unknown),
            outcome.feasibility,
            outcome.obstacle,
            *_explained(outcome.obstacle_reason),
            [each.remark for each in (*things.values(), outcome) if each.remark],
        )


def _look_up(kb: Knowledge, lexicon: Lexicon, text: str) -> tuple[Action | None, ActionFacts]:
    """The store answers where it can; the embeddings are asked only about words that it lacks."""
    read = read_action(text, lexicon)
    noun = _patient(lexicon, read) if read else ""
    found = action_facts(kb, read.verb, noun) if read else ActionFacts("unknown")
    if read is None or found.basis == "unknown":
        from .embeddings.words.neighbours import neighbour_facts

        read, found = neighbour_facts(kb, text) or (read, found)
    elif not lexicon.is_described(read.verb):
        from .embeddings.words.neighbours import with_neighbours

        with suppress(ModelError):
            found = with_neighbours(kb, read.verb, noun, found)
    elif noun and not any(map(lexicon.is_described_noun, lexicon.kinds(noun))):
        from .embeddings.words.neighbours import noun_neighbour_facts

        with suppress(ModelError):  # the verb's general sense is still an answer
            found = noun_neighbour_facts(kb, read.verb, noun) or found
    if read and not read.happens and found.basis != "unknown":
        return read, ActionFacts("inferred", physical=False)
    return read, found


def _patient(lexicon: Lexicon, action: Action) -> str:
    if len(action.nouns) < 2:
        return "".join(action.nouns)
    return max(action.nouns, key=lambda noun: bool(lexicon.sense(action.verb, noun)))


def _quotes(kb: Knowledge, facts: list[Fact], most: int) -> list[list[Quote]]:
    """Many nouns share a sense and so its claims, which are read once."""
    known, samples = kb.derived(_known_quotes), [_sample(fact.evidence, most) for fact in facts]
    found = {number: known.get(number) for sample in samples for number in sample}
    if missing := [number for number, quote in found.items() if quote is None]:
        if len(known) > _CACHED_QUOTES:
            known.clear()
        for number, claim in zip(missing, kb.store.claims_by_id(missing), strict=True):
            found[number] = known[number] = quote_of(claim)
    return [[quote for number in sample if (quote := found[number])] for sample in samples]


def _known_quotes(_: Knowledge) -> dict[int, Quote]:
    return {}


def _explained(reason: Reason | None) -> tuple[str, list[str]]:
    return (reason.rule, list(reason.because)) if reason else ("", [])


def _effect(fact: Fact, outcome: Outcome, fillers: dict[str, str], quotes: list[Quote]) -> Effect:
    rule, because = _explained(outcome.reasons.get(fact[3:7]) if fact.relation == "causes" else None)
    state = fact.detail or describe_state(fact.attribute, fact.value, fillers.get(fact.place) or fact.place)
    return Effect(
        *(fact.role, fact.attribute, fact.value, fact.probability),
        text=fact.text or f"the {fillers.get(fact.role) or fact.role} is {state}",
        sources=list(fact.sources),
        place=fact.place,
        when=fact.when,
        detail=fact.detail,
        full=fact.full,
        hard=fact.hard,
        support=fact.support,
        against=fact.against,
        voters=fact.voters,
        evidence=quotes,
        claims=len(fact.evidence),
        rule=rule,
        because=because,
    )


def _sample(evidence: tuple[int, ...], most: int) -> tuple[int, ...]:
    """Backing claims come first and opposing ones last, so both ends show both sides."""
    last = len(evidence) - most // 2
    return evidence if len(evidence) <= most else evidence[: most - most // 2] + evidence[last:]
