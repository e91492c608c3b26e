"""How far a finding can be trusted, judged by the way in which the text is told.

A text that goes action by action leaves little out, and is easy to read. An anecdote that sums up a week
skips whole episodes, a general truth is about no one thing, and a long sentence is often misread.
"""

from dataclasses import dataclass, field

from ...language.events import Event, is_present
from ...language.lexicon.wordnet_words import wider_nouns
from ..world.feasibility import NATURE
from ..world.scene import Finding, Scene
from ..world.things import Thing
from .interpretation.entities import INDEFINITE, Filler
from .tuning import Trust

_AROUND = 4
"""How many sentences on each side show how a passage is told."""
_CONCRETE_SHARE, _FEW_ASIDES = 0.6, 2
_MANY_CLAUSES, _MANY_WORDS = 3, 20
_CONDITIONS = ("until", "till", "once", "when", "if", "unless", "while", "before", "after")

Clause = tuple[Event, list[Filler]]
"""With the things that it mentions."""


@dataclass
class _Sentence:
    concrete: int = 0
    """Its clauses that are about tangible things."""
    asides: int = 0
    """Its other clauses: feelings, errands, opinions."""
    general: bool = False
    process: bool = False
    """It is in the present tense, and nobody acts in it."""
    tangled: bool = False
    command: bool = False
    fresh_from: int = 0
    mentioned: set[Thing] = field(default_factory=set)
    by_pronoun: set[Thing] = field(default_factory=set)
    """Those for which it has no noun."""
    named: set[Thing] = field(default_factory=set)
    """The things that it calls "the cup" or "her cup", or that it introduces."""
    qualified: set[Thing] = field(default_factory=set)
    """Those of which it may mean another lot: "a tomato", "the remaining butter", "with lemon"."""
    in_passing: set[Thing] = field(default_factory=set)
    """Those that only a condition or an aim mentions: "until the water is gone"."""


class Reliability:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._sentences: list[_Sentence] = []

    def note(self, clauses: list[Clause]) -> None:
        """Call once for each sentence, in order."""
        told = _Sentence(fresh_from=self._scene.fresh_from)
        central: set[Thing] = set()
        for event, fillers in clauses:
            if event.mode == "actual":
                concrete = event.imperative or any(_is_tangible(each.thing) for each in fillers)
                told.concrete, told.asides = told.concrete + concrete, told.asides + (not concrete)
            told.general |= self._is_general(event)
            told.command |= event.imperative
            told.named.update(each.thing for each in fillers if _is_named(each))
            main = event.governor is None and event.link not in _CONDITIONS
            (central if main else told.in_passing).update(each.thing for each in fillers)
        fillers = [each for _, own in clauses for each in own]
        told.mentioned, told.in_passing = central | told.in_passing, told.in_passing - central
        told.by_pronoun = told.mentioned - {each.thing for each in fillers if not each.mention.pronoun}
        told.qualified = {each.thing for each in fillers if not _is_simply_the(each)}
        nobody = not any(each.is_a("person", "device") or each.name for each in told.mentioned)
        told.process = nobody and any(_is_present(event) for event, _ in clauses)
        told.tangled = len(clauses) > _MANY_CLAUSES or any(
            len(event.token.doc) > _MANY_WORDS for event, _ in clauses[:1]
        )
        self._sentences.append(told)

    def of(self, number: int, finding: Finding) -> float:
        """The share of its chance that a finding in this sentence keeps. Call once the text is read."""
        because, thing = finding.belief.since or number, finding.thing
        cause, need = self._sentences[because - 1], self._sentences[number - 1]
        apart = because < number
        natural = apart and cause.process and need.process and not thing.is_a("artifact", "food")
        guessed = apart and thing in need.by_pronoun and thing not in self._sentences[number - 2].mentioned
        doubts = (
            (cause.general or need.general or natural, Trust.GENERAL_TRUTH),
            (guessed and not thing.animate, Trust.DISTANT_PRONOUN),
            (apart and cause.tangled, Trust.TANGLED_CAUSE),
            (apart and need.tangled, Trust.TANGLED_NEED),
            (apart and cause.command and thing in cause.in_passing, Trust.IN_PASSING),
            (self._may_be_intangible(thing), Trust.INTANGIBLE),
        )
        trust = self._same_lot(because, number, finding) if apart else 1.0
        for applies, share in doubts:
            trust *= share if applies else 1
        if apart and cause.command and need.command and not _is_destroyed(finding):
            trust *= _after_skipped_steps(number - because - 1, finding)
        if self._is_summary(because, number):
            trust *= Trust.PLAIN_IN_SUMMARY if self._is_plain(because, number, finding) else Trust.SUMMARY
        return trust

    def _same_lot(self, because: int, number: int, finding: Finding) -> float:
        """A recipe's ingredients come in several lots, which it seldom tells apart."""
        thing, cause, need = finding.thing, self._sentences[because - 1], self._sentences[number - 1]
        gone = finding.kind == "gone"
        if not (need.command and thing.is_a("food", "substance")) or (gone and thing.sole):
            return 1
        if thing in cause.named and thing in need.qualified:
            return Trust.ANOTHER_LOT
        if gone and (thing.is_a("substance") or thing.plural):
            return Trust.ANOTHER_LOT if number > because + 1 else Trust.MORE_OF_IT
        return 1

    def _near(self, *numbers: int) -> list[_Sentence]:
        around = {at for each in numbers for at in range(max(0, each - 1 - _AROUND), each + _AROUND)}
        return [self._sentences[at] for at in around if at < len(self._sentences)]

    def _is_summary(self, because: int, number: int) -> bool:
        passage = self._near(because, number)
        concrete, asides = sum(each.concrete for each in passage), sum(each.asides for each in passage)
        sums_up = asides > _FEW_ASIDES and concrete < _CONCRETE_SHARE * (concrete + asides)
        return sums_up or sum(each.general for each in passage) > 1

    def _is_plain(self, because: int, number: int, finding: Finding) -> bool:
        """Whether both sentences name the very thing, and no skipped episode could put it right."""
        thing, cause, need = finding.thing, self._sentences[because - 1], self._sentences[number - 1]
        if finding.attribute == NATURE or thing.animate or thing not in cause.named & need.named:
            return False
        next_to = number - because <= 1 and not (cause.asides or need.asides)
        return need.fresh_from <= because and ((finding.kind == "gone" and _is_destroyed(finding)) or next_to)

    def _is_general(self, event: Event) -> bool:
        """As "animals eat seeds" and "the printer is always jamming" are."""
        lexicon = self._scene.rules.lexicon
        if any(lexicon.in_class(word, "adverb", "habitual") for word in event.adverbs):
            return not event.imperative
        subjects = event.agents or (event.patients if event.passive else [])
        kinds = (
            each.determiner in INDEFINITE or (each.plural and not each.determiner)
            for each in subjects
            if not (each.name or each.pronoun or each.owner or each.quantity)
        )
        return _is_present(event) and event.verb not in ("be", "have") and any(kinds)

    def _may_be_intangible(self, thing: Thing) -> bool:
        """An English noun that is not known as a thing: a slip, a text. A new word may well be one."""
        if not thing.kinds or thing.is_a("thing", "phenomenon"):
            return False
        described = self._scene.rules.physics.description(thing, by_nature=True)
        english = thing.is_a("abstraction") or bool(wider_nouns(thing.noun.rpartition(" ")[2]))
        return english and not described.is_a("artifact")


def _is_destroyed(finding: Finding) -> bool:
    """Beyond putting right by a step that goes without saying."""
    belief = finding.belief
    used_up = belief.value == "absent" and not (belief.away or finding.thing.plenty)
    return used_up or (belief.value in ("broken", "many", "failed") and bool(belief.stated))


def _after_skipped_steps(between: int, finding: Finding) -> float:
    """Instructions seldom say to plug it in again. What they fetch from elsewhere may be another one."""
    if between and finding.kind == "misplaced":
        return Trust.ANOTHER_ELSEWHERE
    return Trust.STEPS_BETWEEN[min(between, len(Trust.STEPS_BETWEEN) - 1)]


def _is_present(event: Event) -> bool:
    return not event.imperative and (is_present(event) or event.token.tag_ == "VBP")


def _is_tangible(thing: Thing) -> bool:
    only_a_setting = thing.is_a("place") and not thing.beliefs
    return thing.is_a("thing") and not (only_a_setting or thing.is_a("person", "abstraction"))


def _is_named(filler: Filler) -> bool:
    mention = filler.mention
    return not mention.pronoun and bool(mention.determiner or mention.owner)


def _is_simply_the(filler: Filler) -> bool:
    mention = filler.mention
    definite = mention.determiner == "the" or mention.owner or mention.pronoun
    return bool(definite) and not (mention.modifiers or mention.quantity)
