"""The `ensue` command. Each command's module is imported only when it runs."""

import gc
import os
import sqlite3
import sys
from typing import Annotated

from cyclopts import App, Parameter

from ..core.errors import EnsueError
from ..core.lazy import allow_hiding

COMMANDS = {
    "Ask": {
        "effects": ("effects:effects", "Say what an action does and what it needs."),
        "object": ("things:describe_object", "Say what a thing is like, and what can be done with it."),
        "causes": ("embeddings:causes", "Rank the actions that lead to a described state."),
        "similar": ("embeddings:similar", "List words with similar physical meaning."),
        "read": ("reading:read", "Show how a text is read: events, roles, referents and unread words."),
        "sparql": ("query:sparql", "Run a SPARQL query."),
        "cypher": ("query:cypher", "Run a Cypher query."),
    },
    "Build": {
        "ingest": ("ingest:ingest", "Load a file or URL as a source."),
        "infer": ("things:infer", "Write the inferred effects of a list of actions into the graph."),
        "sources": ("sources:sources", "List the loaded sources."),
        "diff": ("changes:diff", "List the facts gained, lost and reversed between two stores."),
        "disputes": ("changes:disputes", "List where sources or workers disagree most."),
        "collect": ("collect:collect", "Write crowd tasks for a corpus's least known actions."),
        "forget": ("sources:forget", "Remove a source."),
        "exclude": ("sources:exclude", "Leave a source out of answers and exports."),
        "include": ("sources:include", "Take an excluded source back in."),
        "overrule": ("sources:overrule", "Correct one fact."),
        "models": ("models:app", "List the pretrained models, or fetch them."),
        "rebuild": ("rebuild:rebuild", "List the shipped weights and tables, or make them again."),
    },
    "Reason": {
        "check": ("story:check", "Say whether a story is physically possible, and why not."),
        "choose": ("story:choose", "Rank stories, fill a cloze or pick an order."),
        "plan": ("planning:plan", "Find the steps from a scene to a goal."),
        "nli": ("inference:nli", "Say whether one sentence follows from another."),
        "imagine": ("motion:imagine", "Turn a sentence into moving tracks."),
        "complete": ("motion:complete", "Imagine a clip's start or end."),
        "caption": ("captions:caption", "Describe a clip, or rank captions for it."),
        "paraphrase": ("captions:paraphrase", "Say the same motion in other words."),
        "ground": ("grounding:ground", "Bind a sentence's roles to tracks."),
        "see": ("photos:see", "Rank the actions that could have led to a photo."),
        "find": ("photos:find", "Rank a folder's photos for an action."),
    },
    "Publish": {
        "export": ("export:app", "Write the graph in another format."),
        "neo4j": ("neo4j:app", "Push the graph to a Neo4j server."),
        "snapshot": ("backup:snapshot", "Copy the store into one read-only file."),
        "restore": ("backup:restore", "Make the store hold what a snapshot holds."),
        "serve": ("serve:serve", "Serve the web page, SPARQL, Cypher and REST."),
        "mcp": ("serve:mcp", "Serve a language model's agent over the Model Context Protocol."),
    },
}
LEARNERS = {
    "effects": ("embeddings:learn_effects", "The cause-effect model, from the store's claims."),
    "story": ("reader:learn_story", "The story reader, from pairs of stories."),
    "words": ("captions:learn_words", "Motion words, from captioned clips."),
    "grounding": ("grounding:learn_grounding", "Role grounding, from grounded clips."),
    "photos": ("photos:learn_photos", "Effects in photos, from labelled photos."),
}
EVALUATIONS = {
    "causes": ("embeddings:evaluate_causes", "Effect sentence to action."),
    "effects": ("embeddings:evaluate_effects", "Action to effects."),
    "attributes": ("embeddings:evaluate_attributes", "Which attributes an action changes."),
    "similarity": ("embeddings:evaluate_similarity", "Word similarity."),
    "story": ("story:evaluate_story", "Possible and impossible stories."),
    "states": ("story:evaluate_states", "State tracking."),
    "nli": ("inference:evaluate_nli", "Inference between sentences."),
    "captions": ("captions:evaluate_captions", "Captions of clips."),
    "grounding": ("grounding:evaluate_grounding", "Roles bound to tracks."),
    "photos": ("photos:evaluate_photos", "Photos to actions and back."),
}


def _version() -> str:
    from importlib.metadata import version

    return version("ensue")


def _register(parent: App, commands: dict[str, tuple[str, str]], group: str | None = None) -> App:
    for name, (target, summary) in commands.items():
        parent.command(f"{__package__}.{target}", name=name, group=group, help=summary)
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
    allow_hiding()
    gc.set_threshold(100_000)  # importing a model library otherwise sets off many full collections
    sys.stdout.reconfigure(errors="backslashreplace")  # pyright: ignore[reportAttributeAccessIssue]
    try:
        app.meta()
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except (EnsueError, OSError) as error:
        from .output import printable

        sys.exit(f"Error: {printable(str(error))}")
    except sqlite3.DatabaseError as error:  # damage that only shows when that page is read
        if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_CORRUPT:
            raise
        from ..kb.database import RESTORE_ADVICE

        sys.exit(f"Error: the store is damaged ({error}); {RESTORE_ADVICE}")
    finally:
        if "triton" not in sys.modules:  # it reports uncollected objects as leaks, at length
            gc.freeze()  # spares the last collection, which takes half a second once a model is loaded
