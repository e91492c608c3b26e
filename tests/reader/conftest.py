import pytest
import torch
from tokenizers import Tokenizer, models, pre_tokenizers, trainers
from transformers import DebertaV2Config, DebertaV2Model

from ensue.reasoning.story.neural.corpus.written import written_stories


def save_small_encoder(folder):
    """A real DeBERTa-v3, small and untrained, which learns a few stories in seconds."""
    tokenizer = Tokenizer(models.WordLevel(unk_token="[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    trainer = trainers.WordLevelTrainer(
        special_tokens=["[PAD]", "[CLS]", "[SEP]", "[UNK]"], show_progress=False
    )
    tokenizer.train_from_iterator(map(" ".join, written_stories()), trainer)
    config = DebertaV2Config(
        vocab_size=tokenizer.get_vocab_size(),
        hidden_size=64,
        intermediate_size=128,
        num_hidden_layers=2,
        num_attention_heads=4,
        initializer_range=0.1,
        relative_attention=True,
        position_buckets=256,
        position_biased_input=False,
        norm_rel_ebd="layer_norm",
        share_att_key=True,
        pos_att_type=["p2c", "c2p"],
    )
    torch.manual_seed(0)
    DebertaV2Model(config).save_pretrained(folder)
    tokenizer.save(str(folder / "tokenizer.json"))
    return str(folder)


@pytest.fixture(scope="session")
def small_encoder(tmp_path_factory):
    return save_small_encoder(tmp_path_factory.mktemp("encoder"))


@pytest.fixture(autouse=True)
def _reader_on(monkeypatch):
    monkeypatch.delenv("ENSUE_READER", raising=False)
