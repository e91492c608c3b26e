import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoModel

from ensue.core.errors import ModelError
from ensue.language.encoder import DEFAULT_ENCODER
from ensue.reasoning.story.neural.adapter import AdapterReader
from ensue.reasoning.story.neural.attentive import AttentiveReader
from ensue.reasoning.story.neural.deberta import Deberta
from ensue.reasoning.story.neural.encoder import MAX_TOKENS
from ensue.reasoning.story.neural.knowledge import knowledge_of
from ensue.reasoning.story.neural.model import NO_PAIR
from ensue.reasoning.story.neural.pair_scores import read_with
from ensue.reasoning.story.neural.windows import WINDOW, windows

STORY = ("Tom opened the box.", "Tom took the cup.", "Tom broke the cup.", "Tom closed the box.")


@pytest.mark.parametrize("length", [3, 40, MAX_TOKENS])
def test_the_encoder_gives_the_states_that_transformers_does(small_encoder, length):
    tokens = torch.randint(1, 500, (2, length), generator=torch.Generator().manual_seed(0))
    tokens[1, length // 2 :] = 0
    theirs = AutoModel.from_pretrained(small_encoder).eval()(tokens, attention_mask=tokens > 0)
    ours = Deberta(small_encoder, rank=4).eval()(tokens)[-1]
    torch.testing.assert_close(ours[tokens > 0], theirs.last_hidden_state[tokens > 0], atol=1e-4, rtol=0)


def test_another_kind_of_model_is_refused():
    with pytest.raises(ModelError, match="needs a DeBERTa-v3 model"):
        AdapterReader(DEFAULT_ENCODER)


@pytest.mark.parametrize("architecture", ["adapter", "attentive"])
def test_scores_are_for_ordered_pairs_and_ignore_the_rest_of_the_batch(
    starter_kb, small_encoder, architecture
):
    model = (
        AdapterReader(small_encoder) if architecture == "adapter" else AttentiveReader(starter_kb)
    ).eval()
    together = model([STORY[:3], STORY])[0]
    assert (together > NO_PAIR).nonzero().tolist() == [[0, 1], [0, 2], [1, 2]]
    torch.testing.assert_close(together[:3, :3], model([STORY[:3]])[0], atol=1e-4, rtol=0)


def test_knowledge_is_told_in_the_sentences_own_words(starter_kb):
    placed, drunk, nothing = knowledge_of(
        starter_kb, ["Tom put the potato in the fridge.", "Tom drank the milk.", "Tom did not break the cup."]
    )
    assert "potato be in fridge" in placed[0]
    assert "milk be edible" in drunk[1]
    assert nothing == ("", "")


@given(st.lists(st.integers(1, 120), max_size=40))
def test_all_neighbours_meet_in_a_window_and_the_work_is_linear(lengths):
    found = list(windows(["word " * length for length in lengths]))
    assert {at for window in found for at in window[1:]} == set(range(1, len(lengths)))
    assert all(2 <= len(window) <= WINDOW for window in found)
    assert sum(map(len, found)) <= 3 * len(lengths)


def test_blank_and_very_long_sentences_keep_their_numbers(small_encoder):
    (reading,) = read_with(AdapterReader(small_encoder).eval(), [[STORY[0], " ", "the cup " * 400, STORY[1]]])
    assert set(reading.pairs) == {(1, 3), (1, 4), (3, 4)}
