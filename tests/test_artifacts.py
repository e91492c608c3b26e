"""The manifest of shipped files, and the command that rebuilds them."""

import inspect
import json
import shutil
import subprocess
import sys
import tomllib
from importlib import import_module
from pathlib import Path

import pytest

from ensue.core.artifacts import ROOT, artifacts

MAX_WEIGHT_BYTES = 15_000_000

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())
PACKAGES = PROJECT["tool"]["setuptools"]["package-dir"].values()
BUILT = [artifact for artifact in artifacts() if artifact.command]


def test_every_shipped_file_is_in_the_manifest_once():
    files = (path for package in PACKAGES for path in (ROOT / package).rglob("*") if path.is_file())
    shipped = [path for path in files if path.suffix not in (".py", ".pyc", ".typed")]
    shipped.remove(ROOT / "core" / "artifacts.yaml")
    assert sorted(shipped) == sorted(path for artifact in artifacts() for path in artifact.paths)


@pytest.mark.parametrize("artifact", artifacts(), ids=lambda artifact: artifact.name)
def test_each_entry_is_credited_and_only_text_is_edited_directly(artifact):
    assert all((artifact.paths, artifact.holds, artifact.data, artifact.credit, artifact.license))
    for path in () if artifact.command else artifact.paths:
        path.read_text("utf-8")


def test_weights_are_small_and_never_pickled():
    paths = [path for artifact in BUILT for path in artifact.paths]
    assert {path.suffix for path in paths} <= {".npz", ".safetensors", ".onnx", ".json", ".gz"}
    assert sum(path.stat().st_size for path in paths) < MAX_WEIGHT_BYTES


@pytest.mark.parametrize("artifact", BUILT, ids=lambda artifact: artifact.name)
def test_each_rebuild_names_a_function_that_takes_its_arguments(artifact):
    if artifact.script:
        assert (Path(__file__).parents[1] / artifact.script[0]).is_file()
        return
    module, _, name = artifact.call.partition(":")
    try:
        signature = inspect.signature(getattr(import_module(f"ensue.{module}"), name))
    except ModuleNotFoundError as error:
        if error.name not in ("sklearn", "onnxscript"):
            raise
        pytest.skip(f"needs {error.name}")
    signature.bind(*[None] * ("kb" in signature.parameters), **artifact.arguments)


def test_the_command_lists_credits_and_refuses_before_it_writes(ensue, tmp_path):
    assert all(words in ensue("rebuild").stdout for words in ("TRIP", "PIGLeT", "rebuild word-counts"))
    assert "choose from all, " in ensue("rebuild", "starter", check=False).stderr
    assert "--data" in ensue("rebuild", "all", check=False).stderr
    refused = ensue("rebuild", "word-counts", "story-reader", "--data", tmp_path, check=False)
    assert "dev-pairs.jsonl" in refused.stderr
    assert refused.stdout == ""


def test_a_copy_of_the_package_rebuilds_its_own_file(tmp_path):
    for package in PACKAGES:
        shutil.copytree(ROOT / package, tmp_path / "ensue" / package)
    name = "kb/embeddings/causes/word_counts.json"
    (rebuilt := tmp_path / "ensue" / name).unlink()
    (tmp_path / "ensue" / "__init__.py").touch()  # so that it is found before the installed one
    subprocess.run([sys.executable, "-m", "ensue.cli", "rebuild", "word-counts"], cwd=tmp_path, check=True)
    assert json.loads(rebuilt.read_text()) == json.loads((ROOT / name).read_text())
