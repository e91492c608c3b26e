import pytest

from ensue.language.events import split_sentences
from ensue.reasoning.story.simulation import simulate


@pytest.fixture(autouse=True)
def _simulator_alone(monkeypatch):
    """test_explanation.py brings the reader back."""
    monkeypatch.setenv("ENSUE_READER", "off")


@pytest.fixture
def told(starter_kb):
    return lambda text: simulate(starter_kb, [split_sentences(text)])[0]
