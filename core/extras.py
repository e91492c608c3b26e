"""The parts of Ensue that a default install leaves out, and the error that says how to add one."""

from importlib.util import find_spec

from .errors import ModelError

EXTRAS = {
    "photos": ("torch",),
    "training": ("torch",),
    "encoders": ("torch", "transformers", "sentence_transformers"),
    "video": ("torch", "transformers", "av", "supervision", "timm", "trackers"),
    "gpu": ("torch",),
}
"""Each extra of pyproject.toml, with the modules that its code cannot do without."""


class MissingExtraError(ModelError, ImportError):
    """A library of one of Ensue's extras is not installed."""


def has_extra(extra: str) -> bool:
    return not _missing(extra)


def require_extra(extra: str, purpose: str) -> None:
    """Call it before any download or long work. `purpose` starts the message: "Reading a video"."""
    if missing := _missing(extra):
        raise MissingExtraError(
            f"{purpose} needs {', '.join(missing)}, which a default install leaves out. "
            f'In Ensue\'s source folder, run: pip install ".[{extra}]"'
        )


def _missing(extra: str) -> list[str]:
    return [module for module in EXTRAS[extra] if not find_spec(module)]
