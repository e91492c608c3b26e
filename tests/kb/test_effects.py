import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.core.errors import InputError, LimitError
from ensue.kb import Claim
from ensue.kb.pseudonyms import pseudonym


def likely(answer):
    return {(e.attribute, e.value) for e in answer.effects if e.role == "patient" and e.probability >= 0.5}


def crowd(verb, noun, **states_by_worker):
    return [
        Claim(verb, noun, "causes", "patient", *state.split(), contributor=worker, survey=True, text=state)
        for worker, states in states_by_worker.items()
        for state in states.split(", ")
    ]


@pytest.mark.parametrize(
    ("text", "verb", "noun"),
    [
        ("Cutting the cucumbers", "cut", "cucumber"),
        ("  CUT   cucumber. ", "cut", "cucumber"),
        ("cut_cucumber", "cut", "cucumber"),
        ("turn the radio on", "turn on", "radio"),
        ("turned on my brother's old radio", "turn on", "radio"),
        ("put the egg on the table", "put", "egg"),
        ("carefully chopped three ripe tomatoes with a knife", "chop", "tomato"),
        ("she broke the glasses case", "break", "glasses case"),
        ("slice a piece of bread", "slice", "bread"),
        ("taping the box", "tape", "box"),
        ("tapping the box", "tap", "box"),
        ("push the door open", "push open", "door"),
        ("paint the fence white", "paint", "fence"),
        ("flambé the bananas", "flambe", "banana"),
        ("Mark opened the door", "open", "door"),
        ("The window was broken by a ball.", "break", "window"),
        ("the ice melted", "melt", "ice"),
    ],
)
def test_text_as_people_type_it(starter_kb, text, verb, noun):
    answer = starter_kb.effects(text)
    assert answer.verb == verb
    assert noun.endswith(answer.noun)
    assert answer.noun
    assert answer.effects


def test_a_pair_without_claims_is_inferred_from_its_sense(starter_kb):
    answer = starter_kb.effects("cut the cucumber")
    assert answer.basis == "inferred"
    assert answer.inferred_from
    assert ("pieces", "many") in likely(answer)
    assert answer.requires


def test_the_preposition_picks_in_or_on(starter_kb):
    assert ("location", "on") in likely(starter_kb.effects("put the cup on the table"))
    assert ("location", "in") in likely(starter_kb.effects("put the cup into the sink"))


@pytest.mark.parametrize("text", ["admire the view", "break the promise", "she did not cut the cucumber"])
def test_no_physical_effect_is_known_as_such(starter_kb, text):
    answer = starter_kb.effects(text)
    assert (answer.physical, answer.effects) == (False, [])
    assert answer.basis != "unknown"


@pytest.mark.parametrize("text", ["blorf the zib", "qwzx", "12345", "?!"])
def test_nonsense_is_unknown(starter_kb, text):
    answer = starter_kb.effects(text)
    assert (answer.basis, answer.effects, answer.requires) == ("unknown", [], [])


def test_empty_and_oversized_text_are_refused(starter_kb):
    with pytest.raises(InputError, match="empty"):
        starter_kb.effects(" ")
    with pytest.raises(LimitError):
        starter_kb.effects("cut " * 1000)


def test_crowd_claims_add_to_the_sense(kb):
    kb.load("crowd", crowd("cut", "cucumber", a="wetness wet", b="wetness wet, pieces many"))
    answer = kb.effects("cut cucumbers")
    assert answer.basis == "stated"
    assert likely(answer) >= {("wetness", "wet"), ("pieces", "many"), ("size", "smaller")}
    pieces = next(effect for effect in answer.effects if effect.attribute == "pieces")
    assert pieces.sources == ["crowd", "starter"]
    assert ("crowd", pseudonym("b"), "pieces many") in [
        (q.source, q.contributor, q.text) for q in pieces.evidence
    ]


def test_the_vote_keeps_two_of_three(empty_kb):
    empty_kb.load("crowd", crowd("dunk", "sock", a="wetness wet", b="wetness wet", c="color changed"))
    assert [effect.attribute for effect in empty_kb.effects("dunk sock", vote=True).effects] == ["wetness"]


def test_a_new_verb_generalises_to_the_nearest_kind(kb):
    claims = crowd("zonk", "carrot", a="pieces many") + crowd("zonk", "hammer", a="temperature hot")
    kb.load("crowd", claims)
    answer = kb.effects("zonking the potatoes")
    assert (answer.basis, answer.inferred_from) == ("inferred", ["zonk carrot"])
    assert likely(answer) == {("pieces", "many")}


def test_an_overruled_fact_stays_out_until_the_correction_is_forgotten(kb):
    kb.overrule("cut cucumber", "patient size smaller")
    kb.load("crowd", crowd("cut", "cucumber", a="size smaller", b="size smaller"))
    assert ("size", "smaller") not in likely(kb.effects("cut cucumber"))
    assert ("pieces", "many") in likely(kb.effects("cut cucumber"))
    assert ("size", "smaller") in likely(kb.effects("cut carrot"))
    kb.forget("curation")
    assert ("size", "smaller") in likely(kb.effects("cut cucumber"))


def test_overruling_again_sets_the_new_probability(kb):
    kb.overrule("cut cucumber", "patient size smaller")
    kb.overrule("cut cucumber", "patient size smaller", 0.3)
    assert [e.probability for e in kb.effects("cut cucumber").effects if e.attribute == "size"] == [0.3]


def test_overruling_a_fact_that_is_not_there_is_an_error(kb):
    with pytest.raises(InputError, match="has no fact"):
        kb.overrule("cut cucumber", "patient consciousness asleep")


def test_an_excluded_source_is_out_of_answers_until_included(kb):
    kb.load("crowd", crowd("cut", "cucumber", a="wetness wet"))
    before = kb.effects("cut cucumber")
    kb.exclude("starter")
    answer = kb.effects("cut cucumber")
    assert [(effect.attribute, effect.sources) for effect in answer.effects] == [("wetness", ["crowd"])]
    assert kb.effects("boil water").basis == "unknown"
    kb.include("starter")
    assert kb.effects("cut cucumber") == before


@given(
    st.lists(st.sampled_from("cut the of on off out up it egg in front to 's and é \0".split()), min_size=1)
)
def test_any_words_get_a_sorted_answer(starter_kb, words):
    probabilities = [effect.probability for effect in starter_kb.effects(" ".join(words)).effects]
    assert probabilities == sorted(probabilities, reverse=True)
    assert all(0 < probability <= 1 for probability in probabilities)


def test_a_new_ruling_beats_an_old_one_that_came_back_in_a_dump(kb):
    kb.overrule("cut cucumber", "patient size smaller", 0.8)
    kb.load("dump", kb.store.claims_of("curation"))
    kb.overrule("cut cucumber", "patient size smaller", 0.3)
    assert [e.probability for e in kb.effects("cut cucumber").effects if e.attribute == "size"] == [0.3]


@pytest.mark.parametrize(
    "asked",
    [
        "What happens when you melt butter?",
        "what would happen if I melted the butter",
        "What happens to butter when you melt it?",
        "what happens to the butter if it melts?",
        "How do I melt butter?",
        "what does melting do to butter?",
        "effects of melting butter",
        "make the butter melt",
        "/c/en/melt_butter",
    ],
)
def test_a_question_is_answered_for_its_action(starter_kb, asked):
    answer = starter_kb.effects(asked)
    assert (answer.verb, answer.noun, answer.physical) == ("melt", "butter", True)


@pytest.mark.parametrize("action", ["make a paper cup", "make the fruit salad", "make the bed"])
def test_making_a_thing_is_not_causing_an_action(starter_kb, action):
    assert starter_kb.effects(action).verb == "make"


@pytest.mark.parametrize("when", ["today", "this morning", "every day", "at night", "twice", "here"])
def test_a_time_is_not_the_object(starter_kb, when):
    answer = starter_kb.effects(f"turn the radio on {when}")
    assert (answer.verb, answer.noun, answer.roles.get("destination")) == ("turn on", "radio", None)
