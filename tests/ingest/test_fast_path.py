"""Crowd text is read without the parser. That fast path must agree with the front end."""

from itertools import product

from ensue.language.events import read_sentences
from ensue.language.states import read_states, stated_states

THINGS = ["towel", "pan", "bottle", "carrot", "door", "lamp", "glass"]
PREDICATES = """is wet; is not wet; is no longer wet; isn't hot anymore; becomes dirty; gets colder;
    looks clean; is now empty; is cold and wet; is less wet; is broken; was shattered; is not cracked;
    is being washed; has been opened; is cut into pieces; is in five pieces; melts; cracked;
    does not break; is on fire; is out of order; is in the sink; is on the table; is put into the box;
    is glued to the wall; turns brown; is slightly hot; is turned off; was frozen; has a hole;
    is wiped clean""".split(";")
ACTIONS = ["Ann breaks the {}", "She washed the {}", "He puts the {} in the box", "Tom wipes the {} clean"]
SENTENCES = [f"The {thing} {predicate.strip()}." for thing, predicate in product(THINGS, PREDICATES)]
SENTENCES += [action.format(thing) + "." for thing, action in product(THINGS, ACTIONS)]


def test_both_read_the_same_states_of_the_same_things(starter_kb):
    words = starter_kb.lexicon
    differing = {}
    for sentence, events in zip(SENTENCES, read_sentences(SENTENCES, words), strict=True):
        fast = set(read_states(sentence, words))
        full = {state for event in events for _, state in stated_states(event, words)}
        if fast != full or not fast:
            differing[sentence] = fast, full
    assert differing == {}
