"""The error for a library that a default install leaves out, which says how to add it."""

from importlib.util import find_spec
from typing import Literal

from .errors import ModelError

Extra = Literal["photos", "training", "video", "gpu"]


class MissingExtraError(ModelError, ImportError):
    """A library of one of Ensue's extras is not installed."""


def require_extra(extra: Extra, purpose: str, modules: tuple[str, ...] = ("torch",)) -> None:
    """Call it before any download or long work. `purpose` starts the message: "Reading a video"."""
    if missing := [module for module in modules if not find_spec(module)]:
        raise MissingExtraError(
            f"{purpose} needs {', '.join(missing)}, which a default install leaves out. "
            f'In Ensue\'s source folder, run: pip install ".[{extra}]"'
        )
