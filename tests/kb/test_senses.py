"""The things in an action choose the verb's sense."""

import pytest

from ensue.core.records import Claim


def likely(kb, action):
    return {
        f"{each.role} {each.attribute} {each.value}"
        for each in kb.effects(action).effects
        if each.probability >= 0.5
    }


@pytest.mark.parametrize(
    ("action", "effect", "misreading"),
    [
        ("sprinkle the herbs", "patient location on", "patient wetness wet"),
        ("sprinkle the lawn", "patient wetness wet", "patient pieces many"),
        ("sprinkle the bacon over the salad", "patient location on", "patient occlusion covered"),
        ("sprinkle the salad with cheese", "patient occlusion covered", "patient location on"),
        ("take the mug to the sink", "patient location in", "patient presence absent"),
        ("bring the egg over to the counter", "agent location in", "patient possession released"),
        ("stick the fork in the drawer", "patient location in", "patient attachment attached"),
        ("put wok on", "patient location on", "patient wearing worn"),
        ("put the scarf on", "patient wearing worn", "patient possession released"),
        ("put the headphones on", "patient wearing worn", "patient running on"),
        ("flip the light switch", "patient running changed", "patient height down"),
        ("brush the oil over the dough", "patient location on", "patient cleanliness clean"),
        ("spray vinegar on the window", "destination wetness wet", "destination cleanliness dirty"),
        ("divide the soup", "patient location in", "patient pieces many"),
        ("take a step", "agent location out", "patient possession held"),
        ("take a right", "agent orientation changed", "patient possession held"),
        ("face the fridge", "agent orientation changed", "patient orientation changed"),
        ("pass the fridge", "agent location changed", "patient possession released"),
        ("remove the soap from the shelf", "patient location out", "patient presence absent"),
    ],
)
def test_the_things_choose_the_sense(starter_kb, action, effect, misreading):
    found = likely(starter_kb, action)
    assert effect in found
    assert misreading not in found


def test_a_property_chooses_a_sense_and_stored_pairs_follow_it(kb):
    pair = Claim("put on", "zarf", "causes", "patient", "wetness", "wet")
    kb.load("pair", [pair, Claim("", "zarf", "is_a", value="container")])
    for value in ("no", "yes", "no"):
        kb.load(
            "things", [Claim("", "zarf", "has_property", attribute="wearable", value=value, confidence=0.9)]
        )
        assert ("patient wearing worn" in likely(kb, "put the zarf on")) == (value == "yes")
