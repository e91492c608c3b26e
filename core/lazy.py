"""Exports and methods that import their module on first use, so that light commands start fast."""

from collections.abc import Callable, Mapping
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
    """A method that is the function of the same name in `module`, imported on first use."""

    def __init__(self, module: str, package: str | None) -> None:
        self._module, self._package = module, package

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> Any:
        return getattr(import_module(self._module, self._package), self._name).__get__(instance, owner)
