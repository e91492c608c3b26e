"""Accuracy of the embeddings, each row beside its baselines.

python benchmarks/embeddings.py --data FOLDER [causes] [piglet] [attributes] [similarity] [neighbours]
"""

import argparse
import re
import shutil
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np
from embeddings_fit import ACTION_EFFECT, hidden_verbs, truths
from scipy.special import softmax

from ensue.core.files import read_json_lines
from ensue.core.vocabulary import GAO_ATTRIBUTES
from ensue.ingest.loading import ingest
from ensue.kb import KnowledgeBase
from ensue.kb.embeddings import descriptions, measures
from ensue.kb.embeddings.causality import known_noun, known_verb
from ensue.kb.embeddings.causes import candidate_scores
from ensue.kb.embeddings.neighbours import verb_neighbour_facts
from ensue.kb.embeddings.training import fit_towers, learn_effects
from ensue.language.encoder import DEFAULT_ENCODER, encoder, unit
from ensue.language.vector_cache import cached_vectors
from ensue.reasoning.evaluation import effect_files
from ensue.reasoning.evaluation.embeddings import evaluate_attributes, evaluate_causes, evaluate_similarity
from ensue.reasoning.evaluation.metrics import average_precision, calibration_error, rank_of, spearman, top_k

MPNET = "sentence-transformers/all-mpnet-base-v2"
FOLDS = 5
STOP_WORDS = frozenset("the a an is are be being was were will it its to of and in into on now".split())

Scorer = Callable[[list[str], list[str]], np.ndarray]
"""Sentences and actions to scores, sentences x actions."""
Lines = list[list[str]]
"""Each is an action, a sentence, and the sentence's state phrases."""


def causes(kb: KnowledgeBase, data: Path) -> None:
    """Five folds by verb-noun pair: each fold's 23 or 24 pairs are absent from all training."""
    lines = [line.split(", ") for line in (data / ACTION_EFFECT).read_text().splitlines() if line.strip()]
    actions = list(dict.fromkeys(line[0] for line in lines))
    fold = dict(zip(actions, np.random.default_rng(0).permutation(len(actions)) % FOLDS, strict=True))
    systems: dict[str, Callable[[Lines], Scorer]] = {
        "all-MiniLM-L6-v2, untuned": lambda _: cosines(DEFAULT_ENCODER),
        "all-mpnet-base-v2, untuned": lambda _: cosines(MPNET),
        "the same, softmax over the actions": lambda _: lambda *both: softmax(20 * cosines(MPNET)(*both), 1),
        "IBM Model 1 (nltk)": ibm_model_1,
        "towers on words": lambda train: towers(train, lines, words),
        "towers on state phrases": lambda train: towers(train, lines, phrases),
        "towers on sentences": lambda train: towers(train, lines, lambda line: (line[:1], line[1:2])),
        "Ensue, default store": lambda _: ensue(kb),
        "Ensue, test verbs' descriptions withheld": lambda train: undescribed(kb, train, lines),
        "Ensue, the other pairs loaded": lambda train: ensue(loaded(kb, train)),
        "Ensue, the same after learn effects": lambda train: ensue(loaded(kb, train), learn=True),
        "Ensue, the other pairs and no starter": lambda train: ensue(loaded(kb, train, starter=False)),
    }
    print(f"{'':40} top-1   MAP  errors that go to training pairs (chance: 0.80)")
    for name, system in systems.items():
        ranks, precisions, biased = [], [], []
        for number in range(FOLDS):
            score = system([line for line in lines if fold[line[0]] != number])
            owners, sentences = map(list, zip(*(x[:2] for x in lines if fold[x[0]] == number), strict=True))
            for row, owner in zip(score(sentences, actions), owners, strict=True):
                ranks.append(rank_of(row, actions.index(owner)))
                biased += [fold[actions[row.argmax()]] != number] * (ranks[-1] > 1)
            tested = list(dict.fromkeys(owners))
            columns = zip(score(sentences, tested).T, tested, strict=True)
            precisions += [average_precision(column, np.equal(owners, action)) for column, action in columns]
        print(f"{name:40} {top_k(ranks):.3f} {np.mean(precisions):.3f}  {np.mean(biased):.2f}", flush=True)
    print(evaluate_causes(kb, data / ACTION_EFFECT))


def piglet(kb: KnowledgeBase, data: Path) -> None:
    """A set that nothing was tuned on: result sentence to action sentence, in groups of 100."""
    rows = [row for _, row in read_json_lines(data / "piglet/val_sents.json")]
    results = list({row["action"]: row["postcondition"] for row in rows}.items())
    groups = [
        list(map(list, zip(*results[at : at + 100], strict=True))) for at in range(0, len(results) - 99, 100)
    ]
    for name, score in (
        ("MiniLM", cosines(DEFAULT_ENCODER)),
        ("mpnet", cosines(MPNET)),
        ("Ensue", ensue(kb)),
    ):
        ranks = [rank_of(row, at) for acts, said in groups for at, row in enumerate(score(said, acts))]
        print(f"PIGLeT top-1 among 100, {name}: {top_k(ranks):.3f}")


def cosines(name: str) -> Scorer:
    return lambda said, actions: (
        cached_vectors(encoder(name), said) @ cached_vectors(encoder(name), actions).T
    )


def ensue(kb: KnowledgeBase, learn: bool = False) -> Scorer:
    if learn:
        learn_effects(kb)
    return lambda said, actions: candidate_scores(kb, said, actions)


def undescribed(kb: KnowledgeBase, train: Lines, lines: Lines) -> Scorer:
    """The worst case: the right verb has no model-written description, while most of its rivals do."""
    verbs = {action.split()[0] for action in {line[0] for line in lines} - {line[0] for line in train}}
    kept = [row for row in descriptions.shipped_descriptions() if row.verb not in verbs]
    fresh = KnowledgeBase(kb.store.path)

    def score(said: list[str], actions: list[str]) -> np.ndarray:
        with patch.object(descriptions, "shipped_descriptions", lambda: kept):
            return candidate_scores(fresh, said, actions)

    return score


def loaded(kb: KnowledgeBase, train: Lines, starter: bool = True) -> KnowledgeBase:
    other = (
        copy_of(kb) if starter else KnowledgeBase(tempfile.mkdtemp(dir=kb.store.path.parent), starter=False)
    )
    file = other.store.path.with_name("train.txt")
    file.write_text("\n".join(map(", ".join, train)))
    ingest(other, "action-effect", file)
    return other


def copy_of(kb: KnowledgeBase) -> KnowledgeBase:
    return KnowledgeBase(shutil.copy(kb.store.path, tempfile.mkdtemp(dir=kb.store.path.parent)))


def content_words(text: str) -> list[str]:
    return [word for word in re.findall("[a-z]+", text) if word not in STOP_WORDS] or [text]


def words(line: list[str]) -> tuple[list[str], list[str]]:
    return content_words(line[0]), content_words(line[1])


def phrases(line: list[str]) -> tuple[list[str], list[str]]:
    """As in Gao: each state phrase after the sentence's subject, or else the whole sentence."""
    return line[:1], [f"{content_words(line[1])[0]} {phrase}" for phrase in line[2:]] or line[1:2]


def towers(train: Lines, lines: Lines, parts: Callable[[list[str]], tuple[list[str], list[str]]]) -> Scorer:
    """Gao's variants, trained on the crowd's pairs alone. A text's vector is the mean of its parts'."""
    texts, by_sentence = partial(cached_vectors, encoder()), {line[1]: line for line in lines}
    trained, _ = fit_towers(
        encoder(), [(a, e) for acts, said in map(parts, train) for a in acts for e in said]
    )

    def score(said: list[str], actions: list[str]) -> np.ndarray:
        effects = [trained("effect", texts(parts(by_sentence[text])[1])).mean(0) for text in said]
        acts = [trained("action", texts(parts([text, text])[0])).mean(0) for text in actions]
        return unit(np.array(effects)) @ unit(np.array(acts)).T

    return score


def ibm_model_1(train: Lines) -> Scorer:
    """The chance of the effect's words given the action's, with a word also translating to itself."""
    from nltk.translate import AlignedSent, IBMModel1

    table = IBMModel1([AlignedSent(*words(line)[::-1]) for line in train], 10).translation_table

    def likelihood(said: list[str], action: list[str]) -> float:
        chances = ([table[e].get(a, 0) + (e[:4] == a[:4]) for a in action] for e in said)
        return sum(np.log(1e-3 + sum(each) / len(each)) for each in chances) / len(said)

    return lambda said, actions: np.array(
        [[likelihood(content_words(s), a.split()) for a in actions] for s in said]
    )


def attributes(kb: KnowledgeBase, data: Path) -> None:
    """Five folds by verb for the regression; the default store has no TACoS label at all."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import GroupKFold

    rows = effect_files.read_attributes(data / "tacos/causality_annotation.txt")
    rows = [row for row in rows if row.attributes]
    marked = np.array([[name in row.attributes for name in GAO_ATTRIBUTES] for row in rows])
    vectors, scores = cached_vectors(encoder(MPNET), [row.action for row in rows]), np.zeros(marked.shape)
    for train, test in GroupKFold(FOLDS).split(rows, groups=[row.action.split()[0] for row in rows]):
        for at in np.flatnonzero(marked[train].any(0)):
            fitted = LogisticRegression().fit(vectors[train], marked[train, at])
            scores[test, at] = fitted.predict_proba(vectors[test])[:, 1]
    print(f"TACoS MAP, regression on mpnet: {np.mean(list(map(average_precision, scores, marked))):.3f}")
    print("Ensue, default store:", evaluate_attributes(kb, rows))
    print("Ensue, each verb hidden from the store:", evaluate_attributes(kb, rows, unseen=True))


def similarity(kb: KnowledgeBase, data: Path) -> None:
    rows = effect_files.read_ratings(data / "similarity/SimVerb-500-dev.txt")
    print("SimVerb:", evaluate_similarity(kb, rows))
    firsts, seconds, ratings = zip(
        *(r for r in rows if known_verb(kb, r[0]) and known_verb(kb, r[1])), strict=True
    )
    both = (cached_vectors(encoder(MPNET), verbs) for verbs in (firsts, seconds))
    print(f"known verbs, mpnet: {spearman(ratings, np.multiply(*both).sum(1)):.3f}")
    for share in (1, measures.TEXT_SHARE, 0):
        both = (measures.word_vectors(kb, verbs, "verb", share) for verbs in (firsts, seconds))
        print(f"known verbs, text share {share}: {spearman(ratings, np.multiply(*both).sum(1)):.3f}")
    rows = effect_files.read_ratings(data / "similarity/sp10k_dobj.txt")
    rows = [row for row in rows if known_verb(kb, row[0]) and known_noun(kb, row[1])]
    print("SP-10K, known words:", evaluate_similarity(kb, rows, "fit"))
    plain = [measures.thematic_fit(kb, verb, noun, text_share=1) for verb, noun, _ in rows]
    print(f"the same without causality: {spearman([row.rating for row in rows], plain):.3f}")


def neighbours(kb: KnowledgeBase, _: Path) -> None:
    """Each starter verb of the half that was not fitted on is hidden in turn, with its phrasal forms."""
    stated, right, answered = [], [], {True: [], False: []}
    for verb in hidden_verbs(kb, test=True):
        true = {fact for fact in truths(kb, verb) if fact[0] == "causes"}
        facts = [f for f in verb_neighbour_facts(kb, verb, "", hidden=True).facts if f.relation == "causes"]
        answered[bool(true)].append(bool(facts))
        stated += [(fact.probability, fact[2:6] in true) for fact in facts]
        right += [max(facts, key=lambda fact: fact.probability)[2:6] in true] if facts else []
    for physical, found in answered.items():
        print(f"answered, of {len(found)} {'with' if physical else 'without'} effects: {np.mean(found):.3f}")
    print(f"likeliest effect is right: {np.mean(right):.3f}")
    print(
        f"calibration error over {len(stated)} effects: {calibration_error(*zip(*stated, strict=True)):.3f}"
    )


if __name__ == "__main__":
    sections = {section.__name__: section for section in (causes, piglet, attributes, similarity, neighbours)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sections", nargs="*", default=list(sections))
    parser.add_argument("--data", type=Path, required=True)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        store = KnowledgeBase(scratch)
        store.store.close()
        for chosen in arguments.sections:
            sections[chosen](store, arguments.data)
