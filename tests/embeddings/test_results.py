"""What is said of results comes from the store: a user's own counts, and the starter's can be corrected."""

import pytest

from ensue.core.errors import InputError
from ensue.ingest.loading import ingest
from ensue.kb.embeddings.causes.descriptions import described
from ensue.kb.knowledge_file import read_knowledge
from ensue.reasoning.photos.appearances import result_of, results
from ensue.reasoning.photos.phrases import look_of

OWN = """
attributes:
  magnetism: [magnetic, inert]
classes:
  zib: {causes: [patient magnetism magnetic], verbs: [zib]}
results:
  zib (nail | bolt):
    leaves: [X attracts iron filings, paper clips cling to X]
    shows: [iron filings standing on end]
  blorf:
    leaves: [X smells of lavender]
"""


def scores(kb, effect, among=None):
    return {each.action: each.score for each in kb.causes(effect, among).actions}


def test_a_users_results_reach_every_question_until_excluded(kb, write):
    ingest(kb, "knowledge", write("own.yaml", OWN))
    among = ["zib screw", "paint screw", "hammer screw"]
    assert next(iter(scores(kb, "the screw attracts pins"))) == "zib screw"
    assert scores(kb, "the screw attracts iron", among)["zib screw"] > 0.8
    assert next(iter(scores(kb, "it has a scent of lavender"))) == "blorf"
    assert kb.lookup(["Ann zibbed the nail."]).verbalizations == [["nail be magnetic"]]
    assert kb.similar("zib").part == "verb"
    look = look_of(kb, "zib the nail")
    assert look.effect == "the nail is magnetic"
    assert result_of(kb, look, "").shows == ["iron filings standing on end"]

    kb.exclude("own")
    assert "zib screw" not in scores(kb, "the screw attracts pins")
    assert "blorf" not in scores(kb, "it has a scent of lavender")
    assert kb.lookup(["Ann zibbed the nail."]).verbalizations == [[]]
    assert "zib" not in [result.verb for result in results(kb)]


@pytest.mark.parametrize("action", ["melt", "melt butter"])
def test_an_overruled_effect_no_longer_explains_a_state(kb, action):
    questions = [("the butter is liquid", among) for among in (None, ["melt butter", "liquefy butter"])]
    before = [scores(kb, *question)["melt butter"] for question in questions]
    kb.overrule(action, "patient solidity liquid")
    for question, score in zip(questions, before, strict=True):
        assert scores(kb, *question).get("melt butter", 0) < score / 2


def test_the_starters_results_go_with_it(kb):
    assert [row.nouns[0] for row in described(kb) if row.verb == "melt"] == ["ice", "butter"]
    kb.exclude("starter")
    assert described(kb) == results(kb) == []


@pytest.mark.parametrize(
    "entry", ["zib (nail: {leaves: [X hums]}", "zib: {sounds: [X hums]}", "zib: [X hums]"]
)
def test_a_bad_entry_is_named_by_its_line(entry):
    with pytest.raises(InputError, match=r"own\.yaml, line 2"):
        read_knowledge({"own.yaml": f"results:\n  {entry}\n".encode()})


def test_one_description_can_be_overruled(kb):
    kb.overrule("melt", "verb leaves X is slush")
    texts = [text for row in described(kb) if row.verb == "melt" for text in row.texts()]
    assert "it is slush" not in texts
    assert "it is a puddle" in texts


def test_a_users_own_word_for_a_state_finds_its_cause(kb, write):
    words = "words: {adjective: {state: {magnetism magnetic: [glorpy], wetness wet: [snorky]}}}"
    ingest(kb, "knowledge", write("own.yaml", OWN + words))
    assert next(iter(scores(kb, "The nail is glorpy."))) == "zib nail"
    assert scores(kb, "the sock is snorky", ["soak sock", "darn sock", "dye sock"])["soak sock"] > 0.8
