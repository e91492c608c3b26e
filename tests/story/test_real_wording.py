"""Text as people write it: steps left out, loose names, and places that go without saying."""

import pytest

from ensue.language.events import split_sentences, title_of
from ensue.reasoning.world import World


@pytest.mark.parametrize(
    "text",
    [
        # people
        "Omar went to bed at nine and hoped for a quiet night.",
        "Ida went to bed. She read a novel.",
        "Tom was absent. Then Tom walked in. He hung up his coat.",
        "Rita lost her son in the crowd. She hugged her son.",
        "I broke down and bought a bicycle. I rode it home.",
        "Dad said that he would call when Ida was sleeping. Ida washed the car.",
        # what comes again
        "Ann ate breakfast. She went to work. The next morning she ate breakfast.",
        "Ann drank coffee. The next day she drank coffee.",
        "Drain the water. Add 2 l of water. Stir the water.",
        "Cover it with a damp cloth. Shape the rolls. Cover with dry cloth.",
        # cooking
        "Melt the chocolate. Leave it to set. Break the chocolate.",
        "Ann melted the wax. She left it to harden in the fridge. She snapped it into pieces.",
        "Divide the broth between two bowls.",
        "Blot the stain with a wet towel.",
        "Store the beans in an airtight jar.",
        "Once finished, drain the rice.",
        "Put the dough in a tin. Remove it from the oven.",
        "Serve the soup. Garnish the soup with chives.",
        "Wash and dry the cups with water.",
        # instructions
        "There is a pen on the side table. Take the pen from the nightstand.",
        "There are two mugs on the shelf. Put the mug in the sink. Take the mug from the shelf.",
        "There is a can in the bin. Pick up the can.",
        "Close the freezer. Walk to the freezer.",
        "Put the pear in the fridge and shut the door. Put the cup in the microwave and shut the door.",
        "Carry the peel to the trash can. Put the peel in the trash can.",
        "Put the bun in the microwave, heat it, remove it and close the door. Put the bun on the table.",
    ],
)
def test_valid_text_has_no_conflict(told, text):
    assert told(text).conflicts == []


@pytest.mark.parametrize(
    ("text", "entity", "attribute", "value"),
    [
        ("Open the cupboard, put the jar in.", "jar", "location", "in cupboard"),
        ("Open the cupboard. Put the jar in.", "jar", "location", "in cupboard"),
        ("Nora went to the garage. Nora put down the ladder.", "ladder", "location", "in garage"),
        ("Walk to the desk. Put the pen down.", "pen", "location", "on desk"),
        ("Take the pen from the desk. Put it back.", "pen", "location", "on desk"),
        ("Put the pen beside the lamp on the desk.", "pen", "location", "on desk"),
        ("The lamp is on the desk. Put the pen beside the lamp.", "pen", "location", "on desk"),
        ("Put the pen beside the lamp.", "pen", "location", "by lamp"),
        ("Put the ham on the top shelf of the fridge.", "ham", "location", "in fridge"),
        ("Open the fridge and put the ham on the shelf.", "ham", "temperature", "cold"),
        ("Take a book. Put the book next to the other book on the bed.", "book", "location", "on bed"),
        ("There is a mug on the shelf. Take a mug.", "mug", "possession", "held by you"),
        ("Remove the plate from the rack.", "plate", "possession", "held by you"),
        ("Put the fork in the sink and turn on the water.", "fork", "cleanliness", "clean"),
        ("The beer is on the table. Put a cup on the table. Open the beer.", "beer", "location", "on table"),
        ("Fry the fish. Place on a plate.", "fish", "location", "on plate"),
        ("Warm the milk. Pour into a glass.", "milk", "location", "in glass"),
        ("Bake the bread. Allow to cool.", "bread", "temperature", "cold"),
        ("Combine the apricots and sugar in a blender.", "sugar", "location", "in blender"),
        ("Put the oats in a mug. Add milk.", "oat", "wetness", "wet"),
        ("Sprinkle the bun with sugar.", "sugar", "location", "on bun"),
        ("Cover the wood with a tarp.", "tarp", "location", "on wood"),
        ("Heat the pan. Add salt to taste.", "salt", "location", "in pan"),
        ("Heat the pan. Add the steak.", "steak", "location", "in pan"),
        ("Put the soup in the microwave and heat.", "soup", "temperature", "hot"),
        ("Put the soup in the microwave and turn on.", "microwave", "running", "on"),
    ],
)
def test_the_timeline_has_what_goes_without_saying(told, text, entity, attribute, value):
    assert told(text).states[-1][entity].get(attribute) == value


@pytest.mark.parametrize(
    "text",
    [
        "Walk to sink. Find sink. Find cup. Grab cup.",
        "Boil the pasta. When it has finished cooking, drain it.",
        "Put the dish in the fridge. Take the dish out of the fridge.",
    ],
)
def test_an_ordinary_procedure_raises_no_suspicion(told, text):
    assert [each.text for each in told(text).suspicions if each.probability >= 0.25] == []


def test_who_goes_to_bed_may_still_hope(told):
    assert told("Omar went to bed at nine and hoped for a quiet night.").suspicions == []


def test_a_place_beside_another_loads_again(starter_kb):
    world = World(starter_kb, {"pen": {}, "lamp": {}})
    world.apply("put the pen beside the lamp")
    assert World(starter_kb, world.states).states["pen"]["location"] == "by lamp"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "I fell asleep. I painted the fence.",
            "needs me to be awake, but sentence 1 says that I am asleep.",
        ),
        (
            "The pen is in the safe. Ann took the pen from the desk.",
            "sentence 1 says that it is in the safe.",
        ),
        ("Ann ate the pear and sliced the pear.", "but the same sentence ate it."),
        (
            "Ann put the keys in the safe. She took the keys from the sofa.",
            "needs the keys to be on the sofa",
        ),
    ],
)
def test_an_explanation_reads_as_english(told, text, words):
    assert words in told(text).conflicts[0].text


@pytest.mark.parametrize(
    ("text", "title", "sentences"),
    [
        ("The Broken Vase\n\nTom broke the vase.", "The Broken Vase", 1),
        ("# Tea\nBoil the water.", "Tea", 1),
        ("How to make tea\n1. Boil the water\n2. Pour it", "How to make tea", 2),
        ("Steps:\nBoil the water.", "Steps", 1),
        ("Tom broke the vase\n\nTom filled the vase.", "", 2),
        ("Tom Broke The Vase\nTom filled the vase.", "", 2),
        ("Tom broke the vase:\nHe filled it.", "", 2),
        ("Break the vase\n\nFill the vase.", "", 2),
        ("Tom broke the vase. Tom filled it.", "", 2),
    ],
)
def test_a_title_is_reported_and_a_sentence_is_no_title(text, title, sentences):
    assert (title_of(text), len(split_sentences(text))) == (title, sentences)
