import json
from random import Random

import pytest

from ensue.core.errors import InputError, LimitError
from ensue.reasoning import World, step

VERBS = ["open", "close", "take", "put", "turn on", "turn off", "cut", "wash", "break", "pour", "eat", "heat"]
KITCHEN = {
    "egg": {"location": "in fridge"},
    "milk": {"location": "in bottle"},
    "bottle": {"location": "on table"},
    "fridge": {"openness": "closed"},
    "Red mug": {"location": "on table"},
    "obj_7": {"kind": "knife", "location": "in drawer"},
    "drawer": {"openness": "closed"},
    "table": {},
    "microwave": {},
    "apple": {},
}


def test_an_impossible_step_gives_its_obstacles_and_the_same_states(starter_kb):
    found = step(starter_kb, KITCHEN, "take the egg")
    assert (found.possible, found.states, found.changed) == (False, KITCHEN, [])
    assert (found.obstacles[0].entity, found.obstacles[0].needs) == ("fridge", "open")


def test_a_possible_step_gives_the_next_states_with_their_kinds(starter_kb):
    found = step(starter_kb, KITCHEN, "open the drawer", agent="robot")
    assert (found.possible, found.obstacles, found.changed) == (True, [], ["drawer"])
    held = step(starter_kb, found.states, "take the knife", agent="robot").states["obj_7"]
    assert (held["kind"], held["possession"]) == ("knife", "held by robot")
    assert KITCHEN["drawer"] == {"openness": "closed"}


@pytest.mark.parametrize("seed", range(8))
def test_steps_through_json_end_where_one_world_does(starter_kb, seed):
    world, states, random = World(starter_kb, KITCHEN), KITCHEN, Random(seed)
    for _ in range(12):
        world.apply(action := str(random.choice(world.possible_actions(VERBS))))
        found = step(starter_kb, json.loads(json.dumps(states)), action)
        states = found.states
        assert found.possible
        assert {
            name: {k: v for k, v in own.items() if k != "kind"} for name, own in states.items()
        } == world.states


@pytest.mark.parametrize(
    ("states", "action", "error", "cause"),
    [
        ({"egg": {}}, "take the spoon", InputError, "names nothing here"),
        ({"egg": {"temperature": "tepid"}}, "take the egg", InputError, "use one of hot, cold"),
        ({"egg": {}}, "", InputError, "the action is empty"),
        ({f"egg {n}": {} for n in range(2001)}, "take egg 1", LimitError, "2,000 things"),
        ({"egg " * 100: {}}, "take the egg", LimitError, "200 characters"),
    ],
    ids=range(5),
)
def test_bad_input_is_explained(starter_kb, states, action, error, cause):
    with pytest.raises(error, match=cause):
        step(starter_kb, states, action)
