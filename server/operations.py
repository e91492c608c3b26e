"""The table of operations that REST offers."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any


@dataclass(frozen=True)
class Operation:
    target: str
    """Where the function is, as "module:name" under Ensue's namespace. It is imported on first use."""
    arguments: str
    """The only parameters that callers may set. None that names a file, URL or model belongs here."""
    example: dict[str, Any]
    lookup: bool = False
    """Quick enough for the server's own process. The rest run in a worker that can be stopped."""

    @property
    def function(self) -> Callable[..., Any]:
        module, name = self.target.split(":")
        return getattr(import_module(f"..{module}", __package__), name)


OPERATIONS = {
    "effects": Operation("kb.effects:effects", "action vote", {"action": "cut the cucumber"}, lookup=True),
    "neighborhood": Operation(
        "kb.neighborhood:neighborhood", "action", {"action": "open the door"}, lookup=True
    ),
    "causes": Operation("kb.embeddings.causes:causes", "effect among limit", {"effect": "it is in slices"}),
    "similar": Operation("kb.embeddings.measures:similar", "word part limit", {"word": "cut"}),
    "check": Operation(
        "reasoning.story:check_story",
        "sentences",
        {"sentences": ["Ann locked the door.", "Ann opened the door."]},
    ),
    "choose": Operation(
        "reasoning.story:choose",
        "sentences among orders stories",
        {"sentences": ["Ann ate the apple."], "among": ["Ann sliced the apple.", "Ann washed the plate."]},
    ),
    "nli": Operation(
        "reasoning.motion.inference:nli",
        "premise hypothesis seed",
        {"premise": "Ann picked up the cup.", "hypothesis": "The cup moved."},
    ),
    "ground": Operation("reasoning.grounding:ground", "sentence tracks format clip start end method", {}),
    "sources": Operation("server.sources:sources", "", {}, lookup=True),
}
