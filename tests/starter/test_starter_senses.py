import pytest

from ensue.kb.effects import effects


def likely(found):
    return {f"{each.attribute} {each.value}" for each in found if each.probability >= 0.5}


@pytest.mark.parametrize(
    ("action", "has", "lacks"),
    [
        ("crack the egg", "openness open", "function failed"),
        ("crack the window", "integrity broken", "openness open"),
        ("dust the shelf", "cleanliness clean", "occlusion covered"),
        ("dust the cake", "occlusion covered", "cleanliness clean"),
        ("draw the curtain", "openness closed", "presence present"),
        ("draw a picture", "presence present", "openness closed"),
        ("beat the eggs", "mixture mixed", "location changed"),
        ("beat the rug", "location changed", "mixture mixed"),
        ("boil an egg", "doneness cooked", "solidity liquid"),
        ("boil water", "temperature hot", "doneness cooked"),
        ("drop the glass", "integrity broken", "height up"),
        ("drop the towel", "height down", "integrity broken"),
        ("make the bed", "cleanliness clean", "presence present"),
        ("make a sandwich", "presence present", "cleanliness clean"),
        ("strike a match", "burning lit", "location changed"),
        ("light the lamp", "running on", "temperature hot"),
        ("put on a coat", "wearing worn", "running on"),
        ("put on the radio", "running on", "wearing worn"),
        ("leave the kitchen", "location out", "possession released"),
        ("leave the keys", "possession released", "location changed"),
        ("cut the grass", "size smaller", "pieces many"),
        ("cut my finger", "integrity broken", "pieces many"),
    ],
)
def test_the_object_picks_the_sense(starter_kb, action, has, lacks):
    found = likely(effects(starter_kb, action).effects)
    assert has in found
    assert lacks not in found


@pytest.mark.parametrize(
    ("action", "needs"),
    [
        ("turn off the radio", "running on"),
        ("turn on the radio", "power powered"),
        ("watch television", "function working"),
        ("open the door", "openness unlocked"),
        ("open the door", "openness closed"),
        ("eat the apple", "presence present"),
        ("eat the apple", "edibility edible"),
        ("drink the milk", "solidity liquid"),
        ("slice the butter", "solidity solid"),
        ("pour the juice", "containment full"),
        ("read a book", "consciousness awake"),
    ],
)
def test_what_makes_an_action_impossible_is_a_hard_requirement(starter_kb, action, needs):
    assert needs in likely(need for need in effects(starter_kb, action).requires if need.hard)


@pytest.mark.parametrize("action", ["admire the vase", "watch television", "break a promise", "cut costs"])
def test_an_action_without_a_physical_effect_is_known_as_such(starter_kb, action):
    answer = effects(starter_kb, action)
    assert (answer.physical, answer.effects) == (False, [])


def test_ways_of_cutting_look_different(starter_kb):
    verbs = ("cut", "slice", "dice", "chop", "mince", "grate", "julienne", "mash", "puree", "juice", "peel")
    looks = {
        next(effect.detail for effect in effects(starter_kb, f"{verb} the carrot").effects if effect.detail)
        for verb in verbs
    }
    assert len(looks) == len(verbs)


def test_only_boiling_reaches_the_end_of_the_scale(starter_kb):
    def is_full(action):
        return next(e.full for e in effects(starter_kb, action).effects if e.attribute == "temperature")

    assert is_full("boil the soup")
    assert not is_full("thaw the soup")


@pytest.mark.parametrize(
    ("noun", "attribute", "value"),
    [
        ("ice", "temperature", "cold"),
        ("ice", "solidity", "solid"),
        ("soup", "solidity", "liquid"),
        ("rock", "edibility", "inedible"),
        ("apple", "edibility", "edible"),
        ("bleach", "edibility", "inedible"),
        ("wall", "mobility", "fixed"),
    ],
)
def test_default_states(starter_kb, noun, attribute, value):
    assert starter_kb.lexicon.default_state(noun)[attribute] == value
