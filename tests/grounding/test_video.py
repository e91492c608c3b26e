from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from ensue.core.errors import InputError
from ensue.core.files import Upload
from ensue.reasoning.grounding import ground

av = pytest.importorskip("av")
pytest.importorskip("trackers")

ORANGE = Path(__file__).parents[2] / "examples" / "photos" / "whole.jpg"


def test_a_video_is_detected_tracked_and_grounded(starter_kb, tmp_path):
    orange = Image.open(ORANGE).resize((180, 180))
    with av.open(tmp_path / "clip.mp4", "w") as video:
        stream = video.add_stream("mpeg4", rate=16, width=480, height=400, bit_rate=4_000_000)
        for number in range(16):
            frame = Image.new("RGB", (480, 400), orange.getpixel((0, 0)))
            frame.paste(orange, (30, 210))
            frame.paste(orange, (270, 210 - 12 * number))
            video.mux(stream.encode(av.VideoFrame.from_image(frame)))
        video.mux(stream.encode())
    result = ground(starter_kb, "it rose", tmp_path / "clip.mp4")
    path = np.array([(row.x, row.y) for row in result.linked if row.id == result.roles["patient"].track])
    assert path[:, 0].mean() == pytest.approx(365, abs=25)
    assert path[0, 1] - path[-1, 1] > 120


def test_a_damaged_video_is_named(starter_kb):
    with pytest.raises(InputError, match=r"clip\.mp4: .*(damaged|no picture)"):
        ground(starter_kb, "it rose", Upload("clip.mp4", b"\0\0\0\x18ftypisom" + bytes(99)))
