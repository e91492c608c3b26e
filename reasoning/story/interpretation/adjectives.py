"""The states that adjectives and participles name."""

from collections.abc import Iterable

from ....core.vocabulary import CHANGED, excludes
from ....language.inflection import verb_lemma
from ....language.states import State, states_of
from ...world.rules import can_have
from ...world.scene import Scene
from ...world.things import Thing

_SHINING = {"device": "running on", "flame source, fire": "burning lit"}
_BY_KIND = {
    "dead": {
        "power supply, portable device": "power unpowered",
        "device, vital part, person, animal, plant": "function failed",
        "fire": "burning out",
    },
    "alive": {"person, animal, plant": "function working"},
    "flat": {"power supply": "power unpowered", "inflatable": "function failed"},
    "on": {"device, power supply": "running on", "clothing": "wearing worn"},
    "off": {
        "mains": "power unpowered",
        "device": "running off",
        "clothing": "wearing removed",
        "lid": "attachment detached",
    },
    "out": {
        "flame source, fire": "burning out",
        "power supply": "power unpowered",
        "light source": "running off",
    },
    "down": {"device": "function failed"},
    "lit": {"electric light": "running on", "thing": "burning lit"},
    "whole": {"fragile": "integrity intact", "thing": "pieces one"},
    "blunt": {"tool": "function failed"},
    "stuck": {"thing": "mobility fixed"},
    **dict.fromkeys(("glowing", "flickering", "roaring", "crackling"), _SHINING),
    **{word: {"thing": "temperature cold"} for word in ("ice-cold", "freezing", "stone-cold")},
    **{word: {"thing": "temperature hot"} for word in ("piping", "piping-hot", "red-hot")},
    **{word: {"thing": "presence absent"} for word in ("out of sight", "out of reach")},
    **{word: {} for word in ("fresh", "hard")},
}
"""Words whose state depends on the kind of thing. The first kinds that fit decide."""
_TRACKED = frozenset(
    """solidity wetness temperature containment integrity pieces presence openness power running function
    cleanliness doneness consciousness wearing burning edibility occlusion mobility""".split()
)
_PASSING = ("temperature", "wetness", "running")
_MAIN_EFFECT = 0.85


def states_named(scene: Scene, word: str, thing: Thing) -> list[State]:
    """What "the WORD thing" or "the thing is WORD" says about it."""
    if word in _BY_KIND:
        fitting = (
            state
            for kinds, state in _BY_KIND[word].items()
            if kinds == "thing" or thing.is_a(*kinds.split(", "))
        )
        return [State(attribute, value, full=True) for attribute, value in map(str.split, fitting)][:1]
    states = [
        (state.opposite() or state) if state.negated else state for state in states_of(word.replace("-", " "))
    ]
    verb = verb_lemma(word, scene.rules.lexicon.is_verb)
    if verb and verb != word and not word.endswith(("ing", "s")):  # a participle names its verb's effects
        facts = [
            f
            for f in scene.rules.rule(verb, thing.noun).causes
            if f.role == "patient" and f.probability >= _MAIN_EFFECT
        ]
        # Baked bread need not be hot any more, but frozen peas are cold.
        lasting = (fact for fact in facts if fact.attribute not in _PASSING or fact is facts[0])
        named = {state.attribute for state in states}
        states += [State(f.attribute, f.value, full=f.full) for f in lasting if f.attribute not in named]
    return [state for state in states if _is_tracked(state, thing)]


def _is_tracked(state: State, thing: Thing) -> bool:
    fits = (
        can_have(thing, state.attribute)
        or not thing.is_a("thing")
        or state.attribute in ("openness", "burning")
    )
    return fits and state.attribute in _TRACKED and state.value != CHANGED and not state.negated


def agreement(scene: Scene, thing: Thing, modifiers: Iterable[str]) -> float:
    """How well a thing fits a description: 1 if nothing is known either way."""
    score = 1.0
    for state in (state for word in modifiers for state in states_named(scene, word, thing)):
        if value := thing.value(state.attribute):
            score *= 0.2 if excludes(state.attribute, value, state.value) else 1.3
    return score
