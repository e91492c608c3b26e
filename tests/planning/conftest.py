import pytest


@pytest.fixture(autouse=True)
def _simulator_alone(monkeypatch):
    monkeypatch.setenv("ENSUE_READER", "off")
