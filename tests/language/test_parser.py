"""The pipeline's short cut changes no annotation."""

from pathlib import Path

import spacy

from ensue.language.parser import parser
from ensue.language.spacy_model import spacy_folder

STORIES = Path(__file__).parents[2] / "benchmarks/stories/batch-2.txt"
RARE = ["There is a cup.", "It is a cup.", "Let's go, y'all ain't gonna do nothin'.", "Cut  it.", ""]


def test_remembered_attributes_are_spacys_own():
    def annotations(nlp):
        texts = [*STORIES.read_text("utf-8").splitlines()[:60], *RARE] * 2
        return [
            [(t.tag_, t.dep_, t.pos_, t.lemma_, str(t.morph), t.head.i) for t in doc]
            for doc in nlp.pipe(texts)
        ]

    assert annotations(parser()) == annotations(spacy.load(spacy_folder(), exclude=["ner"]))
