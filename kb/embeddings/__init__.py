"""Causal embeddings: actions and effects as vectors, and the answers that come from comparing them."""

from ...core.lazy import lazy_exports

_EXPORTS = {
    "CausalFusion": ".fusion",
    "action_vectors": ".vectors",
    "affordance_vector": ".causality",
    "causality_vector": ".causality",
    "causes_many": ".causes",
    "changed_attributes": ".attributes",
    "effect_vectors": ".vectors",
    "export_vectors": ".vectors",
    "js_divergence": ".causality",
    "learn_effects": ".training",
    "relatedness": ".measures",
    "thematic_fit": ".measures",
    "variability": ".causality",
    "verb_divergence": ".causality",
    "word_vectors": ".measures",
}

__getattr__ = lazy_exports(__name__, _EXPORTS)
