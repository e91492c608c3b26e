import copy
import runpy
from pathlib import Path

import pytest
import spacy
import torch
from spacy.tokens import Doc
from torch.utils.data import DataLoader

import ensue.kb.embeddings.component  # noqa: F401
from ensue.core.errors import InputError
from ensue.kb.embeddings import CausalFusion
from ensue.language.parser import parser

SENTENCES = [
    "Tom boiled the potato.",
    "",
    "Ann did not break the cup.",
    "She put the milk in the fridge.",
    "He trisected the melon.",
]


def test_lookup_gives_effects_words_and_padded_tensors(starter_kb):
    found = starter_kb.lookup(SENTENCES)
    assert "potato be hot" in found.verbalizations[0]
    assert found.effects[1] == found.effects[2] == []
    assert "milk be in fridge" in found.verbalizations[3]
    assert "melon be in pieces" in found.verbalizations[4]
    assert found.tensors["mask"].sum(1).tolist() == list(map(len, found.effects))
    assert all(((tensor != 0) == found.tensors["mask"]).all() for tensor in found.tensors.values())
    assert starter_kb.lookup([]).tensors["states"].shape == (0, 1)
    with pytest.raises(InputError):
        starter_kb.lookup("Tom boiled the potato.")


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_lookup_works_in_dataloader_workers(starter_kb, start):
    expected = starter_kb.lookup(SENTENCES)
    options = {"num_workers": 1, "multiprocessing_context": start, "timeout": 120}
    (batch,) = DataLoader(SENTENCES, batch_size=8, collate_fn=starter_kb.lookup, **options)
    assert batch.effects == expected.effects
    assert torch.equal(batch.tensors["states"], expected.tensors["states"])


@pytest.mark.parametrize("shape", [(5, 16), (5, 7, 16)])
def test_fusion_starts_as_the_identity_and_ignores_padding(starter_kb, shape):
    torch.manual_seed(0)
    fusion, encoding, tensors = CausalFusion(16), torch.randn(shape), starter_kb.lookup(SENTENCES).tensors
    assert torch.equal(fusion(encoding, tensors), encoding)
    torch.nn.init.normal_(fusion.output.weight)
    fused = fusion(encoding, tensors)
    assert torch.equal(fused[1:3], encoding[1:3])
    assert not torch.allclose(fused[0], encoding[0])
    assert torch.allclose(
        fusion(encoding[3:4], starter_kb.lookup(SENTENCES[3:4]).tensors), fused[3:4], atol=1e-5
    )


def test_the_component_marks_verbs_and_survives_saving_and_workers(starter_kb):
    nlp = copy.deepcopy(parser())
    nlp.add_pipe("ensue_effects", config={"path": str(starter_kb.store.path)})
    text = "It was late.  Tom boiled the potato and admired it."
    (in_worker,) = DataLoader([text], num_workers=1, collate_fn=lambda texts: nlp(texts[0]).to_bytes())
    for doc in (nlp(text), Doc(nlp.vocab).from_bytes(in_worker)):
        (verb,) = (token for token in doc if token._.effects)
        assert verb.text == "boiled"
        assert "potato be hot" in [effect["text"] for effect in verb._.effects]
    assert len(nlp("")) == 0


def test_the_component_asks_for_a_tagger(starter_kb):
    nlp = spacy.blank("en")
    nlp.add_pipe("ensue_effects", config={"path": str(starter_kb.store.path)})
    with pytest.raises(InputError, match="tagger"):
        nlp("Tom boiled the potato.")


@pytest.mark.parametrize(
    ("script", "printed"),
    [
        ("lookup_in_a_dataloader", "potato be hot"),
        ("fuse_effects", "6 of 6"),
        ("spacy_effects", "potato be hot"),
    ],
)
def test_the_examples_run(script, printed, starter_kb, monkeypatch, capsys):
    monkeypatch.setenv("ENSUE_KB", str(starter_kb.store.path))
    runpy.run_path(str(Path(__file__).parents[2] / "examples" / f"{script}.py"), run_name="__main__")
    assert printed in capsys.readouterr().out
