import pytest

from ensue.kb import Claim
from ensue.kb.embeddings.words.neighbours import noun_neighbour_facts


@pytest.mark.parametrize(
    ("action", "state", "neighbour"),
    [
        ("trisect the melon", ("pieces", "many"), "cut melon"),
        ("She exsiccated the herbs.", ("wetness", "dry"), "dehydrate herb"),
        ("rescrub the plates", ("cleanliness", "clean"), "scrub plate"),
        ("flash-boil the eggs", ("temperature", "hot"), "boil egg"),
    ],
)
def test_an_unseen_verb_takes_its_neighbours_effects(starter_kb, action, state, neighbour):
    answer = starter_kb.effects(action)
    assert not starter_kb.lexicon.is_verb(answer.verb)
    assert answer.basis == "inferred"
    assert neighbour in answer.inferred_from
    assert 0.5 < next(e.probability for e in answer.effects if (e.attribute, e.value) == state) < 0.85
    assert not any(requirement.hard for requirement in answer.requires)


@pytest.mark.parametrize(
    "action",
    [
        "blorf the cucumber",
        "cutz the bread",
        "exculpate the cook",
        "prophesy the storm",
        "trisect the idea",
        "unwash the plate",
    ],
)
def test_nonsense_and_unphysical_verbs_get_no_effects(starter_kb, action):
    assert starter_kb.effects(action).effects == []


def test_an_unseen_noun_near_abstract_ones_is_not_physically_changed(starter_kb):
    answer = starter_kb.effects("break the ceasefire")
    assert (answer.physical, answer.effects) == (False, [])


def test_an_unseen_noun_picks_the_sense_of_the_nouns_near_it(empty_kb):
    empty_kb.load(
        "senses",
        [
            Claim("draw", "", "causes", "patient", "presence", "present", general=True),
            Claim("draw", "curtain", "causes", "patient", "openness", "closed", general=True),
        ],
    )
    found = noun_neighbour_facts(empty_kb, "draw", "window curtains")
    assert (found.inferred_from, found.facts[0].value) == (("draw curtain",), "closed")
    assert noun_neighbour_facts(empty_kb, "draw", "zebra") is None
