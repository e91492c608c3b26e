import json

import pytest
import torch
from safetensors.torch import load, save

from ensue.core.errors import InputError, ModelError, StoreError
from ensue.kb import KnowledgeBase
from ensue.reasoning.story.neural.learning import learn_story, reset_reader
from ensue.reasoning.story.neural.pair_scores import ARTIFACT, current_weights, read_stories, shipped_weights
from ensue.reasoning.story.neural.pairs import StoryPair


def pair_about(thing):
    """By a rule of the user's own: painting a thing spoils it."""
    use, paint, rest = f"Tom used the {thing}.", f"Tom painted the {thing}.", "Tom sat down."
    return StoryPair((rest, use, paint), (rest, paint, use), "order", 3, (2,))


PAIRS = [pair_about(thing) for thing in "cup box pen lamp door chair bowl knife".split()]


@pytest.mark.parametrize("architecture", ["adapter", "attentive"])
def test_a_reader_learns_a_rule_and_applies_it_to_a_new_story(kb, small_encoder, architecture):
    encoder = small_encoder if architecture == "adapter" else None
    learned = learn_story(kb, PAIRS, architecture, encoder, epochs=100, bundled=0)
    assert (learned.pairs, learned.bundled) == (8, 0)
    new = pair_about("hammer")
    good, bad = read_stories(KnowledgeBase(kb.store.path), [new.possible, new.impossible])
    assert max(bad.pairs, key=bad.pairs.get) == (2, 3)
    assert max(bad.pairs.values()) > max(good.pairs.values()) + 1


def test_the_same_seed_gives_the_same_weights_until_a_reset(kb, small_encoder):
    def weights(seed):
        learn_story(kb, PAIRS, encoder=small_encoder, epochs=1, bundled=0, seed=seed)
        return current_weights(kb)

    assert weights(1) == weights(1) != weights(2)
    reset_reader(kb)
    assert current_weights(kb) == shipped_weights()


def test_training_goes_on_from_the_shipped_reader(kb):
    learn_story(kb, PAIRS[:2], epochs=1, bundled=0)
    before, after = (load(data)["roles.weight"].float() for data in (shipped_weights(), current_weights(kb)))
    assert 0.99 < torch.cosine_similarity(before.flatten(), after.flatten(), 0) < 1


def test_the_command_trains_and_writes_the_weights(ensue, kb, small_encoder, tmp_path):
    pairs, output = tmp_path / "pairs.jsonl", tmp_path / "reader.safetensors"
    pairs.write_text(
        "\n".join(json.dumps({"possible": p.possible, "impossible": p.impossible}) for p in PAIRS)
    )
    options = "--encoder", small_encoder, "--epochs", 1, "--bundled", 20, "--output", output, "--json"
    learned = json.loads(ensue("learn", "story", pairs, *options).stdout)
    assert (learned["pairs"], learned["bundled"]) == (8, 20)
    assert kb.store.artifact(ARTIFACT) == output.read_bytes()
    ensue("learn", "story", "--reset")
    assert kb.store.artifact(ARTIFACT) is None


def test_what_cannot_end_well_is_refused_before_training(kb):
    with pytest.raises(InputError, match="two or more sentences"):
        learn_story(kb, [StoryPair(("Tom sat.",), ("Tom flew.",))])
    with pytest.raises(InputError, match="epochs"):
        learn_story(kb, PAIRS, epochs=0)
    with pytest.raises(InputError, match="folder does not exist"):
        learn_story(kb, PAIRS, encoder="never loaded", output=kb.store.path.parent / "nowhere" / "reader")
    with pytest.raises(StoreError):
        learn_story(KnowledgeBase(kb.store.path, read_only=True), PAIRS, encoder=str(kb.store.path.parent))


@pytest.mark.parametrize(
    ("weights", "message"),
    [
        (b"not weights", "cannot be loaded"),
        (save({"about": torch.tensor(list(b'{"format": 99}'), dtype=torch.uint8)}), "later version"),
    ],
    ids=["damaged", "newer"],
)
def test_unusable_weights_say_how_to_go_on(kb, weights, message):
    kb.store.put_artifact(ARTIFACT, weights)
    with pytest.raises(ModelError, match=f"{message}.*--reset"):
        read_stories(kb, [PAIRS[0].possible])
