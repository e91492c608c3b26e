"""`ensue rebuild`."""

import inspect
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any

from ..core.artifacts import ROOT, Artifact, artifacts
from ..core.errors import EnsueError, InputError
from ..kb import KnowledgeBase
from .output import print_line


def rebuild(*names: str, data: Path | None = None) -> None:
    """Make the weights and tables that come with Ensue again, in place. With no name, list them all.

    Parameters
    ----------
    names
        What to rebuild, or `all`.
    data
        The folder with the public data that they are made from.
    """
    if not names:
        for artifact in artifacts():
            _show(artifact)
        return
    known = {artifact.name: artifact for artifact in artifacts() if artifact.command}
    if unknown := [name for name in names if name not in (*known, "all")]:
        raise InputError(f"'{unknown[0]}' cannot be rebuilt; choose from all, {', '.join(known)}")
    chosen = [artifact for name, artifact in known.items() if name in names or "all" in names]
    for artifact in chosen:  # before any file is written
        for argument in (*artifact.arguments.values(), *artifact.script):
            _resolved(argument, artifact, data)
    for artifact in chosen:
        _run(artifact, data)
        print_line(f"Rebuilt {artifact.name}: {', '.join(map(str, artifact.paths))}")


def _show(artifact: Artifact) -> None:
    size = sum(path.stat().st_size for path in artifact.paths)
    print_line(f"{artifact.name}: {artifact.holds}")
    print_line(f"  files    {', '.join(artifact.files)} ({size / 1e6:.2f} MB)")
    details = artifact.data, artifact.credit, artifact.license, artifact.command
    for title, text in zip(("data", "credit", "license", "rebuild"), details, strict=True):
        if text:
            print_line(f"  {title:8} {text}")


def _run(artifact: Artifact, data: Path | None) -> None:
    if artifact.script:
        command = [sys.executable, *(_resolved(each, artifact, data) for each in artifact.script)]
        if subprocess.run(command).returncode:
            raise EnsueError(f"{artifact.script[0]} failed, so {artifact.name} is not rebuilt")
        return
    module, _, name = artifact.call.partition(":")
    try:
        function = getattr(import_module(f"..{module}", __package__), name)
        arguments = {key: _resolved(value, artifact, data) for key, value in artifact.arguments.items()}
        if "kb" not in inspect.signature(function).parameters:
            function(**arguments)
            return
        with tempfile.TemporaryDirectory() as folder, KnowledgeBase(folder) as kb:
            function(kb, **arguments)
    except ModuleNotFoundError as error:
        raise EnsueError(f"{artifact.name} needs {error.name}; install Ensue's extra 'bench'") from error


def _resolved(argument: Any, artifact: Artifact, data: Path | None) -> Any:
    place, _, rest = str(argument).partition("/")
    if place not in ("DATA", "."):
        return argument
    if (folder := data if place == "DATA" else ROOT) is None:
        raise InputError(f"{artifact.name} is made from {argument}; give that folder as --data")
    if not (folder / rest).exists() and rest not in artifact.files:
        raise InputError(f"{artifact.name} is made from this, and it is missing", folder / rest)
    return folder / rest
