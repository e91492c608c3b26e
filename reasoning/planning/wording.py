"""Steps and needs in plain words."""

from collections.abc import Iterator, Sequence

from ...language.lexicon.conjugation import third_person
from ...language.lexicon.numerals import CARDINALS, ORDINALS
from ...language.lexicon.prepositions import PREPOSITION_ROLES
from ...language.wording import describe_state
from ..world.rules import Rules
from ..world.things import Thing
from .atoms import DONE, SUPPORTS, Literal
from .initial_state import SPEAKERS, Situation
from .operators import Operator, Way, is_room, placement_of


class Wording:
    def __init__(self, rules: Rules, situation: Situation) -> None:
        self._rules, self._situation = rules, situation
        self.gives_orders = situation.agent.name.lower() in SPEAKERS

    def name(self, thing: Thing) -> str:
        if thing.name:
            return "you" if thing.name.lower() in SPEAKERS else thing.name
        if thing in self._situation.portions:
            return f"the {self._portion(thing)}"
        label, _, number = thing.label.rpartition(" ")
        label, place = (label, int(number)) if number.isdigit() else (thing.label, 1)
        if label.endswith(thing.noun) and (
            thing.plural or self._situation.spellings.get(thing.noun, "").isupper()
        ):
            label = label.removesuffix(thing.noun) + self._situation.spellings.get(thing.noun, thing.noun)
        alike = [each for each in self._situation.things if each.noun == thing.noun and each is not thing]
        alike = [each for each in alike if each not in self._situation.portions]
        label = label.removeprefix("part of ")
        if "'s " in label:
            return label
        if alike and label.startswith(thing.noun):
            own = [word for word in thing.modifiers if not any(word in each.modifiers for each in alike)]
            there = [each for each in alike if not each.gone and not each.is_a("substance")]
            label = " ".join([*(own[:1] or ORDINALS[place - 1 : place] * bool(there and place > 1)), label])
        return f"the {label}"

    def phrases(self, steps: Sequence[Operator]) -> Iterator[tuple[str, str]]:
        """Each step's verb, and the words that follow it."""
        places: dict[Thing | None, tuple[str, Thing | None]] = {
            t: (t.support.value, t.support.place) for t in self._situation.things if t.support
        }
        for step in steps:
            verb, patient = step.way.verb, step.way.patient
            tail = self._tail(step.way, *places.get(patient, ("", None)))
            head, *rest = verb.split()
            split = patient and len(rest) > 1 and rest[0] in PREPOSITION_ROLES and not step.way.destination
            yield (head, " ".join([tail, *rest])) if split else (verb, tail)  # "put the baby to sleep"
            for ((attribute, value, terms), holds), _ in step.effects:
                if holds and (attribute, value) in SUPPORTS:
                    thing, place = terms
                    assert isinstance(thing, Thing) and isinstance(place, Thing)
                    places[thing] = value, place

    def sentences(self, steps: Sequence[Operator], subject: bool = False) -> list[str]:
        """Orders, or what a person of the scene does. With `subject`, an order is told as "You open ..."."""
        agent = self._situation.agent
        found, unnamed = [], list(self._situation.portions)
        for step, (verb, tail) in zip(steps, self.phrases(steps), strict=True):
            for some in [thing for thing in step.way.roles().values() if thing in unnamed]:
                unnamed.remove(some)
                tail = tail.replace(self.name(some), "one " * (not some.plural) + self._portion(some), 1)
            if not self.gives_orders:
                verb = f"{self.name(agent)} {third_person(verb)}"
            elif subject:
                verb = f"{agent.name} {verb}"
            sentence = f"{verb[0].upper()}{verb[1:]} {tail}".rstrip()
            found.append(f"{sentence}{' again' * (f'{sentence}.' in found)}.")
        return found

    def need(self, literal: Literal) -> str:
        """As in "the key to be there"."""
        (attribute, value, terms), holds = literal
        thing, *places = (self.name(term) for term in terms if isinstance(term, Thing))
        special = {"shut": "within reach", "stowed": "taken out", DONE: "dealt with"}
        if state := special.get(attribute) or ("there" * ((value, holds) == ("absent", False))):
            return f"{thing} to be {state}"
        state = describe_state(attribute, value, "\0" * bool(places)).replace("the \0", "".join(places))
        return f"{thing} {'' if holds else 'not '}to be {state}"

    def _portion(self, some: Thing) -> str:
        count = CARDINALS[some.count] if some.count and some.count < len(CARDINALS) else some.count
        return f"{count} {self._situation.spellings.get(some.noun, some.noun)}" if some.plural else some.noun

    def _tail(self, way: Way, lay: str, source: Thing | None) -> str:
        rule = self._rules.rule(way.verb, way.patient.noun if way.patient else "")
        parts = [("", way.patient)]
        if rule.takes and source and source is not way.agent and not source.is_a("place"):
            parts.append(("out of" if lay == "in" and " " not in way.verb else "from", source))
        if way.hosted and way.vessel and way.placement == "on":
            parts.append((placement_of(way.vessel, way.patient), way.vessel))
        poured = (
            way.placement == "in"
            and not way.hosted
            and way.patient
            and rule.needs("patient", "solidity", "liquid")
        )
        word = "into" if poured else way.placement or "to"
        if way.patient is None and way.destination:
            word = "to" if is_room(way.destination) else f"{way.placement}to"
        parts += [(word, way.destination), ("with", way.instrument)]
        own = "yourself" if self.gives_orders else "themselves"
        return " ".join(f"{word} {own if t is way.agent else self.name(t)}".strip() for word, t in parts if t)
