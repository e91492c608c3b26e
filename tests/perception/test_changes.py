import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.perception.changes import observed_changes
from ensue.perception.clips import Clip, Track

BOX = (300, 300, 80, 80)
RESTING = {0: (600, 300, 80, 80), 1: (600, 300, 80, 80)}
CASES = {
    "rests": ([{0: BOX, 1: BOX}], set()),
    "rises": (
        [{0: BOX, 0.4: BOX, 0.7: (300, 150, 80, 80), 1: (300, 150, 80, 80)}],
        {"location changed", "height up"},
    ),
    "appears": ([{0.5: BOX, 1: BOX}], {"visibility visible"}),
    "disappears": ([{0: BOX, 0.5: BOX}], {"visibility hidden"}),
    "grows": ([{0: BOX, 1: (300, 300, 140, 140)}], {"size larger"}),
    "splits": (
        [{0: BOX, 0.5: BOX}, *({0.5: (x, 300, 40, 80), 1: (x, 300, 40, 80)} for x in (275, 325))],
        {"pieces many", "visibility hidden"},
    ),
    "merges": (
        [{0.5: BOX, 1: BOX}, *({0: (x, 300, 40, 80), 0.5: (x, 300, 40, 80)} for x in (275, 325))],
        {"pieces one", "visibility visible"},
    ),
}


def clip_of(paths, frames=41):
    time = np.linspace(0, 1, frames)
    boxes = (
        np.stack(
            [np.interp(time, list(path), each, np.nan, np.nan) for each in np.transpose(list(path.values()))],
            1,
        )
        for path in paths
    )
    return Clip(np.arange(frames, dtype=float), tuple(Track(str(n), each) for n, each in enumerate(boxes)))


def changes_of(clip, track="0"):
    return {f"{c.attribute} {c.value}" for c in observed_changes(clip) if c.track == track}


@pytest.mark.parametrize("case", CASES)
@given(frames=st.integers(40, 900), scale=st.sampled_from([0.001, 1, 12]), seed=st.integers(0, 99))
def test_detectors_ignore_frame_rate_image_size_jitter_and_misses(case, frames, scale, seed):
    paths, expected = CASES[case]
    clip, rng = clip_of([*paths, RESTING], frames), np.random.default_rng(seed)
    for track in clip:
        track.boxes[:] = scale * (track.boxes + rng.normal(0, 2, track.boxes.shape))
        track.boxes[rng.integers(1, 7) :: 7] = np.nan
    assert changes_of(clip) == expected


def test_a_change_names_its_frames():
    (rise,) = (c for c in observed_changes(clip_of(CASES["rises"][0])) if c.attribute == "height")
    assert rise.start == pytest.approx(16, abs=1)
    assert rise.end == pytest.approx(28, abs=1)
    assert rise.text == f"track 0 rose during frames {rise.start:g}-{rise.end:g}"


def test_a_panning_camera_moves_nothing():
    panned = [{0: (x, 300, 80, 80), 1: (x - 150, 300, 80, 80)} for x in (300, 500, 700)]
    clip = clip_of([*panned, {0: (900, 300, 80, 80), 1: (750, 100, 80, 80)}])
    assert changes_of(clip) == set()
    assert [c.text.split()[2] for c in observed_changes(clip)] == ["moved", "rose"]
