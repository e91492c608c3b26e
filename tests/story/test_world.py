import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.core.errors import InputError
from ensue.core.records import Claim
from ensue.reasoning.world import Action, ImpossibleActionError, World

KITCHEN = {
    "egg": {"location": "in bowl"},
    "bowl": {"location": "in fridge"},
    "fridge": {"openness": "closed"},
    "pan": {"location": "on stove"},
    "toaster": {"power": "unpowered"},
    "knife": {},
}


@pytest.fixture
def world(starter_kb):
    return World(starter_kb, KITCHEN)


def test_a_closed_container_blocks_all_within_it(world):
    (obstacle,) = world.obstacles("take the egg")
    assert (obstacle.entity, obstacle.needs, obstacle.found) == ("fridge", "open", "closed")
    assert world.apply("open the fridge")["fridge"]["openness"] == "open"
    assert world.obstacles("take the egg") == []


def test_an_impossible_action_changes_nothing(world):
    before = world.states
    with pytest.raises(ImpossibleActionError, match="toaster to be powered"):
        world.apply(Action("turn on", "toaster"))
    assert world.states == before


def test_heat_reaches_what_is_in_the_pan(world):
    for action in ("open the fridge", "put the egg in the pan", "turn on the stove"):
        world.apply(action)
    assert world.states["egg"].items() >= {"location": "in pan", "temperature": "hot"}.items()


def test_possible_actions_follow_the_state(world):
    listed = set(map(str, world.possible_actions()))
    assert {"open the fridge", "plug in the toaster", "turn on the stove", "take the knife"} <= listed
    assert (
        not {
            "close the fridge",
            "turn on the toaster",
            "turn off the stove",
            "take the egg",
            "turn on the egg",
        }
        & listed
    )
    assert world.possible_actions(["close"]) == []


def test_a_loaded_verb_is_among_the_possible_actions(kb):
    kb.load("mine", [Claim("zorch", "", "causes", "patient", "function", "failed", general=True)])
    assert Action("zorch", "toaster") in World(kb, KITCHEN).possible_actions()


def test_a_copy_is_independent(world):
    world.copy().apply("open the fridge")
    assert world.states["fridge"]["openness"] == "closed"


def test_names_pick_one_of_a_kind(starter_kb):
    world = World(starter_kb, {"red mug": {}, "mug_2": {}, "obj7": {"kind": "jar", "openness": "closed"}})
    assert list(world.apply("break the red mug")) == ["red mug"]
    assert world.apply("open obj7")["obj7"]["openness"] == "open"
    with pytest.raises(InputError, match="several things"):
        world.apply("take the mug")


def test_an_observation_outranks_what_a_place_suggests(starter_kb):
    world = World(starter_kb, {"soup": {"temperature": "hot", "location": "in fridge"}})
    assert world.states["soup"]["temperature"] == "hot"


@pytest.mark.parametrize(
    ("states", "cause"),
    [
        ({"egg": {"mood": "sad"}}, "not an attribute"),
        ({"egg": {"openness": "ajar"}}, "not a value"),
        ({"box": {"location": "in bag"}, "bag": {"location": "in box"}}, "holds itself"),
    ],
)
def test_bad_states_are_refused(starter_kb, states, cause):
    with pytest.raises(InputError, match=cause):
        World(starter_kb, states)


@given(st.lists(st.integers(0, 1000), max_size=4))
def test_every_listed_action_applies_and_leaves_states_that_load_again(starter_kb, picks):
    world = World(starter_kb, KITCHEN)
    for pick in picks:
        actions = world.possible_actions()
        world.apply(actions[pick % len(actions)])
    assert World(starter_kb, world.states).states.keys() == world.states.keys()
