"""Errors whose message is meant for the user."""


class EnsueError(Exception):
    """A failure that the user can act on."""


class InputError(EnsueError, ValueError):
    """Bad input, located by file and line where there is one."""

    def __init__(self, cause: str, file: object = None, line: int | None = None) -> None:
        where = [str(file)] * (file is not None) + [f"line {line}"] * (line is not None)
        super().__init__(f"{', '.join(where)}: {cause}" if where else cause)
        self.cause = cause


class LimitError(InputError):
    """Input or work past a stated limit."""


class StoreError(EnsueError):
    """The store cannot be opened, read or written."""


class ModelError(EnsueError):
    """A pretrained or learned model is missing or does not match."""


class BusyError(EnsueError):
    """Too much is running; the same request may succeed later."""
