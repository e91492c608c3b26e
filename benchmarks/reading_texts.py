"""The sentences on which the tagger is trained: what people wrote, labelled by a large parser."""

import json
import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from reading import tasks

from ensue.language.events import split_sentences

if TYPE_CHECKING:
    from spacy.tokens import Doc

TEACHER = "en_core_web_trf"
_MAX_WORDS = 45


def _rows(file: Path) -> Iterator[dict]:
    return map(json.loads, file.read_text("utf-8").splitlines())


def written_sentences(data: Path, wordnet: Path) -> list[str]:
    """Nothing comes from a test split or from a set that is for evaluation only."""
    tellings = [telling for task in tasks(data, "dev") for telling in task["tellings"]]
    openpi = [row["question"] for row in _rows(data / "openpi/train/id_question.jsonl")]
    piglet = _rows(data / "piglet/train_sents.json")
    stories = (file.read_text("utf-8") for file in sorted(Path(__file__).parent.glob("stories/batch-*.txt")))
    how_to = (_rows(data / f"real-text/{name}.jsonl") for name in ("recipes", "crepe"))
    glosses = {part: (wordnet / f"data.{part}").read_text("utf-8") for part in ("verb", "adj")}
    sources = (
        (2600, [text for telling in tellings for text in (telling["goal"], *telling["steps"])]),
        (2200, [step for rows in how_to for row in rows for step in row["steps"]]),
        (400, [step for row in _rows(data / "real-text/virtualhome.jsonl") for step in row["steps"]]),
        (2800, [question.removesuffix("Now, what happens?") for question in openpi]),
        (1000, [text for row in piglet for text in row.values()]),
        (4000, [line for text in stories for line in re.findall(r"(?m)^(?:ok|\d\S*) (.*)", text)]),
        (4500, re.findall(r'"([^"\n]{20,})"', glosses["verb"])),
        (1000, re.findall(r'"([^"\n]{30,})"', glosses["adj"])),
    )
    found = []
    for count, texts in sources:
        sentences = sorted({_tidy(each) for text in set(texts) for each in split_sentences(text)})
        sentences = [each for each in sentences if each.count(" ") < _MAX_WORDS]
        found += random.Random(0).sample(sentences, min(count, len(sentences)))
    return found


def _tidy(sentence: str) -> str:
    """The teacher, too, reads a sentence best with its capital and its full stop."""
    sentence = " ".join(sentence.replace("\u2019", "'").split())
    return sentence[:1].upper() + sentence[1:] + "." * sentence[-1:].isalnum()


def parsed_by_teacher(sentences: list[str], cache: Path, teacher: str = TEACHER) -> list["Doc"]:
    import spacy
    import torch
    from spacy.tokens import DocBin

    if not cache.exists():
        torch.jit.script = lambda function: function  # the teacher's library needs it, and torch dropped it
        nlp = spacy.load(teacher, exclude=["ner"])
        shim = next(node for node in nlp.get_pipe("transformer").model.walk() if node.shims).shims[0]
        shim._model.forward = torch.autocast("cpu", torch.bfloat16)(shim._model.forward)  # 3 times as fast
        DocBin(docs=nlp.pipe(sorted(sentences, key=len), batch_size=64)).to_disk(cache)
    return list(DocBin().from_disk(cache).get_docs(spacy.blank("en").vocab))
