"""The same finding is a conflict in a text that tells every step, and a suspicion in one that does not."""

import pytest

ANECDOTE = "Ray loved music. His week had been hard. {} His friends felt sorry for him. {} Everyone cheered."


@pytest.mark.parametrize(
    ("cause", "need"),
    [
        ("He broke the radio.", "He turned on the radio."),
        ("He lost the key.", "He put the key on the table."),
        ("He fell asleep.", "He washed the car."),
    ],
)
def test_an_anecdote_may_skip_what_put_things_right(told, cause, need):
    assert told(f"Ray sat on the sofa. {cause} {need}").conflicts
    summary = told(ANECDOTE.format(cause, need))
    assert summary.conflicts == []
    assert (3, 5) in [each.pair for each in summary.suspicions if each.needs]


@pytest.mark.parametrize(
    ("cause", "need"),
    [("He ate the apple.", "He sliced the apple."), ("He smashed the cup. He drank from the cup.", "")],
)
def test_an_anecdote_is_faulted_for_what_no_skipped_step_explains(told, cause, need):
    assert told(ANECDOTE.format(cause, need)).conflicts


@pytest.mark.parametrize(
    "text",
    [
        "Birds eat the seeds. Farmers plant the seeds.",
        "The printer is always jamming. Ann printed the letter with the printer.",
        "Ann sent a text. Ann copied the text.",
        "Ann posted the parcel. It went to Peru.",
        "We ate barbecue.",
        "Ann tried on the hats. None of them were dry. She put the hats on the shelf.",
        "Ann stopped buying clothes. She washed the clothes.",
        "Melt the butter. Add the flour. Cut the remaining butter into cubes.",
        "Discard the liquid. Add the beans to the pot. Add the liquid from the tomatoes.",
        "I threw the shoes away. I went to the shoe store.",
        "The pills are in a locked box. Ben unlocks the box. He opens it. He takes the pills from the box.",
        "The wood is in the fireplace. Ann lit the wood.",
        "Enter your pin.",
        "Put the laptop in the bin. Walk through the gate. Pick up the laptop.",
        "Unplug the printer. Open the tray. Add paper. Close the tray. Turn on the printer.",
        "Put the keys on the sofa. Walk to the desk. Take the keys from the desk.",
        "Max built a volcano.",
        "Stir until the water has evaporated, then turn off the heat and let the pan rest on a cold burner."
        " Pour the water into a jug.",
        "The cloth is dirty. Ann turns on the tap. The tap is now on and the cloth is clean.",
        "Put the spoon in the sink. Fill the sink. Empty the sink. Take the spoon out of the sink.",
    ],
)
def test_a_doubtful_reading_makes_no_conflict(told, text):
    assert told(text).conflicts == []


@pytest.mark.parametrize(
    ("text", "entity", "words"),
    [
        (
            "Ann gave the book to Tom. Ann picked up the book.",
            "book",
            "at hand, but sentence 1 left it with Tom.",
        ),
        ("The power went out. Ann baked the cake in the oven.", "oven", "needs the oven to be powered"),
        (
            "Ann threw the rose out of the window. She gave the rose to Tom.",
            "rose",
            "after sentence 1 it is gone.",
        ),
    ],
)
def test_a_conflict_names_the_thing_that_the_step_uses(told, text, entity, words):
    conflict = told(text).conflicts[0]
    assert conflict.entity == entity
    assert words in conflict.text
