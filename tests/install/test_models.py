import json
import tomllib
from pathlib import Path
from typing import get_args

import pytest

from ensue.core.errors import InputError, ModelError
from ensue.core.extras import Extra
from ensue.language import spacy_model
from ensue.reasoning import model_catalog


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ENSUE_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("ENSUE_MODELS", raising=False)
    monkeypatch.setattr(spacy_model, "find_spec", lambda _: None)
    return tmp_path / "cache"


def test_fetched_models_are_present_on_a_machine_with_only_their_folder(ensue, cache, tmp_path, monkeypatch):
    def listed():
        return {each["role"]: each for each in json.loads(ensue("models", "--json").stdout)["models"]}

    before = listed()
    assert not before["encoder"]["present"] and all(each["megabytes"] for each in before.values())
    ensue("models", "fetch", "parser", "encoder", "--into", tmp_path / "models")
    monkeypatch.setenv("ENSUE_CACHE", str(tmp_path / "another"))
    monkeypatch.setenv("ENSUE_MODELS", str(tmp_path / "models"))
    after = listed()
    assert [role for role, each in after.items() if each["present"]] == ["parser", "encoder"]
    for role in ("parser", "encoder"):
        assert Path(after[role]["folder"]).is_relative_to(tmp_path / "models")
        assert after[role]["megabytes"] == pytest.approx(before[role]["megabytes"], rel=0.1)
    assert not any(file.is_symlink() for file in (tmp_path / "models").rglob("*"))


def test_the_spacy_model_goes_to_the_cache_in_its_fixed_version(cache):
    folder = spacy_model.spacy_folder()
    assert list(cache.iterdir()) == [folder]
    assert json.loads((folder / "meta.json").read_bytes())["version"] == spacy_model.VERSION


@pytest.mark.parametrize(("there", "cause"), [(True, "another checksum"), (False, "it answered 404")])
def test_a_wrong_or_missing_spacy_model_is_refused_with_a_remedy(
    cache, site, write, monkeypatch, there, cause
):
    if there:
        write(f"channel/{spacy_model._FILE}", b"something else")
    monkeypatch.setattr(spacy_model, "_CHANNEL", f"{site}/channel")
    with pytest.raises(ModelError, match=f"{cause}.*ensue models fetch en_core_web_sm --into models"):
        spacy_model.spacy_folder()
    assert list(cache.iterdir()) == []


def test_models_are_chosen_by_role_or_name():
    assert model_catalog.chosen(["parser", "en_core_web_sm", "my/model"]) == ["en_core_web_sm", "my/model"]
    assert (len(model_catalog.chosen([])), len(model_catalog.chosen(["all"]))) == (3, 6)
    with pytest.raises(InputError, match="give all, parser, encoder"):
        model_catalog.chosen(["phots"])


def test_each_extra_that_an_error_names_exists_and_torch_is_in_them_alone():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    assert {"all", *get_args(Extra)} <= set(project["optional-dependencies"])
    assert [each for each in project["dependencies"] if "torch" in each or "transformers" in each] == []
