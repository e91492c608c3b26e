import pytest

from ensue.kb import Claim

COLORS = "purple orange silver crimson golden turquoise black white green yellow pink brown".split()


@pytest.fixture
def small_kb(empty_kb):
    """Twelve made-up verbs that only this store can explain."""
    claims = [
        Claim(f"zorb{'abcdefghijkl'[at]}", "widget", "causes", text=text.format(color))
        for at, color in enumerate(COLORS)
        for text in ("the widget glows {}", "the widget gives off a {} light")
    ]
    empty_kb.load("lab", claims)
    return empty_kb
