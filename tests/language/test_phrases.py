"""The fast path for short phrases gives the parser's readings."""

from itertools import product

import pytest

from ensue.kb.actions import action_of, main_event, read_action
from ensue.language.events import read_sentences
from ensue.language.lexicon.conjugation import third_person
from ensue.language.noun_phrases import NounPhrase
from ensue.language.phrases import read_phrase, tokens_of

VERBS = {
    **{"put": "putting", "place": "placing", "drop": "dropping", "pour": "pouring", "cut": "cutting"},
    **{"wash": "washing", "open": "opening", "move": "moving", "heat": "heating", "set": "setting"},
    **{"slice": "slicing", "throw": "throwing", "hang": "hanging", "dry": "drying", "stack": "stacking"},
}
OBJECTS = [
    "the cup",
    "two apples",
    "a slice of bread",
    "the frying pan",
    "the red towel",
    "the glass of milk",
]
ENDINGS = [
    "",
    " on the table",
    " into a bowl",
    " with a knife",
    " from the shelf",
    " next to the lamp on the desk",
    " to the left of the sink",
    " for ten minutes",
]
PHRASES = [
    *(f"{verb} {thing}{end}" for verb, thing, end in product([*VERBS, *VERBS.values()], OBJECTS, ENDINGS)),
    *(f"she {third_person(verb)} {thing}" for verb, thing in product(VERBS, OBJECTS)),
    *(f"{lead} {verb} the cup" for lead, verb in product(("continue", "keep", "finish"), VERBS.values())),
    *(f"{verb} {noun}" for verb, noun in product(VERBS, ("cup", "onions", "kettle"))),
    *("turn the radio on", "turn on the radio", "pick the cup up", "take the milk out of the fridge"),
    *("knock the cup off the table", "put the lid back on", "look at the picture", "plug in the kettle"),
    *(f"the {agent} {verb} the brick" for agent in ("ant", "old man") for verb in ("lifts", "picked up")),
    *("drop the plastic cup on the stone floor", "wash the apple slices", "leave the milk in the freezer"),
    *("stir well", "mix the flour well", "turn left at the table", "cook the rice about 20 minutes"),
    *("cook 5 minutes", "clean the old well", "He takes the glue stick away."),
]


def test_both_ways_read_alike(starter_kb):
    lexicon, differences = starter_kb.lexicon, []
    for phrase, events in zip(PHRASES, read_sentences(PHRASES, lexicon), strict=True):
        fast, event = read_phrase(tokens_of(phrase), lexicon), main_event(events, lexicon)
        if fast is None or event is None or fast != action_of(event, lexicon):
            differences.append((phrase, fast, event and action_of(event, lexicon)))
    assert differences == []


@pytest.mark.parametrize(
    ("text", "verb", "noun"),
    [
        ("putting the cup on the table", "put", "cup"),
        ("continue scrubbing tray", "scrub", "tray"),
        ("use the cloth to dry the glass", "dry", "glass"),
        ("start washing machine", "start", "washing machine"),
        ("get baking tray", "get", "baking tray"),
    ],
)
def test_effects_and_lookup_take_the_same_verb(starter_kb, text, verb, noun):
    answer = starter_kb.effects(text)
    assert (answer.verb, answer.noun) == (verb, noun)
    (looked_up,) = starter_kb.lookup([text]).effects
    assert verb in {effect.verb for effect in looked_up}


def test_what_a_thing_is_full_of_is_its_content(starter_kb):
    action = read_action("drop the phone in the bathtub full of water", starter_kb.lexicon)
    assert action.participants["destination"] == NounPhrase("bathtub", (), NounPhrase("water"))


@pytest.mark.parametrize("text", ["The small boy hits {}", "The small boy has hit {}."])
def test_an_action_carries_each_role_with_its_modifiers(starter_kb, text):
    rest = "a wet steel cup of cold milk with two rubber spoons in the hot pan"
    action = read_action(text.format(rest), starter_kb.lexicon)
    assert (action.verb, action.preposition) == ("hit", "in")
    assert action.participants == {
        "agent": NounPhrase("boy", ("small",)),
        "patient": NounPhrase("cup", ("wet", "steel"), NounPhrase("milk", ("cold",))),
        "instrument": NounPhrase("spoon", ("rubber",)),
        "destination": NounPhrase("pan", ("hot",)),
    }
