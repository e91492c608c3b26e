"""Commands that list and curate the store's sources."""

from ..kb import KnowledgeBase
from .output import print_json, print_line, print_table


def sources(*, json: bool = False) -> None:
    """List the loaded sources with their licences."""
    found = KnowledgeBase().sources()
    if json:
        print_json({"sources": found})
        return
    print_table(
        ("source", "claims", "origin", "licence", "credit"),
        (
            (s.name + " (excluded)" * s.excluded, s.claims, s.origin, s.license or "not stated", s.credit)
            for s in found
        ),
    )


def forget(source: str) -> None:
    """Remove a source, and the models learned from it, and restore the facts as they would be without it."""
    dropped = KnowledgeBase().forget(source)
    print_line(f"Forgot {source}.")
    for model in dropped:
        print_line(f"Dropped the model of 'ensue learn {model}', which was learned from it.")


def exclude(source: str) -> None:
    """Leave a source out of every answer and export, keeping its claims."""
    KnowledgeBase().exclude(source)
    print_line(f"{source} is left out until 'ensue include'.")


def include(source: str) -> None:
    """Take an excluded source back in."""
    KnowledgeBase().include(source)
    print_line(f"{source} is included.")


def overrule(action: str, statement: str, *, probability: float = 0.0, requirement: bool = False) -> None:
    """Remove one wrong fact, or set its probability.

    Parameters
    ----------
    action
        Such as "cut cucumber". A verb alone corrects its general sense. Or a noun, a rule or any word.
    statement
        The fact as `ensue effects` prints it, such as "patient size smaller". Of a noun: "is container",
        "state temperature cold", "for cut" or "same as cup". Of a word: "adjective state wetness wet".
        Of an action also "impossible". Of a rule: "rule", or "rule KEY TEXT" for one line.
    probability
        What the fact's probability should be; 0 removes it.
    requirement
        The fact is a requirement, not an effect.
    """
    KnowledgeBase().overrule(action, statement, probability, requirement)
    print_line(f"{action}: '{statement}' now has probability {probability:g}.")
