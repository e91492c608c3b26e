"""`ensue causes` and `similar`, and the learning, export and evaluation of the embeddings."""

import dataclasses
from typing import Annotated, Any, Literal

from cyclopts import Parameter

from ..kb import KnowledgeBase
from ..kb.embeddings.causes.ranking import Causes, causes_many
from ..kb.embeddings.causes.ranking import causes as rank_causes
from ..kb.embeddings.words.similarity import Part, Similar
from ..kb.embeddings.words.similarity import similar as find_similar
from .answering import PLAIN, Output, answer
from .export_options import WHOLE, ExportOptions
from .output import print_json, print_line, print_table

Among = Annotated[list[str] | None, Parameter(consume_multiple=True)]


def causes(
    effect: str | None = None, *, among: Among = None, limit: int = 10, output: Output = PLAIN
) -> None:
    """Rank the actions that lead to a described state.

    Parameters
    ----------
    effect
        A state in words, such as "it is in slices".
    among
        Rank all of these actions, known to the store or not, instead of searching the store.
    limit
        How many actions a search gives.
    """
    answer(rank_causes, {"effect": effect, "among": among, "limit": limit}, _show_causes, output, causes_many)


def similar(
    word: str | None = None, *, part: Part | None = None, limit: int = 10, output: Output = PLAIN
) -> None:
    """List the words with the most similar physical meaning.

    Parameters
    ----------
    word
        A verb, a noun, or an action such as "cut the cucumber".
    part
        How to take a word that is both, such as "hammer". Default: as a verb.
    limit
        How many words to list.
    """
    answer(find_similar, {"word": word, "part": part, "limit": limit}, _show_similar, output)


def learn_effects(*, encoder: str | None = None, epochs: int = 20, seed: int = 0, json: bool = False) -> None:
    """Train the cause-effect model on the store's claims, and keep it in the store.

    Parameters
    ----------
    encoder
        A sentence-transformers model's name or folder. Default: $ENSUE_ENCODER, else all-MiniLM-L6-v2.
    epochs
        At most this many; training stops once held-out actions gain no more.
    seed
        The same seed and claims give the same model.
    json
        Print the result as JSON.
    """
    from ..kb.embeddings.learning import training

    _report(training.learn_effects(KnowledgeBase(), encoder, epochs, seed), json)


def export_vectors(*, options: ExportOptions = WHOLE) -> None:
    """Vectors of verbs, nouns, actions and states, as word2vec text keyed by ConceptNet URIs."""
    from ..kb.embeddings.features import term_vectors

    with options.selection() as kb, options.target() as output:
        term_vectors.export_vectors(kb, output)


def evaluate_causes(file: str, *, among: Among = None, json: bool = False) -> None:
    """For each effect sentence, rank all of the file's actions.

    Parameters
    ----------
    file
        A table with `verb,noun,effect` or `action,effect`, or Gao's action-effect file.
    among
        More actions to rank.
    json
        Print the result as JSON.
    """
    _report(_tasks().evaluate_causes(KnowledgeBase(), file, among or ()), json)


def evaluate_effects(file: str, *, json: bool = False) -> None:
    """For each action, rank all of the file's effect sentences.

    Parameters
    ----------
    file
        A table with `verb,noun,effect` or `action,effect`, or Gao's action-effect file.
    json
        Print the result as JSON.
    """
    _report(_tasks().evaluate_effects(KnowledgeBase(), file), json)


def evaluate_attributes(file: str, *, unseen: bool = False, json: bool = False) -> None:
    """For each action, rank the attributes that it changes.

    Parameters
    ----------
    file
        A table with `verb,noun,attributes`, or the TACoS label file.
    unseen
        Hide each verb from the store, so that only its neighbours answer.
    json
        Print the result as JSON.
    """
    _report(_tasks().evaluate_attributes(KnowledgeBase(), file, unseen), json)


def evaluate_similarity(
    file: str, *, measure: Literal["verbs", "nouns", "fit"] = "verbs", json: bool = False
) -> None:
    """Correlate Ensue's scores for pairs of words with people's ratings.

    Parameters
    ----------
    file
        Two words and a rating a row, as in SimVerb and SP-10K.
    measure
        The similarity of two verbs or two nouns, or a noun's fit as a verb's object.
    json
        Print the result as JSON.
    """
    _report(_tasks().evaluate_similarity(KnowledgeBase(), file, measure), json)


def _tasks() -> Any:
    from ..reasoning.evaluation import embeddings

    return embeddings


def _show_causes(result: Causes) -> None:
    if result.actions:
        print_table(("action", "score"), ((each.action, f"{each.score:.3f}") for each in result.actions))
    else:
        print_line("unknown: Ensue knows no action with an effect like this.")


def _show_similar(result: Similar) -> None:
    if result.neighbors:
        print_table((result.part, "score"), ((each.word, f"{each.score:.2f}") for each in result.neighbors))
    else:
        print_line("unknown: Ensue knows no word like this.")


def _report(result: Any, json: bool) -> None:
    if json:
        print_json(result)
    else:
        rows = dataclasses.asdict(result).items()
        print_table(("measure", "value"), ((name.replace("_", " "), value) for name, value in rows))
