import io
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from ensue.core.errors import InputError
from ensue.perception.drawing import draw_clip, save_clip
from ensue.perception.sightings import Sighting, from_sightings


def sliding(label="cup", z=None):
    rows = [Sighting(n, 1, 20 + 16 * n, 50, 20, 20, label, z and z * n, color="red") for n in range(10)]
    return from_sightings(rows, size=(200, 100))


def test_the_gif_shows_the_box_moving():
    gif = Image.open(io.BytesIO(draw_clip(sliding(), "gif")))
    reach = []
    for frame in (0, gif.n_frames - 1):
        gif.seek(frame)
        red, green, _ = np.asarray(gif.convert("RGB"), int).transpose(2, 0, 1)
        reach.append(np.nonzero(red - green > 150)[1].max())
    assert reach[0] < gif.width / 4 < 3 * gif.width / 4 < reach[1]


def test_text_in_the_svg_stays_text():
    svg = ElementTree.fromstring(draw_clip(sliding("<script>\x00"), "svg", "a & b", {"1": "patient"}))
    texts = {element.text for element in svg.iter()}
    assert {"a & b", "patient: red <script>  (1)"} <= texts
    assert not any("script" in element.tag for element in svg.iter())


def test_depth_gets_a_view_from_above():
    assert b"from above" in draw_clip(sliding(z=10), "svg")
    assert b"from above" not in draw_clip(sliding(), "svg")


def test_one_point_in_one_frame_can_be_drawn():
    assert draw_clip(from_sightings([Sighting(0, 1, 0, 0, 0, 0)]), "gif").startswith(b"GIF")


def test_an_unknown_suffix_writes_nothing(tmp_path):
    with pytest.raises(InputError, match=r"\.gif, \.svg"):
        save_clip(sliding(), tmp_path / "clip.mp4")
    assert not list(tmp_path.iterdir())
