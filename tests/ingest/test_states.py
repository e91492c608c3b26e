import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.core.vocabulary import ATTRIBUTES, state_problem
from ensue.kb.starter_words import starter_words
from ensue.language.states import StateNames, read_change, read_states, states_of
from ensue.language.states.tokens import AUXILIARIES, CONJUNCTIONS, DETERMINERS, PREPOSITIONS
from ensue.language.wording import describe_state


def named(states):
    return {"not " * s.negated + f"{s.attribute} {s.value} {s.place}".strip() for s in states}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The towel is no longer wet.", {"wetness dry"}),
        ("The towel isn't wet anymore", {"wetness dry"}),
        ("the towel is less wet", {"wetness dry"}),
        ("the towel is not wet", {"not wetness wet"}),
        ("the vase is not cracked or dirty", {"not integrity broken", "not cleanliness dirty"}),
        ("the vase is neither cracked nor dirty", {"not integrity broken", "not cleanliness dirty"}),
        ("the vase is not cracked but dirty", {"not integrity broken", "cleanliness dirty"}),
        ("the towel was wet but is now dry", {"wetness dry"}),
        ("the towel that was wet is now dry", {"wetness dry"}),
        ("the rice goes from raw to cooked", {"doneness cooked"}),
        ("the leek is cut into smaller pieces with a clean knife", {"pieces many", "size smaller"}),
        ("the fish is fried in hot oil", {"doneness cooked"}),
        ("the fish is put into the hot pan", {"location in hot pan"}),
        ("the milk is out of the fridge", {"location out fridge"}),
        ("the sign is glued to the wall", {"attachment attached wall"}),
        ("the gate can't be opened", {"openness locked"}),
        ("the gate is secured", {"openness locked"}),
        ("the jar is opened to fill it", {"openness open"}),
        ("the jar can be filled", set()),
        ("the jar is washed before it is filled", {"cleanliness clean"}),
        ("the lamp is off", {"running off"}),
        ("she switches the lamp on", {"running on"}),
        ("the temperature of the tea drops", {"temperature cold"}),
        ("the dough increases in size", {"size larger"}),
        ("the ice begins to melt", {"solidity liquid"}),
        ("the sock stops being wet", {"wetness dry"}),
        ("the tea was cold before and is hot after", {"temperature hot"}),
        ("the jug contains water", {"containment full"}),
        ("the jug has nothing in it", {"containment empty"}),
        ("the fan stops working", {"function failed"}),
        ("the candle is out", {"burning out"}),
        ("the leaf stays green", {"not color changed"}),
        ("there is no cake anymore", {"presence absent"}),
        ("the can is flat", {"shape changed"}),
        ("its hot now", {"temperature hot"}),
        ("it takes up less space", {"size smaller"}),
        ("the orange has no peel", {"occlusion uncovered"}),
        ("everyone is pleased", set()),
    ],
)
def test_sentences(text, expected):
    assert named(read_states(text)) == expected


def test_each_state_has_its_own_owner():
    states = read_states("The lemon is sliced, and the knife gets wet. Tom wipes the table clean.")
    assert {(state.owner, state.value) for state in states} == {
        ("lemon", "many"),
        ("knife", "wet"),
        ("table", "clean"),
    }


def test_degree_and_detail():
    assert [
        states_of(word, starter_words())[0].full for word in ("hot", "warm", "hotter", "slightly hot")
    ] == [
        True,
        False,
        False,
        False,
    ]
    assert states_of("in five pieces", starter_words())[0].detail == "five pieces"
    assert named(states_of("frozen", starter_words())) == {"temperature cold", "solidity solid"}
    assert named(states_of("unopened", starter_words())) == {"openness closed"}


@pytest.mark.parametrize(
    ("text", "before", "after"),
    [
        (
            "weight of the sack was heavy before and lighter afterwards",
            {"weight heavier"},
            {"weight lighter"},
        ),
        ("color of the sack was dark before and lighter afterwards", set(), {"color changed"}),
        (
            "temperature of the sack was low before and high afterwards",
            {"temperature cold"},
            {"temperature hot"},
        ),
        ("location of the sack was in a van before and on a cart afterwards", set(), {"location on cart"}),
        (
            "temperature of sack was boiling before and warm afterwards",
            {"temperature hot"},
            {"temperature cold"},
        ),
        ("temperature of sack was warm before and hot afterwards", set(), {"temperature hot"}),
        ("temperature of sack was hot before and hot afterwards", set(), set()),
        ("wetness of sack was wet before and damp afterwards", {"wetness wet"}, {"wetness dry"}),
        ("price of the sack was low before and high afterwards", set(), set()),
        ("mood of the sack was dull before and merry afterwards", set(), set()),
    ],
)
def test_changes(text, before, after):
    change = read_change(text, starter_words())
    assert (change.entity, named(change.before), named(change.after)) == ("sack", before, after)


def test_every_listed_verb_has_the_effect_that_it_is_said_to_name(starter_kb):
    words = starter_kb.lexicon
    names = words.derived(StateNames)
    for verb, attributes in words.table("verb", "names").items():
        assert {attribute for attribute, _ in names.named_by(verb)} or words.features(
            verb, "adjective", "state"
        )
        assert set(attributes) <= {claim.attribute for claim in words.curated_effects(verb.split()[0])}, verb


@pytest.mark.parametrize(
    ("phrase", "noun", "expected"),
    [
        ("dead", "battery", {"power unpowered"}),
        ("dead", "engine", {"function failed"}),
        ("dead", "table", set()),
        ("flat", "tire", {"function failed"}),
        ("flat", "paper", {"shape changed"}),
        ("cut", "hair", {"size smaller"}),
        ("cut", "finger", {"integrity broken"}),
        ("cut", "bread", {"pieces many"}),
        ("on", "hat", {"wearing worn"}),
        ("on the desk", "lamp", {"location on desk"}),
        ("ice-cold", "", {"temperature cold"}),
    ],
)
def test_a_word_has_the_sense_that_fits_the_thing(starter_kb, phrase, noun, expected):
    assert named(states_of(phrase, starter_kb.lexicon, noun)) == expected


@pytest.mark.parametrize("attribute", sorted(ATTRIBUTES))
def test_an_empty_store_reads_the_words_in_which_ensue_answers(empty_kb, attribute):
    for value in set(ATTRIBUTES[attribute]) - {"in", "out"}:
        states = states_of(describe_state(attribute, value), empty_kb.lexicon)
        assert (attribute, value) in [state[:2] for state in states]


_LISTED = [("adjective", "state"), ("noun", "state"), ("verb", "state"), ("verb", "names")]
_WORDS = sorted(
    {"cup", "no longer", "its", "color", "."}.union(*(starter_words().table(*each) for each in _LISTED))
)
_GLUE = sorted(PREPOSITIONS | AUXILIARIES | DETERMINERS | CONJUNCTIONS)


@given(
    st.lists(st.lists(st.sampled_from(_WORDS) | st.sampled_from(_GLUE) | st.text(max_size=3)), max_size=20)
)
def test_any_words_give_only_states_of_the_vocabulary(sentences):
    for words in sentences:
        assert all(state_problem(*state[:2]) is None for state in read_states(" ".join(words)))
