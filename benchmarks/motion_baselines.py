"""Peers of Ensue's inference: Mao's classifier, his ablations, shuffled word models, and DeBERTa."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from ensue.kb import KnowledgeBase
from ensue.language.pretrained import load_pretrained
from ensue.reasoning.evaluation.motion import LABELS, Pair
from ensue.reasoning.motion.composition.reading import read
from ensue.reasoning.motion.composition.scenes import Scene
from ensue.reasoning.motion.composition.unknown_words import UnknownWords
from ensue.reasoning.motion.composition.vocabulary import Vocabulary, for_inference
from ensue.reasoning.motion.inference.entailment import infer, judge, linked_pair
from ensue.reasoning.motion.models.features import Participants
from ensue.reasoning.motion.sampling.density import frames_of
from ensue.reasoning.motion.sampling.staging import draw, stage_of

Judge = Callable[[Vocabulary, Scene, Scene], str]


def with_judge(kb: KnowledgeBase, pairs: Sequence[Pair], decide: Judge) -> list[str]:
    vocabulary = kb.derived(for_inference)
    readings = read([text for pair in pairs for text in pair[:2]], vocabulary)
    labels = []
    for premise, hypothesis in zip(readings[::2], readings[1::2], strict=True):
        try:
            labels.append(decide(vocabulary, *linked_pair(vocabulary, premise, hypothesis, lambda _: False)))
        except UnknownWords:
            labels.append("unknown")
    return labels


def likelihood_mixture(vocabulary: Vocabulary, premise: Scene, hypothesis: Scene) -> str:
    """Mao, 4.6: do the hypothesis's scores follow the premise's, oppose them, or neither?"""
    stage = stage_of(premise, len(hypothesis.things), hypothesis.events)
    paths = draw(stage, vocabulary.models, 96, 0).paths
    colors = {t.things: t.value for clause in premise.clauses for t in clause.traits if t.name == "color"}

    def scores(scene: Scene) -> np.ndarray:
        total = np.zeros(len(paths))
        for clause in scene.clauses:
            for atom in stage_of(Scene(scene.things, [replace(clause, negated=False)])).atoms:
                seen = Participants(paths[:, np.array(atom.things)[:, None], frames_of(atom)])
                ratio = vocabulary.models[atom.word].log_ratio(seen, slack=1.5)
                total += -ratio if atom.denied != clause.negated else ratio
            total -= 20 * sum(
                colors.get(t.things, t.value) != t.value for t in clause.traits if t.name == "color"
            )
        return total

    own, other = scores(premise), scores(hypothesis)
    noise = 0.5 * np.abs(own) + 0.5
    components = [(own, noise), (-0.5 * own, noise), (0, 2 * noise.mean())]
    densities = np.array([np.exp(-(((other - mean) / sd) ** 2) / 2) / sd for mean, sd in components]) + 1e-300
    shares = np.ones(3) / 3
    for _ in range(30):
        weighted = shares[:, None] * densities
        shares = (weighted / weighted.sum(axis=0)).mean(axis=1)
    return LABELS[shares.argmax()]


def ablated(prepositions: bool) -> Judge:
    """Mao, 5.4.2: without verbs, and then without prepositions too."""

    def decide(vocabulary: Vocabulary, premise: Scene, hypothesis: Scene) -> str:
        def stripped(scene: Scene) -> Scene:
            clauses = [
                replace(
                    clause,
                    atoms=[
                        a
                        for a in clause.atoms
                        if prepositions and (clause.describes or clause.time != "during")
                    ],
                    traits=clause.traits if clause.describes else [],
                )
                for clause in scene.clauses
            ]
            return replace(scene, clauses=clauses)

        return judge(vocabulary, stripped(premise), stripped(hypothesis), 0).label

    return decide


def with_shuffled_models(kb: KnowledgeBase, pairs: Sequence[Pair], seed: int) -> list[str]:
    """Each word gets the model of another that has as many participants and states."""
    vocabulary, random = for_inference(kb), np.random.default_rng(seed)
    models = dict(vocabulary.models)
    for shape in {(model.participants, len(model.stay)) for model in models.values()}:
        words = [word for word, model in models.items() if (model.participants, len(model.stay)) == shape]
        order = random.permutation(words).tolist()
        vocabulary.models |= {
            word: models[other] for word, other in zip(order, order[1:] + order[:1], strict=True)
        }
    return [found.label for found in infer(vocabulary, [pair._asdict() for pair in pairs])]


def deberta(size: str) -> Callable[[Sequence[Pair]], list[str]]:
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    name = f"cross-encoder/nli-deberta-v3-{size}"
    tokenizer, model = (
        load_pretrained(AutoTokenizer, name),
        load_pretrained(AutoModelForSequenceClassification, name),
    )

    def labels(pairs: Sequence[Pair]) -> list[str]:
        order = sorted(range(len(pairs)), key=lambda at: len(pairs[at].premise + pairs[at].hypothesis))
        found = {}
        for start in range(0, len(order), 32):
            batch = order[start : start + 32]
            texts = [pairs[at].premise for at in batch], [pairs[at].hypothesis for at in batch]
            with torch.inference_mode():
                logits = model(**tokenizer(*texts, padding=True, return_tensors="pt").to(model.device)).logits
            found |= {
                at: model.config.id2label[best].lower()
                for at, best in zip(batch, logits.argmax(1).tolist(), strict=True)
            }
        return [found[at] for at in range(len(pairs))]

    return labels
