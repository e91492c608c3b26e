"""Imports put off until their first use, so that light commands start fast."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from typing import Any


def lazy_exports(package: str, modules: Mapping[str, str]) -> Callable[[str], Any]:
    """A module `__getattr__` that finds each name in its relative module."""

    def find(name: str) -> Any:
        if name not in modules:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(modules[name], package), name)

    return find


class LazyMethod:
    """A method that is the function of the same name in `module`, or of `name`, imported on first use."""

    def __init__(self, module: str, package: str | None, name: str = "") -> None:
        self._module, self._package, self._name = module, package, name

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = self._name or name

    def __get__(self, instance: object, owner: type) -> Any:
        return getattr(import_module(self._module, self._package), self._name).__get__(instance, owner)


_may_hide = False


def allow_hiding() -> None:
    """Say that this process runs Ensue alone, so that `hidden` affects nobody else's code."""
    global _may_hide
    _may_hide = True


@contextmanager
def hidden(module: str) -> Iterator[None]:
    """Where that is allowed, keep a library from importing a slow, optional `module` of its own accord."""
    if not _may_hide or module in sys.modules:
        yield
        return
    sys.modules[module] = None  # pyright: ignore[reportArgumentType]
    try:
        yield
    finally:
        del sys.modules[module]
