from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ensue.core.errors import EnsueError, InputError, LimitError
from ensue.perception.sightings import from_sightings
from ensue.reasoning.evaluation.motion import evaluate_nli, read_pairs
from ensue.reasoning.motion import nli, nli_many
from ensue.reasoning.motion.composition.vocabulary import for_inference
from ensue.reasoning.motion.inference.entailment import infer

FREE_PAIRS = Path(__file__).parents[2] / "benchmarks" / "motion_pairs.tsv"
E, C, N = "entailment", "contradiction", "neutral"


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label"),
    [
        ("The person carried the bag toward the table.", "The person approached the table.", E),
        ("The person carried the bag toward the table.", "The person left the table.", C),
        ("The person carried the bag toward the table.", "The person walked past a cat.", N),
        ("lifted the crate", "lowered the crate", C),
        ("The person fed the dog.", "The person petted the dog.", N),
        (
            "The person moved the table behind the bike.",
            "The table behind the bike was moved by the person.",
            E,
        ),
        ("The person kicked the ball.", "The person was kicked by the ball.", C),
        ("The person met the dog.", "The dog met the person.", E),
        ("The dog passed the yellow table and the black monkey.", "The dog passed the black table.", C),
        ("The dog and the cat ran to the door.", "The cat ran.", E),
        ("The man did not move.", "The man approached the door.", C),
        ("The man approached the door.", "The door did not move.", N),
        ("Alice left the chair while Ben approached it.", "Ben moved toward the chair.", E),
        (
            "Tom lifted the cup, then walked to the door.",
            "Tom walked to the door and then lifted the cup.",
            C,
        ),
        ("The key is in the box. The man carried the box to the car.", "The key moved.", E),
        (
            "The mug is left of the plate and the plate is left of the fork.",
            "The fork is right of the mug.",
            E,
        ),
        (
            "The mug is left of the plate and the fork is left of the plate.",
            "The mug is left of the fork.",
            N,
        ),
        ("The cup is on the table.", "The cup is on the floor.", C),
        ("The poodle will be lifted.", "The dog rose.", "unknown"),
        ("The chef melted the butter.", "The butter is liquid.", E),
        ("Ann locked the door.", "The door is open.", C),
        ("Ann closed the door.", "The door is locked.", N),
        ("Ann boiled the rice for ten minutes.", "The rice is cooked.", E),
        ("Ann boiled the rice.", "Ann boiled the rice for ten minutes.", "unknown"),
        ("The tide rose at dawn.", "The tide fell at dusk.", "unknown"),
        ("The dog did not run for an hour.", "The dog did not run.", "unknown"),
        ("The wind caused the vase to fall.", "The vase went down.", E),
        ("Ann is 3 meters from the tree.", "Ann is 10 meters from the tree.", "contradiction"),
        ("The vase fell.", "The wind caused the vase to fall.", "unknown"),
        ("Ann opened the box and then glorped it.", "The box is open.", "unknown"),
        ("The dog ran.", "Neither the dog nor the cat moved.", C),
        ("The bike is parked right behind the bus.", "The bus is in front of the bike.", E),
        ("The key fell out of the bag and slid under the bed.", "The key is still in the bag.", C),
        ("Ann put the cup on the table and then walked to the door.", "The cup is still on the table.", E),
        ("A flock of geese flew away from the lake.", "The geese moved.", E),
        ("A group of people ran.", "A group of tall people ran.", N),
        ("The box is empty.", "A pen is in the box.", C),
        ("The bus drove past the school.", "The bus was at the school.", "unknown"),
        ("The mole burrowed into the heap.", "The mole is in the heap.", E),
        ("The sergeant marched the recruit to the gate.", "The recruit approached the gate.", E),
        ("Ann pointed toward the tower.", "Ann moved toward the tower.", N),
        ("A terrapin crawled off the log.", "An animal moved.", E),
        ("The irate clerk left.", "The clerk was angry.", E),
        ("The angry clerk left.", "The clerk was bashful.", N),
        ("Ann poured all the tea from the pot into the mug.", "The pot is empty.", E),
        ("Ann dropped the jar, but it did not break.", "The jar shattered.", C),
        ("Ann did not switch off the radio.", "The radio is on.", E),
        ("Ann ran to the gate, then to the shed.", "Ann ran to the shed first.", C),
        ("Ann tossed the hat to Tom, and he caught it.", "Tom has the hat.", E),
        ("The pen is on the desk in the office.", "The pen is in the office.", E),
        ("Ann and Tom are in the park.", "Ann is near Tom.", N),
        ("Ann saw Tom in the garden.", "Ann was in the garden.", N),
        ("The cat is not behind the tree.", "The cat is in front of the tree.", N),
        ("The pen is left of the mug, and the mug is left of the lamp.", "The mug is in the middle.", E),
        (
            "The dog is closer to the door than it is to the bed.",
            "The dog is closer to the bed than to the door.",
            C,
        ),
        ("The bus is driving to the depot.", "The bus has not reached the depot.", E),
        ("The boy pondered and walked to the door.", "The boy lifted the box.", N),
        ("A boy is pushing a cart toward a shed", "A boy is pulling a cart toward a shed", "unknown"),
    ],
)
def test_labels(starter_kb, premise, hypothesis, label):
    assert nli(starter_kb, premise, hypothesis).label == label


def test_a_hypothesis_does_not_lose_for_its_length(starter_kb):
    long = (
        "The tall person carried the red bag and the blue box toward the black chair next to the green table."
    )
    assert nli(starter_kb, "The person approached the chair.", long).label == N
    assert nli(starter_kb, long, long).label == E


def test_the_counterexample_makes_the_premise_true_and_the_hypothesis_false(starter_kb):
    found = nli(starter_kb, "The dog approached the chair.", "The dog moved to the left.")
    assert found.label == N and 0.2 < found.share < 0.8
    for rows, leftward in ((found.example, True), (found.counterexample, False)):
        dog, chair = (np.column_stack([track.centres, track.z]) for track in from_sightings(rows))
        distances = np.linalg.norm(dog - chair, axis=1)
        assert distances[-1] < distances[0]
        assert (dog[-1, 0] - dog[0, 0] < -20) == leftward
    assert nli(starter_kb, "The dog ran.", "The dog moved.").counterexample is None


@pytest.mark.parametrize(
    ("premise", "hypothesis", "lacked"),
    [
        ("The senator criticized the bill.", "The senator opposed the bill.", {"criticized", "opposed"}),
        ("The man wanted to lift the box.", "The man lifted the box.", {"want"}),
        ("The man lifted the box.", "The man glorped the box.", {"glorped"}),
        ("Inflation rose.", "Inflation fell.", {"inflation"}),
        ("The man lifted the box or the chair.", "The man lifted the box.", {"or"}),
        ("The man probably lifted the box.", "The box rose.", {"probably"}),
    ],
)
def test_what_cannot_be_imagined_is_unknown_and_named(starter_kb, premise, hypothesis, lacked):
    found = nli(starter_kb, premise, hypothesis)
    assert (found.label, found.basis, found.share) == ("unknown", "unknown", None)
    assert lacked <= set(found.unknown_words)


def test_an_unknown_clause_does_not_hide_what_the_rest_entails(starter_kb):
    premise = "The boy glorped and walked to the door."
    assert nli(starter_kb, premise, "The boy moved.").label == E
    assert nli(starter_kb, premise, "The boy lifted the box.").label == "unknown"


def test_a_premise_that_contradicts_itself_gives_no_verdict(starter_kb):
    assert nli(starter_kb, "The ball rose while it fell.", "The ball moved.").label == "unknown"


def test_free_wording(starter_kb):
    scores = evaluate_nli(starter_kb, read_pairs(FREE_PAIRS)[::3]).by_category
    assert scores["development"] > 0.95 and scores["hard"] > 0.83


def test_the_verdict_comes_from_the_word_models(starter_kb):
    vocabulary = for_inference(starter_kb)
    pair = {"premise": "The man lifted the box.", "hypothesis": "The box rose."}
    assert infer(vocabulary, [pair])[0].label == E
    vocabulary.models |= {"rise": vocabulary.models["fall"]}
    assert infer(vocabulary, [pair])[0].label == C


def test_a_batch_gives_what_single_calls_give(starter_kb):
    pairs = [pair._asdict() for pair in read_pairs(FREE_PAIRS)[:12]]
    assert nli_many(starter_kb, pairs) == [
        nli(starter_kb, pair["premise"], pair["hypothesis"]) for pair in pairs
    ]


def test_labels_hold_across_seeds(starter_kb):
    pair = "The monkey approached the table next to the bike.", "The monkey approached the bike."
    assert Counter(nli(starter_kb, *pair, seed=seed).label for seed in range(20)) == {E: 20}


def test_limits(starter_kb):
    with pytest.raises(LimitError, match="1,000 characters"):
        nli(starter_kb, "The dog ran. " * 100, "The dog ran.")
    assert nli(starter_kb, "The dog ran. " * 7, "The dog ran.").label == "unknown"
    with pytest.raises(InputError, match="hypothesis is empty"):
        nli(starter_kb, "The dog ran.", " ")


NOUNS = st.permutations(["dog", "boy", "box", "robot", "chair"])
PLACES = [
    ("above", "below"),
    ("to the left of", "to the right of"),
    ("behind", "in front of"),
    ("on", "under"),
]


@given(NOUNS, st.sampled_from(PLACES))
def test_converses(starter_kb, nouns, words):
    first, second, *_ = nouns
    premise = f"The {first} is {words[0]} the {second}."
    assert nli(starter_kb, premise, f"The {second} is {words[1]} the {first}.").label == E
    assert nli(starter_kb, premise, f"The {first} is {words[1]} the {second}.").label == C


@given(
    NOUNS,
    st.sampled_from(["carry", "push", "pull", "throw", "kick", "drag", "move", "roll"]),
    st.sampled_from(["toward", "away from", "past", "under", "onto", "next to", "to"]),
)
def test_a_sentence_entails_itself_and_contradicts_its_negation(starter_kb, nouns, verb, word):
    rest = f"{verb} the {nouns[0]} {word} the {nouns[1]}."
    assert nli(starter_kb, f"The man did {rest}", f"The man did {rest}").label == E
    assert nli(starter_kb, f"The man did {rest}", f"The man did not {rest}").label == C


WORDS = """the a dog box it and or not was is to of in on toward between than closer lifted ran put gave
each other then while by with , . 's there left no two himself faster stopped still up"""


@settings(max_examples=300)
@given(*[st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=9).map(" ".join)] * 2)
def test_word_salad_gets_a_label_or_a_clear_error(starter_kb, premise, hypothesis):
    try:
        assert nli(starter_kb, premise, hypothesis).label in (E, C, N, "unknown")
    except EnsueError as error:
        assert str(error)


def test_an_open_colour_differs_in_the_counterexample(starter_kb):
    for seed in range(10):
        found = nli(starter_kb, "The ball rose.", "The red ball rose.", seed=seed)
        assert found.example[0].color == "red" != found.counterexample[0].color


def test_an_unknown_verb_maps_to_a_truly_near_one_and_says_so(starter_kb):
    found = nli(starter_kb, "The man promenaded toward the gate.", "The man approached the gate.")
    assert (found.label, found.read_as) == (E, {"promenade": "parade"})
