import pytest

from ensue.reasoning.grounding import ground
from ensue.reasoning.motion import caption

PUT = {
    "1:hand": {0.2: (700, 40, 80, 80), 0.6: (350, 280, 80, 80), 0.8: (760, 40, 80, 80)},
    "2:cup": {0.2: (660, 60, 60, 60), 0.6: (310, 300, 60, 60), 1: (310, 300, 60, 60)},
    "3:box": (240, 300, 60, 60),
}
PUSH = {
    "1:hand": {0: (60, 300, 80, 80), 1: (400, 300, 80, 80)},
    "2:cup": {0: (125, 300, 60, 60), 1: (465, 300, 60, 60)},
}


@pytest.mark.parametrize(
    ("paths", "sentence", "confirmed"),
    [
        (PUT, "She put the cup next to the box", True),
        (PUT, "She put the cup behind the box", False),
        (PUT, "She took the cup away from the box", False),
        (PUT, "She picked up the cup", False),
        (PUSH, "She pushed the cup to the right", True),
        (PUSH, "She pulled the cup to the right", False),
    ],
)
def test_an_action_is_told_from_those_like_it(starter_kb, scene, paths, sentence, confirmed):
    assert ground(starter_kb, sentence, scene(paths)).confirmed is confirmed


@pytest.mark.parametrize(
    ("paths", "text"),
    [(PUT, "The hand put the cup next to the box."), (PUSH, "The hand pushed the cup from left to right.")],
)
def test_a_close_up_is_captioned_by_what_the_hand_does(starter_kb, scene, paths, text):
    assert caption(starter_kb, scene(paths)).captions[0].text == text
