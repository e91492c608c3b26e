"""ATOMIC 2020: the release's `head, relation, tail`, or `head @@ relation` with its tails split by |."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from ...core.errors import InputError
from ...core.files import File, name_of, read_lines
from ...core.records import Claim
from ...core.tables import read_rows
from ...kb.pseudonyms import fingerprint
from ...language.lexicon.function_words import DETERMINERS
from ...language.states import read_states
from ..descriptions import state_claims
from ..reading import Reading
from ..things.relations import ThingEdges
from ..things.screening import DOUBTFUL
from ..things.terms import Term
from .companions import as_folder
from .edges import MAX_TERM_CHARACTERS, Edges

_NAMES = """ObjectUse MadeUpOf HasProperty CapableOf Causes xEffect xNeed AtLocation Desires NotDesires
isAfter isBefore HasSubEvent HinderedBy xReason isFilledBy xAttr xReact xWant xIntent oEffect oReact oWant"""
_RELATIONS = {name.lower(): name for name in _NAMES.split()}
_OWN_ACTION = re.compile(r"personx (?!.*(?:person ?[yz]|___))(.+)")
_PERSON = re.compile(r"^(?:person ?x|x|he|she|they) ")
_PERSON_NAME = re.compile(r"person[xyz](?:'s)?")
_EDGE = Claim("", "", "causes", contributor="atomic")
_FEW_USES = 2
"""A head with no more uses than this lists its usual ones."""
_USUAL = 0.75


def read(reading: Reading) -> Iterator[Claim]:
    edges, folder = Edges(reading), as_folder(reading.file)
    files = sorted((*folder.glob("*.tsv"), *folder.glob("*.tsv.gz"))) if folder else [reading.file]
    if not files:
        raise InputError("the folder has no .tsv file; give the one with train.tsv", reading.name)
    uses: defaultdict[str, list[str]] = defaultdict(list)
    for file in files:
        for head, relation, tail in _triples(file):
            if tail in ("", "none"):
                reading.skip("no tail is given")
            elif max(len(head), len(tail)) > MAX_TERM_CHARACTERS:
                reading.skip(f"a term is over {MAX_TERM_CHARACTERS} characters")
            elif relation in ("xEffect", "xNeed"):
                yield from _event_claims(reading, edges, head, relation, tail)
            elif relation == "ObjectUse":
                uses[head].append(tail)
            elif relation in ("MadeUpOf", "HasProperty", "CapableOf", "Causes"):
                if relation == "MadeUpOf":
                    relation = "MadeOf" if edges.things.nouns.material(Term(tail)) else "HasA"
                yield from edges.claims(relation, Term(head), Term(tail), 1, _EDGE)
            else:
                reading.skip("not a relation about things or what actions do")
    for head, tails in uses.items():
        _add_uses(reading, edges.things, head, tails)
    yield from edges.waiting_claims()


def _add_uses(reading: Reading, things: ThingEdges, head: str, tails: list[str]) -> None:
    """Workers listed whatever a thing could be used for. Each wording is a vote, so two make a use likely."""
    noun = things.nouns.named(Term(head))
    for tail in tails:
        tokens = tail.removeprefix("to ").removesuffix(" with").split()
        if not tokens or any(_PERSON_NAME.fullmatch(token) for token in tokens):
            reading.skip("the use is not a physical action")
            continue
        nouns = (reading.words.known_noun(token) or token for token in tokens[1:] if token not in DETERMINERS)
        use = " ".join((tokens[0], *nouns))
        is_usual = len(tails) <= _FEW_USES or bool(noun and " " in use and things.is_usual_use(noun, use))
        voter = f"atomic-{fingerprint(tail)}" if " " in use and not is_usual else _EDGE.contributor
        base = _EDGE._replace(contributor=voter, confidence=_USUAL if is_usual else DOUBTFUL)
        things.add("UsedFor", Term(head), Term(use), base)


def _triples(file: File) -> Iterator[tuple[str, str, str]]:
    for number, cells in _rows(file):
        if "@@" in cells[0]:
            head, _, name = cells[0].rpartition("@@")
            tails = "".join(cells[1:2]).split("|")
        elif len(cells) > 1:
            head, name, tails = cells[0], cells[1], cells[2:3] or [""]
        else:
            cause = "expected head, relation and tail, or 'head @@ relation' and tails, with tabs between"
            raise InputError(cause, name_of(file), number)
        if relation := _RELATIONS.get(name := _plain(name)):
            yield from ((_plain(head), relation, _plain(tail)) for tail in tails)
        elif any(cells) and name != "relation":
            raise InputError(f"'{name[:40]}' is not a relation of ATOMIC 2020", name_of(file), number)


def _rows(file: File) -> Iterator[tuple[int, list[str]]]:
    """The release's own files have no quoting. Any other form was saved by a spreadsheet."""
    lines = read_lines(file, show_progress=True)
    try:
        first = next(lines, (0, ""))
    except InputError:  # a workbook is not text
        first = 0, ""
    if "\t" not in first[1]:
        return ((row.line, row.cells) for row in read_rows(file, show_progress=True))
    return (
        (at, [_unquoted(cell.strip()) for cell in line.split("\t")]) for at, line in chain([first], lines)
    )


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell


def _plain(text: str) -> str:
    return " ".join(text.lower().split()).rstrip(".")


def _event_claims(reading: Reading, edges: Edges, head: str, relation: str, tail: str) -> list[Claim]:
    """Most events are social, so only the states that an action on a thing needs or leaves are kept."""
    words, things = reading.words, edges.things
    phrase = _OWN_ACTION.fullmatch(head.replace("personx's", "the"))
    action = words.action(phrase[1]) if phrase else None
    if not (action and things.is_physical_verb(action.verb) and things.nouns.is_object(action.nouns[0])):
        return reading.skip("it is not about a physical action or thing")
    tail = _PERSON.sub("", tail.replace("personx's", "the")).removeprefix("to ")
    first = tail.partition(" ")[0]
    has_subject = first in DETERMINERS or (words.known_noun(first) and not words.known_verb(first))
    kind = "causes" if relation == "xEffect" else "requires"
    base = _EDGE._replace(verb=action.verb, noun=action.nouns[0], relation=kind, text=tail)
    said = read_states(tail if has_subject else f"the person {tail}", words)
    states = [state for state in said if state.attribute not in ("location", "height", "possession")]
    # One worker's idea of what may happen, in an event that often has more to it than its verb and noun.
    claims = state_claims(base._replace(confidence=DOUBTFUL), states, action, words)
    return reading.kept(claims) if claims else reading.skip("it names no state of the agent or the object")
