"""The `ensue` command. Each command's module is imported only when it runs."""

import os
import sys
from typing import Annotated

from cyclopts import App, Parameter

from ..core.errors import EnsueError

COMMANDS = {
    "Ask": {
        "effects": "effects:effects",
        "causes": "embeddings:causes",
        "similar": "embeddings:similar",
        "sparql": "query:sparql",
        "cypher": "query:cypher",
    },
    "Build": {
        "ingest": "ingest:ingest",
        "sources": "sources:sources",
        "forget": "sources:forget",
        "exclude": "sources:exclude",
        "include": "sources:include",
        "overrule": "sources:overrule",
    },
    "Reason": {
        "check": "story:check",
        "choose": "story:choose",
        "plan": "planning:plan",
        "nli": "motion:nli",
        "imagine": "motion:imagine",
        "complete": "motion:complete",
        "caption": "motion:caption",
        "paraphrase": "motion:paraphrase",
        "ground": "grounding:ground",
        "see": "photos:see",
        "find": "photos:find",
    },
    "Publish": {
        "export": "export:app",
        "neo4j": "neo4j:app",
        "snapshot": "serve:snapshot",
        "serve": "serve:serve",
    },
}
LEARNERS = {
    "effects": "embeddings:learn_effects",
    "story": "reader:learn_story",
    "words": "motion:learn_words",
    "grounding": "grounding:learn_grounding",
    "photos": "photos:learn_photos",
}
EVALUATIONS = {
    "causes": "embeddings:evaluate_causes",
    "effects": "embeddings:evaluate_effects",
    "attributes": "embeddings:evaluate_attributes",
    "similarity": "embeddings:evaluate_similarity",
    "story": "story:evaluate_story",
    "states": "story:evaluate_states",
    "nli": "motion:evaluate_nli",
    "captions": "motion:evaluate_captions",
    "grounding": "grounding:evaluate_grounding",
    "photos": "photos:evaluate_photos",
}


def _version() -> str:
    from importlib.metadata import version

    return version("ensue")


def _register(parent: App, commands: dict[str, str], group: str | None = None) -> App:
    for name, target in commands.items():
        parent.command(f"{__package__}.{target}", name=name, group=group)
    return parent


app = App(
    name="ensue",
    help="What physical actions do to things.",
    version=_version,
    default_parameter=Parameter(negative=()),
    result_action="return_value",
)
for _group, _commands in COMMANDS.items():
    _register(app, _commands, _group)
_learn = App(name="learn", help="Train a model and keep it in the store.", group="Build")
_evaluate = App(name="evaluate", help="Score Ensue on labelled data.", group="Reason")
app.command(_register(_learn, LEARNERS))
app.command(_register(_evaluate, EVALUATIONS))


@app.meta.default
def _launch(
    *tokens: Annotated[str, Parameter(show=False, allow_leading_hyphen=True)],
    kb: Annotated[
        str | None, Parameter(help="The store. Default: $ENSUE_KB, else the user's data folder.")
    ] = None,
) -> None:
    if kb:
        os.environ["ENSUE_KB"] = kb
    app(tokens)


def main() -> None:
    try:
        app.meta()
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except (EnsueError, OSError) as error:
        from .output import printable

        sys.exit(f"Error: {printable(str(error))}")
