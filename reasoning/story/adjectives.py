"""The states that adjectives and participles name."""

from collections.abc import Iterable

from ...core.vocabulary import CHANGED, excludes
from ...language.inflection import verb_lemma
from ...language.states import State, states_of
from ..world.rules import can_have
from ..world.scene import Scene
from ..world.things import Thing

_BY_KIND: dict[str, tuple[tuple[tuple[str, ...], str], ...]] = {
    "dead": ((("power supply", "portable device"), "power unpowered"), (("device", "vital part", "person", "animal", "plant"), "function failed"), (("fire",), "burning out")),
    "alive": ((("person", "animal", "plant"), "function working"),),
    "flat": ((("power supply",), "power unpowered"), (("inflatable",), "function failed")),
    "on": ((("device", "power supply"), "running on"), (("clothing",), "wearing worn")),
    "off": ((("mains",), "power unpowered"), (("device",), "running off"), (("clothing",), "wearing removed"), (("lid",), "attachment detached")),
    "out": ((("flame source", "fire"), "burning out"), (("power supply",), "power unpowered"), (("light source",), "running off")),
    "down": ((("device",), "function failed"),),
    "lit": ((("electric light",), "running on"),),
    "glowing": ((("device",), "running on"), (("flame source", "fire"), "burning lit")),
    "flickering": ((("device",), "running on"), (("flame source", "fire"), "burning lit")),
    "roaring": ((("fire",), "burning lit"),),
    "crackling": ((("fire",), "burning lit"),),
    "whole": ((("fragile",), "integrity intact"),),
    "fresh": (),
    "hard": (),
    "piping": ((("thing",), "temperature hot"),),
    "ice-cold": ((("thing",), "temperature cold"),),
    "freezing": ((("thing",), "temperature cold"),),
    "blunt": ((("tool",), "function failed"),),
    "stuck": ((("thing",), "mobility fixed"),),
}  # fmt: skip
"""Words whose state depends on the kind of thing. The first kind that fits decides."""
_TRACKED = frozenset(
    """solidity wetness temperature containment integrity pieces presence openness power running function
    cleanliness doneness consciousness wearing burning edibility occlusion mobility""".split()
)
_MAIN_EFFECT = 0.85


def states_named(scene: Scene, word: str, thing: Thing) -> list[State]:
    """What "the WORD thing" or "the thing is WORD" says about it."""
    for kinds, state in _BY_KIND.get(word, ()):
        if thing.is_a(*kinds):
            return [State(*state.split(), full=True)]  # pyright: ignore
    if word in _BY_KIND and word not in ("lit", "whole"):
        return []
    states = list(states_of(word.replace("-", " ")))
    verb = verb_lemma(word, scene.rules.lexicon.is_verb)
    if verb and not word.endswith(("ing", "s")) and (verb != word or not states):
        facts = [
            f
            for f in scene.rules.rule(verb, thing.noun).causes
            if f.role == "patient" and f.probability >= _MAIN_EFFECT
        ]
        if word == verb:  # most such words are not participles: "light", "cool", "plain"
            facts = []
        # Baked bread need not be hot any more, but frozen peas are cold.
        facts = [f for f in facts if f.attribute not in ("temperature", "wetness") or f is facts[0]]
        named = {state.attribute for state in states}
        states += [State(f.attribute, f.value, full=f.full) for f in facts if f.attribute not in named]
    states = [state.opposite() or state if state.negated else state for state in states]
    known = thing.is_a("thing")
    return [
        s
        for s in states
        if s.attribute in _TRACKED
        and s.value != CHANGED
        and not s.negated
        and (can_have(thing, s.attribute) or not known or s.attribute in ("openness", "burning"))
    ]


def agreement(scene: Scene, thing: Thing, modifiers: Iterable[str]) -> float:
    """How well a thing fits a description, from 0 to a little over 1."""
    score = 1.0
    for state in (state for word in modifiers for state in states_named(scene, word, thing)):
        if value := thing.value(state.attribute):
            score *= 0.2 if excludes(state.attribute, value, state.value) else 1.3
    return score
