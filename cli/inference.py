"""`ensue nli` and `evaluate nli`."""

from __future__ import annotations

from pathlib import Path

from ..kb import KnowledgeBase
from ..reasoning import motion
from .answering import PLAIN, Output, answer
from .clips import Destination, print_reading, save_clips, saving
from .output import print_json, print_line, print_table


def nli(
    premise: str | None = None,
    hypothesis: str | None = None,
    *,
    seed: int = 0,
    file: Destination = None,
    output: Output = PLAIN,
) -> None:
    """Say whether a hypothesis follows from a premise, by imagining the premise.

    Parameters
    ----------
    premise
        One or more sentences about things, where they are and what happens to them.
    hypothesis
        A sentence about the same things over the same short time.
    seed
        The same seed gives the same samples.
    file
        Save the counter-example, if there is one, as .gif, .svg, .png or .csv.
    """

    def save(result: motion.Inference, file: Path) -> None:
        if result.counterexample:
            save_clips([motion.ImaginedClip(result.counterexample)], file, f"{premise} But not: {hypothesis}")

    arguments = {"premise": premise, "hypothesis": hypothesis, "seed": seed}
    answer(saving(motion.nli, file, output, save), arguments, _print_inference, output, motion.nli_many)


def evaluate_nli(pairs: Path, *, json: bool = False) -> None:
    """Score `nli` on labelled pairs.

    Parameters
    ----------
    pairs
        A CSV or TSV of premise,hypothesis,label, and category if wanted; or JSON Lines with those keys.
    json
        Print the result as JSON.
    """
    from ..reasoning.evaluation import motion as evaluation

    scores = evaluation.evaluate_nli(KnowledgeBase(), pairs)
    if json:
        print_json(scores)
        return
    print_line(f"{scores.pairs} pairs: accuracy {scores.accuracy:.3f}, with unknown counted as wrong")
    print_line(
        f"answered {scores.coverage:.3f} of them, {scores.accuracy_when_answered:.3f} of those rightly"
    )
    if scores.by_category:
        print_table(
            ("category", "accuracy"), ((name, f"{value:.3f}") for name, value in scores.by_category.items())
        )


def _print_inference(result: motion.Inference) -> None:
    if result.share is not None:
        print_line(f"{result.label}: true in {result.share:.0%} of the imagined clips")
        print_reading(result.read_as, result.reading)
    elif result.unknown_words:
        print_line(f"unknown: Ensue cannot imagine {', '.join(result.unknown_words)}.")
    else:
        print_line("unknown: the imagined clips do not settle it.")
