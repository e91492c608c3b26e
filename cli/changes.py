"""`ensue diff` and `ensue disputes`."""

from ..core.errors import InputError
from ..kb import KnowledgeBase, comparison
from ..kb.comparison import Change, Diff, Side
from ..kb.comparison.report import LIMIT
from ..kb.disputes import Party
from ..kb.disputes import disputes as find_disputes
from ..kb.fact_words import Quote
from .output import print_json, print_line

_QUOTED_CHARACTERS = 70
_QUOTES_A_SIDE = 2


def diff(
    before: str, after: str | None = None, *, limit: int | None = None, json: bool = False, all: bool = False
) -> None:
    """List the facts gained, lost and reversed from one store to another, the largest changes first.

    Parameters
    ----------
    before
        A store or snapshot. It is not changed.
    after
        Another. Default: the current store.
    limit
        How many changes to list. Default: 20.
    json
        Print the result as JSON.
    all
        List every change as it is found, by verb and noun; with --json, one JSON line for each.
    """
    if not all:
        found = comparison.diff(before, after, LIMIT if limit is None else limit)
        (print_json if json else print_diff)(found)
        return
    if limit is not None:
        raise InputError("give either --all or --limit")
    for change in comparison.all_changes(before, after):
        (print_json if json else _print_change)(change)


def disputes(*, source: str | None = None, limit: int = 20, json: bool = False) -> None:
    """List the facts on which sources or workers disagree most, with both sides' evidence.

    Parameters
    ----------
    source
        Only those in which this source takes a side.
    limit
        How many to list.
    json
        Print the result as JSON.
    """
    found = find_disputes(KnowledgeBase(), source, limit)
    if json:
        print_json(found)
        return
    print_line(f"Disputed facts: {found.total:,}.")
    for each in found.disputes:
        print_line(f"\n{_subject(each.verb, each.noun)}: {each.fact}, {each.probability:.2f}")
        _print_party("for", each.support)
        _print_party("against", each.against)
    _print_rest(found.total - len(found.disputes))


def print_diff(found: Diff) -> None:
    counts = {kind: getattr(found, kind) for kind in ("gained", "lost", "reversed", "changed")}
    untyped = f" Untyped descriptions added or removed: {found.untyped:,}." * bool(found.untyped)
    print_line(f"Facts: {', '.join(f'{count:,} {kind}' for kind, count in counts.items())}.{untyped}")
    if found.changes:
        print()
    for change in found.changes:
        _print_change(change)
    _print_rest(sum(counts.values()) - len(found.changes))


def _print_change(change: Change) -> None:
    before, after = change.before, change.after
    now = f"{after.fact} " * (after.fact != before.fact)
    moved = f"{before.fact} {before.probability:.2f} -> {now}{after.probability:.2f}"
    print_line(f"{change.kind:9} {_subject(change.verb, change.noun)}: {moved}")
    for label, side, other in (("was", before, after), ("now", after, before)):
        if grounds := _grounds(side, other):
            print_line(f"{'':9}   {label}: {grounds}")


def _grounds(side: Side, other: Side) -> str:
    votes = f"{side.support}/{side.voters}" + f", {side.against} against" * bool(side.against)
    said = [_words(quote) for quote in side.evidence if quote.text and quote not in other.evidence][:1]
    sources = f"{', '.join(side.sources)} ({votes})" if side.voters else ", ".join(side.sources)
    return "; ".join(filter(None, (sources, side.reason, *said)))


def _print_party(label: str, party: Party) -> None:
    said = list(dict.fromkeys(map(_words, party.evidence)))[:_QUOTES_A_SIDE]
    print_line(f"  {party.votes:,} {label} ({', '.join(party.sources)}): {'; '.join(said)}")


def _print_rest(count: int) -> None:
    if count:
        print_line(f"\n{count:,} more; see --limit.")


def _words(quote: Quote) -> str:
    text = " ".join(quote.text.split())
    return f'"{text[:_QUOTED_CHARACTERS]}{"..." * (len(text) > _QUOTED_CHARACTERS)}"' if text else quote.says


def _subject(verb: str, noun: str) -> str:
    return f"{verb} {noun}".strip() or "the vocabulary"
