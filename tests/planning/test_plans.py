import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ensue.core.errors import InputError, LimitError
from ensue.ingest import ingest
from ensue.reasoning import check_story, plan
from ensue.reasoning.planning import planning

FRIDGE = "The egg is in the closed fridge."

PLANS = [
    (FRIDGE, "The egg is cooked.", "Open the fridge. Take the egg out of the fridge. Cook the egg."),
    ("The lamp is unplugged.", "The lamp is on.", "Plug in the lamp. Turn on the lamp."),
    ("The laptop is closed and unplugged.", "The laptop is on.", "Plug in the laptop. Turn on the laptop."),
    (
        "I have the apple. The fridge is open and unplugged.",
        "Chill the apple.",
        "Put the apple in the fridge. Close the fridge. Plug in the fridge. Chill the apple in the fridge.",
    ),
    ("The window is open.", "The window is open.", ""),
    (
        "I am holding the closed box. The ring is in the box.",
        "I have the ring.",
        "Open the box. Take the ring out of the box.",
    ),
    (
        "The door is locked. The key is in the closed drawer.",
        "The door is open.",
        "Open the drawer. Take the key out of the drawer. Unlock the door with the key. Open the door.",
    ),
    (
        "The ring is in a closed box. The box is in the closed chest.",
        "I have the ring.",
        "Open the chest. Open the box. Take the ring out of the box.",
    ),
    (
        "The apple is on the table. The knife is in the closed drawer.",
        "Slice the apple.",
        "Open the drawer. Take the knife out of the drawer. Slice the apple with the knife.",
    ),
    (
        "The soup is in a bowl. The microwave is closed.",
        "The soup is hot.",
        "Take the bowl. Open the microwave. Put the bowl in the microwave. Close the microwave."
        " Turn on the microwave. Heat the soup in the microwave.",
    ),
    (
        "The book is on the table. The box is open.",
        "The box is closed and the book is in the box.",
        "Take the book from the table. Put the book in the box. Close the box.",
    ),
    (
        "Tom is in the garden. The cake is in the kitchen.",
        "The cake is in the garden.",
        "Tom goes to the kitchen. Tom takes the cake. Tom goes to the garden."
        " Tom puts the cake in the garden.",
    ),
    (
        "The juice is in an open carton. The glass is empty.",
        "The glass is full of juice.",
        "Take the carton. Pour the juice into the glass.",
    ),
    ("The trash can is full.", "I want the trash can to be empty.", "Empty the trash can."),
    (
        "The ball is in the closed box.",
        "Open the box, take the ball and close the box again.",
        "Open the box. Take the ball out of the box. Close the box.",
    ),
    (
        "The door is open. The lamp is off.",
        "Close the door, then turn on the lamp.",
        "Close the door. Turn on the lamp.",
    ),
    (
        "Five eggs are on the table. There is a bowl.",
        "Two eggs are in the bowl.",
        "Take two eggs from the table. Put the two eggs in the bowl.",
    ),
    (
        "A red cup is on the shelf. A blue cup is in the sink.",
        "Move the cup in the sink to the shelf.",
        "Take the blue cup out of the sink. Put the blue cup on the shelf.",
    ),
    (
        "The coffee is in the pot. The mug is on the table.",
        "I need a mug of coffee.",
        "Take the mug from the table. Take the pot. Pour the coffee into the mug.",
    ),
    (
        "I have the mug. The dishwasher is closed.",
        "The dishwasher is on and the mug is in it.",
        "Open the dishwasher. Put the mug in the dishwasher. Close the dishwasher. Turn on the dishwasher.",
    ),
    ("The radio is on. The lamp is on.", "Turn off everything except the lamp.", "Turn off the radio."),
    (
        "The cheese is on the table. There is a bowl. There is a grater.",
        "Place grated cheese into a bowl",
        "Take the grater. Grate the cheese with the grater. Take the cheese from the table."
        " Put the cheese in the bowl.",
    ),
    ("I have a book. There is a sofa.", "Put a book on the couch.", "Put the book on the sofa."),
    ("The watch is on the table.", "Grab the watch on the table.", "Take the watch from the table."),
    ("The lamp is old and unplugged.", "The lamp is on.", "Plug in the lamp. Turn on the lamp."),
    ("The box is closed.", "Open it.", "Open the box."),
    (
        "I have a spoon. I have a bowl. There is a table. There is a stove.",
        "Put a bowl with a spoon in it on the table by the stove.",
        "Put the spoon in the bowl. Put the bowl on the table.",
    ),
    ("The pen is on the desk.", "Nothing is on the desk.", "Take the pen from the desk."),
]


@pytest.mark.parametrize(("scene", "goal", "steps"), PLANS)
def test_plans_are_plain_and_pass_the_check(starter_kb, scene, goal, steps):
    result = plan(starter_kb, scene, goal)
    assert (result.status, " ".join(result.steps)) == ("found", steps)
    assert check_story(starter_kb, f"{scene} {steps}").possible


def test_a_plan_passes_the_neural_reader_too(starter_kb, monkeypatch):
    monkeypatch.delenv("ENSUE_READER")
    result = plan(starter_kb, FRIDGE, "The egg is cooked.")
    assert len(result.steps) == 3
    assert not result.doubts
    assert check_story(starter_kb, [FRIDGE, *result.steps]).possible


@pytest.mark.parametrize(
    ("scene", "goal", "status", "words"),
    [
        ("The safe is locked. The key is in the safe.", "The safe is open.", "unreachable", "circle"),
        ("The door is locked. There is no key.", "The door is open.", "unreachable", "the key to be there"),
        ("The egg is cooked.", "The egg is raw.", "unreachable", "no known action"),
        ("The rock is on the ground.", "The rock is cooked.", "unreachable", "not a thing that can be"),
        (FRIDGE, "The fridge is open and the fridge is closed.", "unreachable", "the goal needs"),
        (FRIDGE, "The ham is cooked.", "unreachable", "no ham"),
        (FRIDGE, "The egg is cooked and happy.", "not understood", "happy"),
        (FRIDGE, "The egg is boiled or fried.", "not understood", "choice"),
        (FRIDGE, "The fridge is slightly open.", "not understood", "slightly"),
        (FRIDGE, "Half of the egg is cooked.", "not understood", "amount"),
        (FRIDGE, "Is the egg cooked?", "not understood", "question"),
        (FRIDGE, "Cook two eggs.", "unreachable", "too few"),
        (FRIDGE, "Cook the egg without opening the fridge.", "unreachable", "within reach"),
        ("The red cup is dirty.", "The blue cup is clean.", "unreachable", "no blue cup"),
        ("The red cup is dirty. The blue cup is dirty.", "Wash the cup.", "not understood", "say which"),
        (FRIDGE, "Cook the egg for ten minutes.", "not understood", "minutes"),
        ("There is a clock. There is a desk.", "Look at the clock on the desk.", "not understood", "look at"),
        ("The box is closed. The door is closed.", "Open it.", "not understood", "'it'"),
        (FRIDGE, "asdf qwer", "not understood", "asdf"),
    ],
)
def test_it_says_why_there_is_no_plan(starter_kb, scene, goal, status, words):
    result = plan(starter_kb, scene, goal)
    assert (result.status, result.steps) == (status, [])
    assert words in result.reason


def test_what_is_to_come_later_is_not_done_sooner(starter_kb):
    scene = "The chicken is frozen. There is a microwave. There is an oven."
    steps = plan(starter_kb, scene, "Defrost the chicken, then roast it.").steps
    assert [step.split()[0] for step in steps if step.startswith(("Defrost", "Roast"))] == [
        "Defrost",
        "Roast",
    ]


def test_it_reports_what_it_took_for_granted_and_could_not_read(starter_kb):
    result = plan(starter_kb, ["The door is locked.", "Life is strange."], "The door is open.")
    assert result.assumes == ["something to unlock the door with"]
    assert result.not_understood == [2]


def test_a_loaded_verb_changes_the_plans(kb, tmp_path):
    scene = "The needle is in the closed box. The solenoid is unplugged."
    assert plan(kb, scene, "The needle is magnetic.").status == "not understood"
    assert plan(kb, "The egg is cooked.", "The egg is raw.").status == "unreachable"
    file = tmp_path / "workshop.yaml"
    file.write_text(
        """
        attributes: {magnetism: [magnetic, inert]}
        classes:
          magnetize: {like: [use tool], causes: [patient magnetism magnetic], verbs: [magnetize]}
          uncook: {requires: [patient temperature cold], causes: [patient doneness raw], verbs: [uncook]}
        objects:
          solenoid: {is: [powered device], for: [magnetize]}
        """
    )
    ingest(kb, "knowledge", file)
    steps = plan(kb, scene, "The needle is magnetic.").steps
    assert steps[-1] == "Magnetize the needle with the solenoid."
    assert {"Open the box.", "Plug in the solenoid."} < set(steps)
    assert plan(kb, "The egg is cooked. The egg is hot.", "The egg is raw.").steps == [
        "Cool the egg.",
        "Uncook the egg.",
    ]


@settings(max_examples=15)
@given(
    st.lists(
        st.sampled_from(["box", "bag", "suitcase", "chest", "case"]), min_size=1, max_size=4, unique=True
    ),
    st.data(),
)
def test_just_the_closed_containers_are_opened_from_the_outside_in(starter_kb, holders, data):
    closed = [holder for holder in holders if data.draw(st.booleans())]
    scene = [f"The {a} is in the {b}." for a, b in zip(["coin", *holders], holders, strict=False)]
    scene += [f"The {holder} is {'closed' if holder in closed else 'open'}." for holder in holders]
    *opening, taking = plan(starter_kb, scene, "I have the coin.").steps
    assert opening == [f"Open the {holder}." for holder in reversed(closed)]
    assert taking == f"Take the coin out of the {holders[0]}."


def test_goals_that_clash_among_many_are_told_apart_from_a_timeout(starter_kb):
    foods = ["apple", "pear", "carrot", "onion", "tomato", "lemon"]
    scene = [f"The {food} is in the fridge." for food in foods] + ["The safe is open.", "I have the key."]
    goal = [f"The {food} is sliced." for food in foods]
    assert len(plan(starter_kb, scene, goal).steps) == 1 + 2 * len(foods)
    goal += ["The key is in the safe.", "The safe is locked."]
    assert plan(starter_kb, scene, goal).status == "unreachable"


def test_bad_input_and_limits(starter_kb, monkeypatch):
    with pytest.raises(InputError, match="the goal is empty"):
        plan(starter_kb, FRIDGE, " ")
    with pytest.raises(InputError, match="the scene is impossible"):
        plan(starter_kb, "Tom ate the egg. Tom fried the egg.", "The egg is hot.")
    with pytest.raises(LimitError, match="a scene may have"):
        plan(starter_kb, [FRIDGE] * (planning.MAX_SCENE_SENTENCES + 1), "The egg is hot.")
    monkeypatch.setattr(planning, "MAX_SECONDS", -1)
    with pytest.raises(LimitError, match="seconds"):
        plan(starter_kb, FRIDGE, "The egg is hot.")


def test_the_command(ensue, tmp_path):
    (tmp_path / "scene.txt").write_text(FRIDGE)
    done = ensue("plan", "--scene-file", tmp_path / "scene.txt", "The egg is cooked.")
    assert done.stdout.splitlines() == [
        "Open the fridge.",
        "Take the egg out of the fridge.",
        "Cook the egg.",
    ]
    assert "something to cook the egg with" in done.stderr
    lines = [{"scene": FRIDGE, "goal": "The egg is happy."}, {"scene": FRIDGE}]
    done = ensue("plan", "--batch", "-", input="\n".join(map(json.dumps, lines)), check=False)
    first, second = map(json.loads, done.stdout.splitlines())
    assert first["status"] == "not understood"
    assert "goal" in second["error"]


def test_importing_loads_no_model_library():
    code = "import sys, ensue.reasoning.planning; assert not {'torch', 'spacy'} & {*sys.modules}"
    subprocess.run([sys.executable, "-c", code], check=True)
