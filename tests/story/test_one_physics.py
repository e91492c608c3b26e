"""`effects`, `World` and `check` answer from one set of rules."""

from itertools import product

import pytest

from ensue.reasoning.world import ImpossibleActionError, World

VERBS = ["fold", "eat", "drink", "melt", "lift", "break", "cut", "turn on", "pour", "heat", "drop", "wear"]
NOUNS = ["rock", "towel", "apple", "milk", "ice", "piano", "wine glass", "toaster", "hammer", "butter"]
PLACED = [
    ("milk", "freezer"),
    ("piano", "pocket"),
    ("towel", "lake"),
    ("apple", "fridge"),
    ("letter", "fire"),
    ("sugar", "tea"),
]
ACTIONS = [
    *((f"{verb} the {noun}", [noun]) for verb, noun in product(VERBS, NOUNS)),
    *((f"put the {noun} in the {host}", [noun, host]) for noun, host in PLACED),
    ("cut the apple with the towel", ["apple", "towel"]),
    ("cut the apple with the knife", ["apple", "knife"]),
    ("pour the water on the fire", ["water", "fire"]),
]


def test_a_world_refuses_just_what_effects_finds_infeasible_and_does_what_it_foretells(starter_kb):
    refused = 0
    for action, names in ACTIONS:
        answer, world = starter_kb.effects(action), World(starter_kb, {name: {} for name in names})
        assert [each.text for each in world.obstacles(action)] == [answer.obstacle] * bool(answer.obstacle), (
            action
        )
        if answer.obstacle:
            refused += 1
            continue
        world.apply(action)
        state = world.states[names[0]]
        for effect in answer.effects:
            tracked = effect.attribute not in ("location", "possession", "height", "visibility", "")
            if tracked and effect.role == "patient" and effect.probability >= 0.8:
                assert state.get(effect.attribute, "").partition(" ")[0] == effect.value, (action, effect)
    assert 30 < refused < len(ACTIONS) - 30


def test_a_story_is_never_faulted_for_what_effects_finds_feasible(starter_kb, told):
    for action, _ in ACTIONS:
        if not starter_kb.effects(action).obstacle:
            assert told(f"{action.capitalize()}.").conflicts == [], action


@pytest.mark.parametrize(
    ("text", "entity", "cause"),
    [
        ("Ann folded the rock.", "rock", "rigid"),
        ("Ann picked up a rock. She folded it.", "rock", "rigid"),
        ("Fold the hammer.", "hammer", "rigid"),
        ("Tom ate the car.", "car", "not edible"),
        ("Tom turned on the apple.", "apple", "not a device"),
        ("Ann lifted the truck.", "truck", "too heavy"),
        ("Ann put the sofa in the mug.", "sofa", "does not fit"),
        ("The ant lifted the brick.", "brick", "too heavy"),
    ],
)
def test_a_story_is_faulted_for_what_a_things_nature_forbids(told, text, entity, cause):
    (conflict,) = told(text).conflicts
    assert (conflict.kind, conflict.entity, conflict.because) == ("nature", entity, conflict.sentence)
    assert cause in conflict.text


@pytest.mark.parametrize(
    "text",
    [
        "Tom devoured the book. He read the book again.",
        "Ann threw herself into her work.",
        "Ann caught the bus.",
        "Tom drank the whole bottle.",
        "The machine ate my card.",
        "Tom broke the news.",
        "Ann picked up the kids.",
        "The news lifted her spirits.",
        "Ann folded the paper crane.",
        "Tom put the toy car in his pocket.",
        "Carry the statue to the desk.",
        "Ann melted the chocolate. She poured it.",
    ],
)
def test_a_figure_of_speech_or_an_unusual_thing_passes(told, text):
    assert told(text).conflicts == []


def test_a_world_judges_things_in_their_present_state(starter_kb):
    world = World(starter_kb, {"milk": {}})
    with pytest.raises(ImpossibleActionError):
        world.apply("crush the milk")
    world.apply("freeze the milk")
    assert world.obstacles("crush the milk") == []


@pytest.mark.parametrize(
    ("text", "entity", "attribute", "value"),
    [
        ("Put the tea bag in a mug. Pour hot water into the mug.", "tea bag", "wetness", "wet"),
        ("Pour water into the mug. Put the tea bag in the mug.", "tea bag", "wetness", "wet"),
        ("Heat the pan. Crack the egg into the pan.", "egg", "doneness", "cooked"),
        ("The stove is off. Put the pan on the stove.", "pan", "temperature", None),
        ("Put the pear in the microwave. Take it out.", "pear", "temperature", "hot"),
        ("The butter had melted. Sam put it in the fridge for an hour.", "butter", "solidity", "solid"),
        ("The water froze. Jo left it in the sun.", "water", "solidity", "liquid"),
        ("Fuel produces heat.", "heat", "presence", "present"),
        ("The boiler turns the water into steam.", "steam", "presence", "present"),
    ],
)
def test_surroundings_act_on_what_lies_in_them(told, text, entity, attribute, value):
    assert told(text).states[-1][entity].get(attribute) == value


def test_freezing_binds_later_sentences_only_after_a_while(told):
    start = "Ann put the juice in the freezer."
    assert told(f"{start} She took it out and drank it.").conflicts == []
    (conflict,) = told(f"{start} The next day she took it out. She poured the juice.").conflicts
    assert conflict.attribute == "solidity"
