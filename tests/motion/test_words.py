"""What a word means to motion is in the graph."""

import pytest

from ensue.core.errors import InputError
from ensue.ingest import ingest
from ensue.reasoning.motion import caption, imagine, nli

E, C, N = "entailment", "contradiction", "neutral"
OWN = """
attributes: {magnetism: [magnetic, inert]}
classes:
  magnetise: {causes: [patient magnetism magnetic], verbs: [zib]}
words:
  verb:
    motion: {"^walk; +blick; pace=slow a": [blick], "retreat far a": [wug], "^glorp": [glorp]}
    motion with object: {"dive past a b; moves a": [dax], "if b is room; ^enter": [dax], "lift a": [fep]}
    sense: {"object, phrase with -> fill": [dax]}
  preposition:
    position: {"above a b; not touching a b": [aloft of]}
  idiom:
    means: {"rise*": [take* wing]}
  model:
    script: {"a u -5 -3 y 3 4 > u 3 5; observes offset, speed, rise; limits rise, travel": [dive past]}
"""


@pytest.fixture
def own_kb(kb, tmp_path):
    (file := tmp_path / "own.yaml").write_text(OWN)
    ingest(kb, "knowledge", file, source="own")
    return kb


def test_a_users_words_are_imagined_until_they_are_excluded(own_kb):
    pairs = [
        ("The man zibbed the nail.", "The nail is magnetic.", E),
        ("The man zibbed the nail.", "The nail is inert.", C),
        ("The man blicked to the door.", "The man walked.", E),
        ("The man blicked to the door.", "The man hurried.", C),
        ("The hawk daxed the mouse.", "The hawk descended.", E),
        ("The hawk daxed the kitchen.", "The hawk is in the kitchen.", E),
        ("The cook daxed the pot with soup.", "The soup is in the pot.", E),
        ("The lamp is aloft of the desk.", "The desk is below the lamp.", E),
        ("The heron took wing.", "The heron fell.", C),
    ]
    assert [nli(own_kb, premise, hypothesis).label for premise, hypothesis, _ in pairs] == [
        p[2] for p in pairs
    ]
    own_kb.exclude("own")
    assert {nli(own_kb, premise, hypothesis).label for premise, hypothesis, _ in pairs} <= {"unknown", N}


@pytest.mark.parametrize(
    ("sentence", "cause"),
    [
        ("The man wugged.", "'wug' cannot be used: there is no motion model 'retreat far'"),
        ("The man glorped.", "'glorp' has no definition, or is defined by itself"),
        ("The man fepped the box.", "write 'lift a b'"),
    ],
)
def test_a_faulty_definition_is_named(own_kb, sentence, cause):
    with pytest.raises(InputError, match=cause):
        imagine(own_kb, sentence)


@pytest.mark.parametrize("script", ["a u 1; observes speed", "a > u 1 2; observes haste", "a > u 1 2"])
def test_a_faulty_script_is_named(kb, tmp_path, script):
    (file := tmp_path / "own.yaml").write_text(f'words: {{model: {{script: {{"{script}": [dash]}}}}}}')
    ingest(kb, "knowledge", file)
    with pytest.raises(InputError, match="script of the motion model 'dash'"):
        imagine(kb, "The dog ran.")


@pytest.mark.parametrize("action", ["melt", "melt butter"])
def test_an_overruled_effect_no_longer_follows(kb, action):
    pair = "The chef melted the butter.", "The butter is liquid."
    assert nli(kb, *pair).label == E
    kb.overrule(action, "patient solidity liquid")
    assert nli(kb, *pair).label == N


def test_wordnet_does_not_undo_a_correction(kb):
    pairs = [("The butter is melted.", "The butter is liquid."), ("The rag is damp.", "The rag is wet.")]
    assert [nli(kb, *pair).label for pair in pairs] == [E, E]
    kb.overrule("melt", "patient solidity liquid")
    kb.overrule("damp", "adjective state wetness wet")
    assert E not in [nli(kb, *pair).label for pair in pairs]


def test_without_the_starter_no_word_is_known(kb, tracks):
    kb.exclude("starter")
    found = nli(kb, "The man lifted the crate.", "The man lowered the crate.")
    assert (found.label, found.unknown_words) == ("unknown", ["lifted", "lowered"])
    with pytest.raises(InputError, match="cannot imagine 'lifted'"):
        imagine(kb, "The man lifted the crate.")
    clip = tracks(person=[(100, 300)], box=[(130, 330), (130, 250)])
    assert caption(kb, clip, ["The person lifted the box."]).captions[0].unknown_words == ["lifted"]
    with pytest.raises(InputError, match="no verb"):
        caption(kb, clip)
