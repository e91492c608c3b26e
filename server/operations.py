"""The table of operations that REST offers, and from which the MCP tools are made."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from typing import Any

from ..kb import KnowledgeBase
from ..language.phrases import read_phrase, tokens_of


@dataclass(frozen=True)
class Operation:
    target: str
    """Where the function is, as "module:name" under Ensue's namespace. It is imported on first use."""
    arguments: str
    """The only parameters that callers may set, so a new one that names a file or model is not exposed.

    "photos=folder" offers the parameter `folder` under the name "photos".
    """
    example: dict[str, Any] = field(default_factory=dict)
    is_lookup: Callable[[KnowledgeBase, dict[str, Any]], bool] | None = None
    """Whether the store alone answers these arguments. All else runs in a worker that can be stopped."""

    @cached_property
    def parameters(self) -> dict[str, str]:
        """For each argument's name over HTTP, the function's parameter."""
        return {each.split("=")[0]: each.split("=")[-1] for each in self.arguments.split()}

    @cached_property
    def function(self) -> Callable[..., Any]:
        module, name = self.target.split(":")
        return getattr(import_module(f"..{module}", __package__), name)


def _is_plain_action(kb: KnowledgeBase, arguments: dict[str, Any]) -> bool:
    """A sentence needs the parser, and a word that the store lacks needs the encoder."""
    lexicon = kb.lexicon
    action = read_phrase(tokens_of(arguments["action"]), lexicon)
    if not action or not lexicon.is_verb(action.verb):
        return False
    return not action.nouns or any(
        lexicon.is_noun(kind) for noun in action.nouns for kind in lexicon.kinds(noun)
    )


def _is_listed_thing(kb: KnowledgeBase, arguments: dict[str, Any]) -> bool:
    return kb.lexicon.is_thing(arguments["noun"].rpartition(" ")[2])


_TRACKS = "tracks format clip"
_APPROACH = "The person approached the chair."
_TWO_FRAMES = [
    {"frame": frame, "id": label, "label": label, "x": x, "y": 200, "width": 40, "height": 80}
    for frame in (0, 1)
    for label, x in (("person", 40 + 180 * frame), ("chair", 300))
]

OPERATIONS = {
    "effects": Operation(
        "kb.effects:effects", "action vote quotes", {"action": "cut the cucumber"}, _is_plain_action
    ),
    "object": Operation("kb.objects:describe_object", "noun", {"noun": "mug"}, _is_listed_thing),
    "neighborhood": Operation(
        "kb.neighborhood:neighborhood", "action", {"action": "open the door"}, _is_plain_action
    ),
    "read": Operation("kb.text_reading:read", "text", {"text": "Put the wet cup in the sink."}),
    "sources": Operation("server.sources:sources", "", {}, lambda *_: True),
    "disputes": Operation("kb.disputes:disputes", "source limit", {"limit": 5}),
    "schema": Operation("server.schema:schema", "", {}, lambda *_: True),
    "causes": Operation(
        "kb.embeddings.causes.ranking:causes", "effect among limit", {"effect": "it is in slices"}
    ),
    "similar": Operation("kb.embeddings.words.similarity:similar", "word part limit", {"word": "cut"}),
    "check": Operation(
        "reasoning.story:check_story",
        "sentences strict",
        {"sentences": ["Ann locked the door.", "Ann opened the door."]},
    ),
    "choose": Operation(
        "reasoning.story:choose",
        "sentences among orders stories",
        {"sentences": ["Ann ate the apple."], "among": ["Ann sliced the apple.", "Ann washed the plate."]},
    ),
    "plan": Operation(
        "reasoning.planning.planning:plan",
        "scene goal",
        {"scene": "The milk is in the closed fridge. There is a table.", "goal": "The milk is on the table."},
    ),
    "step": Operation(
        "reasoning.world:step",
        "states action agent",
        {
            "states": {"egg": {"location": "in fridge"}, "fridge": {"openness": "closed"}},
            "action": "take the egg",
        },
    ),
    "nli": Operation(
        "reasoning.motion:nli",
        "premise hypothesis seed",
        {"premise": "Ann picked up the cup.", "hypothesis": "The cup moved."},
    ),
    "imagine": Operation("reasoning.motion:imagine", "sentence samples seed", {"sentence": _APPROACH}),
    "paraphrase": Operation("reasoning.motion:paraphrase", "sentence limit seed", {"sentence": _APPROACH}),
    "caption": Operation(
        "reasoning.motion:caption",
        f"{_TRACKS} among limit before after",
        {"tracks": _TWO_FRAMES},
    ),
    "complete": Operation(
        "reasoning.motion:complete",
        f"{_TRACKS} sentence before after samples seed",
        {"tracks": _TWO_FRAMES},
    ),
    "ground": Operation(
        "reasoning.grounding:ground",
        f"sentence {_TRACKS} start end method",
        {"sentence": _APPROACH, "tracks": _TWO_FRAMES},
    ),
    "see": Operation("reasoning.photos:see", "photo among"),
    "find": Operation(
        "reasoning.photos:find", "action photos=folder limit quick", {"action": "juice the orange"}
    ),
}
