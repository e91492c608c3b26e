"""Whether a plan owes a step that opens the fridge or drawer into which it reaches.

"Put it in the fridge" may be a whole errand that includes the door, or a single motion that does not. The
rest of the plan shows which: one that is written a motion at a time leaves nothing to be understood.
"""

from collections import defaultdict
from collections.abc import Iterator

from ..world.scene import Step
from ..world.things import Thing


class Doors:
    def __init__(self) -> None:
        self._verbs: defaultdict[int, set[str]] = defaultdict(set)
        """Each sentence's actions."""
        self._worked: defaultdict[Thing, dict[int, bool]] = defaultdict(dict)
        """The sentences that open or close each thing, and whether they begin by opening it."""

    def note(self, sentence: int, step: Step) -> None:
        if step.actor:
            self._verbs[sentence].add(step.verb)
        if (door := step.patient) and step.rule.makes("openness"):
            self._worked[door.whole or door].setdefault(sentence, step.rule.makes("openness", "open"))

    def is_included(self, thing: Thing, sentence: int) -> bool:
        """Whether the sentence sees to the door itself: "chill it in the fridge and close the door"."""
        return sentence in self._worked.get(thing, ()) and len(self._verbs[sentence]) > 2

    def is_owed(self, thing: Thing, sentence: int) -> bool:
        """For a thing that the sentence reaches into, and that nothing has opened. Call at the plan's end."""
        worked = self._worked.get(thing, {})
        return self._is_stepwise() or (sentence + 1 in worked and len(self._verbs[sentence + 1]) == 1)

    def _is_stepwise(self) -> bool:
        """Each sentence is one action, or some door has a sentence of its own."""
        single = {sentence for sentence, verbs in self._verbs.items() if len(verbs) == 1}
        of_doors = (sentences for thing, sentences in self._worked.items() if _has_a_door(thing))
        return len(single) == len(self._verbs) or any(map(single.intersection, of_doors))


def never_opened(step: Step) -> Iterator[Thing]:
    """What is usually closed, and is reached into although the text has not said how it stands."""
    rule, lies = step.rule, step.patient.support if step.patient else None
    inside = lies.place if lies and lies.value == "in" else None
    on_top = step.source and (lies.place is step.source if lies else step.source.has("has a top"))
    origin = inside or (None if on_top else step.source)
    crossed = rule.takes and origin, rule.places and step.placement == "in" and step.destination
    for thing in dict.fromkeys(each for each in crossed if each):
        if _has_a_door(thing) and "openness" not in thing.beliefs:
            yield thing


def _has_a_door(thing: Thing) -> bool:
    built_in = thing.is_a("furniture", "appliance", "fixture") or thing.has("built in", "shelved")
    return built_in and thing.is_a("closable container") and not thing.is_a("waste container")
