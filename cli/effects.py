"""`ensue effects`."""

from ..kb import Effect, Effects, KnowledgeBase
from .answering import PLAIN, Output, answer
from .output import print_line, print_table

_SHOWN_UNTYPED = 5


def effects(
    action: str | None = None, *, vote: bool = False, search_queries: bool = False, output: Output = PLAIN
) -> None:
    """Say what an action does and what it needs.

    Parameters
    ----------
    action
        A phrase or sentence, such as "cut the cucumber".
    vote
        Keep only what most contributors, and at least two, agree on.
    search_queries
        Print phrases for finding photos of the effects, as `ensue learn photos` can use.
    """
    if search_queries:
        from ..reasoning.photos import search_queries as queries

        answer(queries, {"action": action}, lambda phrases: print_line("\n".join(phrases)), output)
        return
    answer(KnowledgeBase.effects, {"action": action, "vote": vote}, _render, output, is_light=True)


def _render(result: Effects) -> None:
    remarks = list(map(str, result.unknown_words))
    if result.basis == "unknown":
        print_line("\n".join(["unknown: Ensue has nothing on this action or on any like it.", *remarks]))
        return
    origin = f" from {', '.join(result.inferred_from[:5])}" if result.inferred_from else ""
    print_line(f"{result.verb} {result.noun}".strip() + f": {result.basis}{origin}")
    if result.guess:
        print_line(" ".join(["This is a guess.", *remarks]))
    for remark in result.remarks:
        print_line(remark)
    if not result.happens:
        print_line("The text says that this does not happen, so nothing changes.")
    elif result.physical is False:
        print_line("It has no physical effect.")
    if result.obstacle:
        print_line(f"It cannot be done: {result.obstacle} (feasibility {result.feasibility:.2f}).")
    elif result.feasibility is not None and result.physical is not False:
        print_line(f"Feasibility: {result.feasibility:.2f}")
    for heading, rows in (("causes", result.effects), ("requires", result.requires)):
        if rows:
            print()
            columns = heading, "probability", "votes", "in words", "sources"
            print_table(columns, (_row(effect, heading == "requires") for effect in rows))
    reasons = {each.rule: each.because for each in (*result.effects, result) if each.rule}
    if reasons:
        print()
        print_table(("rule", "because"), ((rule, "; ".join(because)) for rule, because in reasons.items()))
    if result.untyped:
        more = len(result.untyped) - _SHOWN_UNTYPED
        print_line(
            f"\nAlso said: {'; '.join(result.untyped[:_SHOWN_UNTYPED])}" + f" (and {more} more)" * (more > 0)
        )


def _row(effect: Effect, required: bool) -> tuple[str, ...]:
    typically = "typically" if required and not effect.hard else ""
    state = (
        typically,
        effect.role,
        effect.attribute,
        effect.value,
        effect.place,
        effect.when and f"if {effect.when}",
    )
    votes = f"{effect.support}/{effect.voters}" + f", {effect.against} against" * bool(effect.against)
    return (
        " ".join(filter(None, state)),
        f"{effect.probability:.2f}",
        votes,
        effect.text,
        ", ".join(effect.sources),
    )
