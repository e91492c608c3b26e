import shutil
from pathlib import Path

import pytest

SMALL_MODEL = "google/siglip2-base-patch16-224"


@pytest.fixture(autouse=True)
def _small_model(monkeypatch):
    monkeypatch.setenv("ENSUE_PHOTO_MODEL", SMALL_MODEL)


@pytest.fixture
def folder(tmp_path):
    """Drawings of an orange: slices.jpg, juice.jpg and whole.jpg."""
    return Path(shutil.copytree(Path(__file__).parents[2] / "examples" / "photos", tmp_path / "photos"))
