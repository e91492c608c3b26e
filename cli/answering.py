"""What every question command shares: `--json`, and `--batch` with one JSON line out for each line in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from cyclopts import Parameter

from ..core.errors import InputError
from ..kb import KnowledgeBase
from .output import print_json

if TYPE_CHECKING:
    from .batch import Many

T = TypeVar("T")


@Parameter(name="*")
@dataclass(frozen=True)
class Output:
    json: bool = False
    """Print the result as JSON."""
    batch: Annotated[str | None, Parameter(allow_leading_hyphen=True)] = None
    """JSON Lines keyed by argument name (- for standard input); prints one JSON line for each."""


PLAIN = Output()


def answer(
    operation: Callable[..., T],
    arguments: Mapping[str, Any],
    render: Callable[[T], None],
    output: Output,
    many: "Many | None" = None,
    is_light: bool = False,
) -> None:
    """Run `operation(kb, **arguments)` and print it. Arguments that are None count as not given.

    A large batch of an operation that `is_light`, and seldom needs a model, is shared among processes.
    """
    given = {name: value for name, value in arguments.items() if value is not None}
    if output.batch:
        from .batch import answer_batch

        answer_batch(KnowledgeBase(), operation, given, output.batch, many, is_light)
        return
    if missing := [name for name in _required(operation) if name not in given]:
        raise InputError(f"give {' and '.join(missing).upper()}, or --batch FILE")
    (print_json if output.json else render)(operation(KnowledgeBase(), **given))


def _required(operation: Callable[..., Any]) -> list[str]:
    from inspect import signature

    _, *parameters = signature(operation).parameters.values()
    return [parameter.name for parameter in parameters if parameter.default is parameter.empty]
