"""A claim gets a new identifier with a new licence or a pseudonym. What others added to it stays with it."""

from ..graph.elements import ID, LABEL_PROPERTIES
from ..pseudonyms import stored_name
from .retirement import added_to
from .writer import BatchWriter

_KEPT = [key for key in LABEL_PROPERTIES["Claim"] if key not in ("contributor", "license")]
_CANDIDATES = f"""UNWIND $claims AS claim MATCH (old:Claim {{{ID}: claim}})
WHERE ({added_to("old", "Claim", edges=1)}) AND COUNT {{ (old)-[r]->() WHERE r.{ID} IS NOT NULL }} = 1
MATCH (old)-[was:ABOUT]->()<-[now:ABOUT]-(new:Claim) WHERE was.{ID} IS NOT NULL AND now.{ID} IS NOT NULL
    AND all(key IN {_KEPT} WHERE coalesce(old[key], '') = coalesce(new[key], ''))
    AND NOT ({added_to("new", "Claim", edges=1)})
RETURN claim, coalesce(old.contributor, ''), new.{ID}, coalesce(new.contributor, '')"""
_SUCCEEDING = f"""MATCH (old:Claim {{{ID}: row[0]}})-[was:ABOUT]->() WHERE was.{ID} IS NOT NULL
MATCH (new:Claim {{{ID}: row[1]}})-[now:ABOUT]->()
WITH old, was, new, now.{ID} AS edge, new {{.{ID}, .contributor, .license}} AS renewed
DETACH DELETE new SET old += renewed, was.{ID} = edge"""


def hand_over(writer: BatchWriter, claims: list[str]) -> set[str]:
    """Let the outgoing `claims` that others added to take their new nodes' places. Gives those that did."""
    outgoing, successors = set(claims), dict[str, str]()
    for old, worker, new, renamed in writer.run(_CANDIDATES, claims=claims).values() if claims else ():
        names = worker, stored_name(worker, True), stored_name(worker, False)
        if old in outgoing and new not in outgoing and new not in successors and renamed in names:
            outgoing.remove(old)
            successors[new] = old
    writer.send((_SUCCEEDING, (old, new)) for new, old in successors.items())
    return set(successors.values())
