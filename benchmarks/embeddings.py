"""Accuracy of the embeddings, each row beside its baselines.

python benchmarks/embeddings.py --data FOLDER [causes] [piglet] [attributes] [similarity] [neighbours]
"""

import argparse
import random
import re
import shutil
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from scipy.special import softmax

from ensue.core.files import Upload
from ensue.core.gao_files import EffectLine
from ensue.core.vocabulary import GAO_ATTRIBUTES
from ensue.ingest.loading import ingest
from ensue.kb import KnowledgeBase
from ensue.kb.embeddings.causes.ranking import candidate_scores
from ensue.kb.embeddings.learning.training import fit_towers, learn_effects
from ensue.kb.embeddings.rebuild.weights import crowd_lines, hidden_verbs, piglet_groups, truths
from ensue.kb.embeddings.words import similarity as word_similarity
from ensue.kb.embeddings.words.causality import known_noun, known_verb
from ensue.kb.embeddings.words.neighbours import verb_neighbour_facts
from ensue.kb.starter_files import STARTER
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
Lines = list[EffectLine]


def causes(kb: KnowledgeBase, data: Path) -> None:
    """Three folds by pair, each absent from all training. Nothing was tuned on the first."""
    lines, held = crowd_lines(data / "action-effect/action_effect_sentence_phrase.txt")
    actions = list(dict.fromkeys(line.pair for line in lines))
    tuned_on = [action for action in actions if action not in held]
    folds = sorted(held), tuned_on[::2], tuned_on[1::2]
    systems: dict[str, Callable[[Lines], Scorer]] = {
        "all-MiniLM-L6-v2, untuned": lambda _: cosines(DEFAULT_ENCODER),
        "all-mpnet-base-v2, untuned": lambda _: cosines(MPNET),
        "the same, softmax over the actions": lambda _: lambda *both: softmax(20 * cosines(MPNET)(*both), 1),
        "IBM Model 1 (nltk)": ibm_model_1,
        "towers on words": lambda train: towers(train, lines, words),
        "towers on state phrases": lambda train: towers(train, lines, phrases),
        "towers on sentences": lambda train: towers(train, lines, lambda x: ([x.pair], [x.sentence])),
        "Ensue, default store": lambda _: ensue(kb),
        "Ensue, the blind descriptions alone": lambda _: ensue(without(kb, {"paraphrases"})),
        "Ensue, test verbs' descriptions withheld": lambda train: ensue(
            without(
                kb, {"leaves", "paraphrases"}, {a.split()[0] for a in set(actions) - {x.pair for x in train}}
            )
        ),
        "Ensue, the other pairs loaded": lambda train: ensue(loaded(kb, train)),
        "Ensue, the same after learn effects": lambda train: ensue(loaded(kb, train), learn=True),
        "Ensue, the other pairs and no starter": lambda train: ensue(loaded(kb, train, starter=False)),
    }
    print(f"{'':40} first fold: top-1, MAP; all: top-1, MAP, errors that go to training pairs (chance: 0.67)")
    for name, system in systems.items():
        results = [fold_scores(system([x for x in lines if x.pair not in f]), lines, f) for f in folds]
        figures = *results[0][:2], *np.mean(results, 0)
        print(f"{name:40}", *(f"{figure:.3f}" for figure in figures), flush=True)
    print(evaluate_causes(kb, [(x.pair, x.sentence) for x in lines if x.pair in held], tuned_on))


def fold_scores(score: Scorer, lines: Lines, fold: list[str]) -> tuple[float, float, float]:
    """Top-1 among all pairs; MAP over the sentences of 23 pairs, in ten draws; and the bias."""
    actions = list(dict.fromkeys(line.pair for line in lines))
    asked = [line for line in lines if line.pair in fold]
    scores = score([line.sentence for line in asked], actions)
    ranks = [rank_of(row, actions.index(line.pair)) for row, line in zip(scores, asked, strict=True)]
    biased = [actions[row.argmax()] not in fold for row, rank in zip(scores, ranks, strict=True) if rank > 1]
    precisions = []
    for draw in range(10):
        drawn = random.Random(draw).sample(fold, 23)
        owners, said = zip(*((x.pair, x.sentence) for x in asked if x.pair in drawn), strict=True)
        for action, column in zip(drawn, score(list(said), drawn).T, strict=True):
            precisions.append(average_precision(column, np.equal(owners, action)))
    return top_k(ranks), float(np.mean(precisions)), float(np.mean(biased))


def piglet(kb: KnowledgeBase, data: Path) -> None:
    """Result sentence to action sentence, among 100. Only the train split was tuned on."""
    groups = piglet_groups(data / "piglet/val_sents.json")
    for name, score in {
        "MiniLM": cosines(DEFAULT_ENCODER),
        "mpnet": cosines(MPNET),
        "Ensue": ensue(kb),
    }.items():
        ranks = [rank_of(row, at) for acts, said in groups for at, row in enumerate(score(said, acts))]
        print(f"PIGLeT top-1 of {len(ranks)} sentences, {name}: {top_k(ranks):.3f}")


def cosines(name: str) -> Scorer:
    return lambda said, actions: (
        cached_vectors(encoder(name), said) @ cached_vectors(encoder(name), actions).T
    )


def ensue(kb: KnowledgeBase, learn: bool = False) -> Scorer:
    if learn:
        print(learn_effects(kb))
    return lambda said, actions: candidate_scores(kb, said, actions)


def without(kb: KnowledgeBase, keys: set[str], verbs: set[str] | None = None) -> KnowledgeBase:
    """A store whose starter lacks these keys of `results`: for some verbs, or for all."""
    other, claims = copy_of(kb), kb.store.claims_of(STARTER.name)
    other.load(STARTER, [c for c in claims if c.attribute not in keys or (verbs and c.noun not in verbs)])
    return other


def loaded(kb: KnowledgeBase, train: Lines, starter: bool = True) -> KnowledgeBase:
    other = (
        copy_of(kb) if starter else KnowledgeBase(tempfile.mkdtemp(dir=kb.store.path.parent), starter=False)
    )
    text = "\n".join(", ".join([line.pair, line.sentence, *line.phrases]) for line in train)
    ingest(other, "action-effect", Upload("train.txt", text.encode()))
    return other


def copy_of(kb: KnowledgeBase) -> KnowledgeBase:
    return KnowledgeBase(shutil.copy(kb.store.path, tempfile.mkdtemp(dir=kb.store.path.parent)))


def content_words(text: str) -> list[str]:
    return [word for word in re.findall("[a-z]+", text) if word not in STOP_WORDS] or [text]


def words(line: EffectLine) -> tuple[list[str], list[str]]:
    return content_words(line.pair), content_words(line.sentence)


def phrases(line: EffectLine) -> tuple[list[str], list[str]]:
    """As in Gao: each state phrase after the sentence's subject, or else the whole sentence."""
    return [line.pair], [f"{content_words(line.sentence)[0]} {each}" for each in line.phrases] or [
        line.sentence
    ]


def towers(train: Lines, lines: Lines, parts: Callable[[EffectLine], tuple[list[str], list[str]]]) -> Scorer:
    """Gao's variants, trained on the crowd's pairs alone. A text's vector is the mean of its parts'."""
    texts, by_sentence = partial(cached_vectors, encoder()), {line.sentence: line for line in lines}
    trained, _ = fit_towers(
        encoder(), [(a, e) for acts, said in map(parts, train) for a in acts for e in said]
    )

    def score(said: list[str], actions: list[str]) -> np.ndarray:
        effects = [trained("effect", texts(parts(by_sentence[text])[1])).mean(0) for text in said]
        acts = [trained("action", texts(parts(EffectLine(0, text, text, []))[0])).mean(0) for text in actions]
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
    """Five folds by verb: both the regression and the store get the other verbs' rows."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import GroupKFold

    file = data / "tacos/causality_annotation.txt"
    every, lines = effect_files.read_attributes(file), file.read_text().splitlines()
    rows, verbs = [row for row in every if row.attributes], [row.action.split()[0] for row in every]
    marked = np.array([[name in row.attributes for name in GAO_ATTRIBUTES] for row in rows])
    vectors, scores = cached_vectors(encoder(MPNET), [row.action for row in rows]), np.zeros(marked.shape)
    results = []
    for train, test in GroupKFold(FOLDS).split(rows, groups=[row.action.split()[0] for row in rows]):
        for at in np.flatnonzero(marked[train].any(0)):
            fitted = LogisticRegression().fit(vectors[train], marked[train, at])
            scores[test, at] = fitted.predict_proba(vectors[test])[:, 1]
        tested = {rows[at].action.split()[0] for at in test}
        others = "\n".join(line for line, verb in zip(lines, verbs, strict=True) if verb not in tested)
        ingest(taught := copy_of(kb), "tacos", Upload("labels.txt", others.encode()))
        both = (evaluate_attributes(taught, [rows[at] for at in test], unseen) for unseen in (False, True))
        results.append([x for each in both for x in (each.mean_average_precision, each.calibration_error)])
    print(f"TACoS MAP, regression on mpnet: {np.mean(list(map(average_precision, scores, marked))):.3f}")
    print("Ensue with the other verbs' rows: MAP, calibration error; the same with each verb hidden:")
    print(np.mean(results, 0).round(3))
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
    for share in (1, word_similarity.TEXT_SHARE, 0):
        both = (word_similarity.word_vectors(kb, verbs, "verb", share) for verbs in (firsts, seconds))
        print(f"known verbs, text share {share}: {spearman(ratings, np.multiply(*both).sum(1)):.3f}")
    rows = effect_files.read_ratings(data / "similarity/sp10k_dobj.txt")
    rows = [row for row in rows if known_verb(kb, row[0]) and known_noun(kb, row[1])]
    print("SP-10K, known words:", evaluate_similarity(kb, rows, "fit"))
    plain = [word_similarity.thematic_fit(kb, verb, noun, text_share=1) for verb, noun, _ in rows]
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
