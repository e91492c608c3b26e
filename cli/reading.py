"""`ensue read`."""

from ..kb.text_reading import Filler, ReadEvent, TextReading
from ..kb.text_reading import read as read_text
from .answering import PLAIN, Output, answer
from .output import print_line


def read(text: str | None = None, *, output: Output = PLAIN) -> None:
    """Show how a text is read: events, roles, referents, senses, stated states and unread words.

    Parameters
    ----------
    text
        One or more sentences, commands or fragments.
    """
    answer(read_text, {"text": text}, _render, output)


def _render(result: TextReading) -> None:
    for number, sentence in enumerate(result.sentences, 1):
        print_line(f"{number}. {sentence.text}")
        for event in sentence.events:
            print_line(f"   {_heading(event)}")
            for name, value in _rows(event):
                print_line(f"      {name:<12} {value}")
        for name, words in (("unread", sentence.unread), ("not in the store", sentence.unknown)):
            if words:
                print_line(f"   {name}: {', '.join(words)}")


def _heading(event: ReadEvent) -> str:
    notes = (
        f"sense: {event.sense}" * (event.sense not in (None, event.verb)),
        "command" * event.imperative,
        "negated" * event.negated,
        event.mode * (event.mode != "actual"),
        "ongoing" * event.ongoing,
    )
    return event.verb + f" ({', '.join(filter(None, notes))})" * any(notes)


def _rows(event: ReadEvent) -> list[tuple[str, str]]:
    rows = [
        (f"the {each.describes}" if each.describes else each.role, _shown(each)) for each in event.fillers
    ]
    for state in event.states:
        bearer = ", ".join(state.referents) or state.text
        rows.append(("state", f"{bearer}: {state.attribute} {'not ' * state.negated}{state.value}"))
    return rows + [("adverbs", ", ".join(event.adverbs))] * bool(event.adverbs)


def _shown(filler: Filler) -> str:
    return f"{filler.preposition} {filler.text} = {', '.join(filler.referents) or '?'}".strip()
