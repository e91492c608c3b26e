"""Causal embeddings: actions and effects as vectors, and the answers that come from comparing them."""

from ...core.lazy import lazy_exports

_EXPORTS = {
    "CausalFusion": ".features.fusion",
    "action_vectors": ".features.term_vectors",
    "affordance_vector": ".words.causality",
    "causality_vector": ".words.causality",
    "causes_many": ".causes.ranking",
    "changed_attributes": ".words.changed_attributes",
    "effect_vectors": ".features.term_vectors",
    "export_vectors": ".features.term_vectors",
    "js_divergence": ".words.causality",
    "learn_effects": ".learning.training",
    "relatedness": ".words.similarity",
    "thematic_fit": ".words.similarity",
    "variability": ".words.causality",
    "verb_divergence": ".words.causality",
    "word_vectors": ".words.similarity",
}

__getattr__ = lazy_exports(__name__, _EXPORTS)
