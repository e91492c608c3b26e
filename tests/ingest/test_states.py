import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.core.vocabulary import state_problem
from ensue.language.states import grammar, read_change, read_states, states_of
from ensue.language.states.word_list import entries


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
    assert [states_of(word)[0].full for word in ("hot", "warm", "hotter", "slightly hot")] == [
        True,
        False,
        False,
        False,
    ]
    assert states_of("in five pieces")[0].detail == "five pieces"
    assert named(states_of("frozen")) == {"temperature cold", "solidity solid"}
    assert named(states_of("unopened")) == {"openness closed"}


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
        ("price of the sack was low before and high afterwards", set(), set()),
        ("mood of the sack was dull before and merry afterwards", set(), set()),
    ],
)
def test_changes(text, before, after):
    change = read_change(text)
    assert (change.entity, named(change.before), named(change.after)) == ("sack", before, after)


@pytest.mark.parametrize("kind", ["words", "verbs", "nouns"])
def test_the_word_list_is_in_the_vocabulary(kind):
    assert not {state_problem(*state[:2]) for states in entries(kind).values() for state in states} - {None}


_WORDS = sorted(
    {*entries("words"), *entries("verbs"), *entries("nouns"), "cup", "no longer", "its", "color", "."}
)
_GLUE = sorted(grammar.PREPOSITIONS | grammar.AUXILIARIES | grammar.DETERMINERS | grammar.CONJUNCTIONS)


@given(
    st.lists(st.lists(st.sampled_from(_WORDS) | st.sampled_from(_GLUE) | st.text(max_size=3)), max_size=20)
)
def test_any_words_give_only_states_of_the_vocabulary(sentences):
    for words in sentences:
        assert all(state_problem(*state[:2]) is None for state in read_states(" ".join(words)))
