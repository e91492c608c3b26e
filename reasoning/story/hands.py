"""What a plan's steps have picked up and not yet put down."""

from ..world.scene import Scene, Step
from ..world.sites import stays_put
from ..world.things import Thing

_NEAR_KINDS = 2
"""A noun and its nearest kind."""
_AFTER = 0.5
"""Later than all that a sentence does, and earlier than the next."""


class Hands:
    """The simulator takes skipped steps for granted, and leaves what is washed in the sink. This does not."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._held: dict[Thing, Thing] = {}
        """Each thing with its holder."""
        self._unheld: dict[Thing, float] = {}
        """Each thing with the sentence that put it down, or only carried it."""
        self._unnamed: set[Thing] = set()
        """Who has picked up something, though it is not clear what."""

    def lack(self, step: Step) -> bool:
        """Whether the step lets go of a thing that its agent has not picked up."""
        rule, actor, thing = step.rule, step.actor, step.patient
        lets_go = rule.needs("patient", "possession", "held") and (rule.places or rule.releases or rule.gives)
        if rule.gives and step.destination is None:  # "pass the box" may be to walk past it
            return False
        if not (actor and thing and lets_go and _is_loose(thing)) or rule.takes or step.source:
            return False
        into = step.destination
        added = thing.is_a("substance", "liquid") and into and _is_loose(into) and not into.has("built in")
        along = any(self._unheld.get(each) == self._scene.now for each in (thing, thing.holder) if each)
        if added or along or rule.pours:  # "put salt in the soup"; "put the bowl and its spoon down"
            return False
        return actor not in self._unnamed and self._in_hand(step, actor, thing) is None

    def note(self, step: Step) -> None:
        rule, actor, thing = step.rule, step.actor, step.patient
        if actor is None:
            return
        fetches = (rule.takes or rule.extracts) and not (rule.places and step.placement in ("in", "on"))
        carries = self._scene.rules.lexicon.in_class(step.verb, "verb", "carrying") and not step.source
        if thing is None or not _is_loose(thing):
            # "Pick up the that is on the desk"; "put it in the fridge and take it out", if "it" is misread.
            unclear = thing.is_a("container") if thing else " " in step.verb
            if fetches and rule.takes and unclear:
                self._unnamed.add(actor)
        elif fetches and not carries:
            self._held[thing] = actor
            self._unheld.pop(thing, None)
            if thing.is_a("liquid") and thing.holder and _is_loose(thing.holder):
                self._held[thing.holder] = actor
        elif fetches:
            if self._in_hand(step, actor, thing) is None:
                self._unheld[thing] = self._scene.now + _AFTER
        elif self._unheld.get(thing) == self._scene.now and rule.makes("cleanliness", "clean"):
            self._held[thing] = actor  # "put it in the sink and rinse it" is one way to wash it
        elif _only_transports(step):
            return
        elif rule.releases or rule.gives or rule.removes or rule.needs("patient", "possession", "held"):
            self._unnamed.discard(actor)
            for each in (thing, self._in_hand(step, actor, thing) or thing):
                self._held.pop(each, None)
                self._unheld[each] = self._scene.now

    def _in_hand(self, step: Step, actor: Thing, thing: Thing) -> Thing | None:
        """The thing itself, what it lies in or is part of, or what it may be another name for."""
        taken = [each for each, holder in self._held.items() if holder is actor]
        told = [each for each in (*actor.contents, thing) if self._seems_held(each, actor)]
        around = (thing, step.supply, thing.whole, *(outer for outer, _ in thing.supports()))
        found = [each for each in (*taken, *told) if each in around]
        found += (each for each in (*taken, *told) if self._may_be_called(each, thing))
        return next(iter(found), None)

    def _seems_held(self, thing: Thing, actor: Thing) -> bool:
        """By a statement, or by a clause that is no step of its own: "open it to take out the cup"."""
        link = thing.support or thing.beliefs.get("location")
        fetched = link and (thing.holder is actor or link.value == "out")
        return bool(link and fetched and link.since >= self._unheld.get(thing, 0))

    def _may_be_called(self, held: Thing, named: Thing) -> bool:
        """As a mug is called "the cup", and a bar of soap "the soap"."""
        if held.noun in named.noun.split() or named.noun in held.noun.split() or held.noun == named.noun:
            return not _differ(held, named, self._scene)
        if named.handler:
            return False
        if held.noun.startswith(named.noun) or not (held.is_a("thing") and named.is_a("thing")):
            return True
        if named.is_a(held.noun) or held.is_a(named.noun) or set(held.noun.split()) & set(named.noun.split()):
            return True
        lexicon = self._scene.rules.lexicon
        first, second = (
            {*lexicon.kinds(each.noun)[:_NEAR_KINDS], *self._scene.rules.inherited(each.noun, "taken for")}
            for each in (held, named)
        )
        return named.support is None and not first.isdisjoint(second)


def _only_transports(step: Step) -> bool:
    """As "move it to the desk" may, before "put it on the desk"."""
    return bool(step.destination and not (step.placement or step.destination.animate or step.rule.removes))


def _differ(first: Thing, second: Thing, scene: Scene) -> bool:
    """Whether the text tells them apart: a red cup and a blue cup."""
    colors = scene.rules.lexicon.words("adjective", "contrast", "color")
    own, other = (colors.intersection(each.modifiers) for each in (first, second))
    return bool(own and other) and own.isdisjoint(other)


def _is_loose(thing: Thing) -> bool:
    return thing.is_a("food") or not (stays_put(thing) or thing.animate or thing.is_a("abstraction", "place"))
