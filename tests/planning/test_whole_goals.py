"""A plan does all that its goal says, by feasible steps, and says how it took the goal's words."""

import pytest

from ensue.reasoning import check_story, plan

KITCHEN = "There is a table. There is a sink. There is a fridge. There is a microwave. "


def in_order(steps, wanted):
    rest = iter(steps)
    return all(any(step.startswith(start) for step in rest) for start in wanted.split("; "))


@pytest.mark.parametrize(
    ("scene", "goal", "wanted"),
    [
        (
            "There is a lemon. There is a knife.",
            "Place a cold lemon slice on the table",
            "Cut the lemon with the knife; Put the lemon on the table",
        ),
        ("There is a lemon.", "Place a cold lemon on the table", "Cool the lemon in the fridge"),
        (
            "There is a pear.",
            "Put a heated pear in the refrigerator.",
            "Heat the pear; Put the pear in the fr",
        ),
        ("There is a yam.", "Put a microwaved yam on the table.", "Microwave the yam; Put the yam on"),
        ("There is a wine bottle.", "Put a cold bottle of wine on the table.", "Cool the wine bottle"),
        ("There is a pear.", "Cut the pear and put a slice on the table.", "Cut the pear; Put the pear on"),
        ("There is a bowl.", "Heat the bowl.", "Heat the bowl in the microwave"),
        ("There is a plate.", "Cool down the plate.", "Cool down the plate in the fridge"),
        (
            "The fork is dirty.",
            "Put a clean fork on the table.",
            "Wash the fork in the sink; Put the fork on",
        ),
        ("There is a pear.", "Put the pear on the table after heating it.", "Heat the pear; Put the pear on"),
        ("There is a pear.", "Chill a pear to put on the table.", "Chill the pear; Put the pear on"),
        (
            "The pear is on the table.",
            "Heat the pear and put it back.",
            "Heat the pear; Put the pear on the t",
        ),
        ("There is a pear. There is a bin.", "Throw the pear away.", "Put the pear in the bin"),
        *(
            ("There is a mug. There is a spoon.", goal, "Put the spoon in the mug; Put the mug in the sink")
            for goal in (
                "Put a mug with a spoon in it in the sink",
                "Put a mug containing a spoon in the sink",
                "Put the spoon in the mug in the sink",
                "Put the spoon in the mug and put it in the sink",
                "Put a mug in the sink with a spoon inside",
            )
        ),
        (
            "There is a book. There is a lamp.",
            "Examine the book by the light of the lamp.",
            "Turn on the lamp",
        ),
        ("There is a book. There is a lamp.", "Turn on the lamp while holding the book.", "Take the book"),
    ],
)
def test_every_part_of_a_goal_is_done(starter_kb, scene, goal, wanted):
    result = plan(starter_kb, KITCHEN + scene, goal)
    assert in_order(result.steps, wanted), result
    assert check_story(starter_kb, " ".join([KITCHEN, scene, *result.steps]), strict=True).possible


@pytest.mark.parametrize(
    ("scene", "goal", "last", "assumed"),
    [
        ("There is a bathtub.", "Put the bottle in the tub.", "in the bathtub", ""),
        ("There is a counter.", "Put the bottle on the counter top.", "on the counter", ""),
        ("There is a desk.", "Put the green bottle on the desk.", "on the desk", "'the green bottle' means"),
        ("There is a dining table.", "Put the bottle on the kitchen table.", "dining table", "kitchen table"),
        ("There is a cabinet.", "Put the bottle in the cupboard.", "in the cabinet", "the cupboard"),
        ("There is a toilet.", "Put the bottle on the toilet tank lid.", "on the toilet", "tank lid"),
        ("There is a desk.", "Put the bottle on the desk next to the pen.", "on the desk", "next to the pen"),
        ("There is a desk.", "Put the dirty bottle on the desk.", "on the desk", "dirty bottle"),
        (
            "The bottle is on the side table. There is a coffee table.",
            "Put the bottle on the table.",
            "on the coffee table",
            "'the table' means",
        ),
    ],
)
def test_other_words_are_taken_openly(starter_kb, scene, goal, last, assumed):
    result = plan(starter_kb, f"There is a bottle. {scene}", goal)
    assert result.steps[-1].endswith(f"{last}.") and len(result.steps) <= 3
    assert [assumed in each for each in result.assumes] == [True] * bool(assumed)


@pytest.mark.parametrize(
    ("scene", "goal"),
    [
        ("There is a pepper shaker. There is a desk.", "Put the salt shaker on the desk."),
        ("There is a dog. There is a desk.", "Put the hot dog on the desk."),
        ("There is a mug.", "Put the cup in the mug."),
        ("There is a mug. There is a desk. There is a pen.", "Put the mug on the desk next to the pen."),
        ("There is a mug. There is a desk.", "Put the mug with a pen in it on the desk."),
    ],
)
def test_another_thing_is_not_taken_for_the_one_named(starter_kb, scene, goal):
    assert plan(starter_kb, scene, goal).status != "found"


@pytest.mark.parametrize(
    ("scene", "goal", "words"),
    [
        ("The rock is on the table.", "The rock is melted.", "one cannot melt the rock: "),
        ("The rock is on the table.", "The rock is liquid.", "does not melt"),
        ("The rock is on the table.", "Fold the rock.", "one cannot fold the rock: "),
        ("There is a rock. There is a knife.", "Slice the rock.", "with the knife: "),
        ("There is a chair. There is a cup.", "Put the chair in the cup.", "the cup"),
    ],
)
def test_what_cannot_be_done_is_unreachable_for_its_obstacle(starter_kb, scene, goal, words):
    result = plan(starter_kb, scene, goal)
    assert result.status == "unreachable"
    assert words in result.reason


def test_what_can_be_done_is_planned(starter_kb):
    steps = plan(starter_kb, "The ring is in the locked safe. I have the key.", "I have the ring.").steps
    assert steps[:2] == ["Unlock the safe with the key.", "Open the safe."]
    assert plan(starter_kb, "There is butter.", "The butter is melted.").steps == ["Melt the butter."]
    steps = plan(starter_kb, "There is a carrot. There is a knife.", "Slice the carrot with the knife.").steps
    assert steps[-1] == "Slice the carrot with the knife."
