"""`ensue learn story`."""

from ..core.errors import InputError
from ..kb import KnowledgeBase
from ..reasoning.story.neural import learning
from .output import print_json, print_line


def learn_story(
    pairs: str | None = None,
    *,
    architecture: learning.Architecture = "adapter",
    encoder: str | None = None,
    fresh: bool = False,
    epochs: int | None = None,
    bundled: int | None = None,
    split: str | None = None,
    seed: int = 0,
    reset: bool = False,
    output: str | None = None,
    json: bool = False,
) -> None:
    """Train the story reader on pairs of a possible and an impossible story, and keep it in the store.

    Parameters
    ----------
    pairs
        JSON Lines of {possible, impossible, breakpoint, evidence}, or TRIP's official file.
    architecture
        An adapter on a cross-encoder, or Gao's Attentive Reader, which is faster and far less accurate.
    encoder
        A model's name or folder: DeBERTa-v3 for the adapter, sentence-transformers for the Attentive Reader.
    fresh
        Start from the pretrained encoder, not from the shipped reader.
    epochs
        Default: 2 from the shipped reader, 3 for a fresh adapter, 5 for the Attentive Reader.
    bundled
        How many of Ensue's own pairs to add to each epoch. Default: as many as yours, or all if fresh.
    split
        The part of TRIP's official file to train on. Default: its first, which is train.
    seed
        For the first weights and the order of the pairs.
    reset
        Train nothing, and go back to the shipped reader.
    output
        Also write the weights to this safetensors file.
    json
        Print the result as JSON.
    """
    if reset == (pairs is not None):
        raise InputError("give a file of pairs, or --reset")
    if pairs is None:
        learning.reset_reader(KnowledgeBase())
        print_json({"reset": True}) if json else print_line("The store uses the shipped reader.")
        return
    learned = learning.learn_story(
        KnowledgeBase(), pairs, architecture, encoder, fresh, epochs, bundled, split, seed, output
    )
    if json:
        print_json(learned)
    else:
        print_line(
            f"Trained the {learned.architecture} reader on {learned.pairs} pairs, and {learned.bundled} of "
            f"Ensue's own: {learned.epochs} epochs in {learned.seconds:.0f} s on {learned.device}, "
            f"loss {learned.loss:.3f}. 'ensue check' now uses it."
        )
