import pytest

from ensue.language.events import read_events
from ensue.language.events.idioms import in_plain_words


@pytest.mark.parametrize(
    ("said", "plain"),
    [
        ("The squirrel made its way down the tree.", "The squirrel went down the tree."),
        ("She has made her way home.", "She has gone home."),
        ("They are making their way home.", "They are going home."),
        ("The plane begins its descent", "The plane descends"),
        ("The gap between the girl and the crib widened.", "The girl got farther from the crib."),
        ("The desk has a notebook on it.", "A notebook is on the desk."),
        ("No one is in the car.", "Nobody is in the car."),
    ],
)
def test_idioms_keep_their_tense_and_their_things(starter_kb, said, plain):
    assert in_plain_words(said, starter_kb.lexicon) == plain


@pytest.mark.parametrize(
    "said",
    [
        "The distance between Ann and Ben did not grow.",
        "Pick up the pot that has an apple in it.",
        "The cat is in the middle of the road.",
        "She had nothing.",
    ],
)
def test_what_only_looks_like_an_idiom_stays(starter_kb, said):
    assert in_plain_words(said, starter_kb.lexicon) == said


def brief(event):
    phrases = (f"{p.preposition} {p.mentions[0].noun}" for p in event.phrases)
    agents, patients = ([mention.noun for mention in role] for role in (event.agents, event.patients))
    return " ".join((*agents, *["not"] * event.negated, event.lemma, *patients, *phrases))


@pytest.mark.parametrize(
    ("text", "events"),
    [
        ("Next to the sink stands a kettle.", ["kettle stand next to sink"]),
        ("There is a dog running to the gate.", ["dog run to gate"]),
        ("Tom walked to the window, then to the door.", ["tom walk to window", "tom walk to door"]),
        ("The cup is not on the table but under it.", ["cup not be on table", "cup be under it"]),
        ("The crate slid two metres toward the door.", ["crate slide toward door"]),
        ("In the kitchen Tom rolled the dough.", ["tom roll dough in kitchen"]),
    ],
)
def test_inverted_and_elliptical_clauses(starter_kb, text, events):
    assert list(map(brief, read_events(text, starter_kb.lexicon))) == events
