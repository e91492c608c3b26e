"""Reasoners over the graph. Each operation is one function that takes a `KnowledgeBase` first."""

from ..core.lazy import lazy_exports

_EXPORTS = {
    "check_stories": ".story",
    "check_story": ".story",
    "choose": ".story",
    "Action": ".world",
    "ImpossibleActionError": ".world",
    "World": ".world",
    "step": ".world",
    "plan": ".planning",
    "export_pddl": ".planning",
    "learn_story": ".story.neural.learning",
    "StoryPair": ".story.neural.pairs",
    "read_pairs": ".story.neural.pairs",
    "caption": ".motion",
    "complete": ".motion",
    "imagine": ".motion",
    "learn_words": ".motion",
    "nli": ".motion",
    "nli_many": ".motion",
    "paraphrase": ".motion",
    "GroundedClip": ".grounding",
    "ground": ".grounding",
    "learn_grounding": ".grounding",
    "find": ".photos",
    "learn_photos": ".photos",
    "search_queries": ".photos",
    "see": ".photos",
}

__getattr__ = lazy_exports(__name__, _EXPORTS)
