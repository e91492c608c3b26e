import numpy as np
import pytest

from ensue.perception.clips import Clip, Track


@pytest.fixture
def scene():
    """Builds a clip from paths, each {share of the clip: box}. The id "name:label" carries a label."""

    def build(paths, frames=41):
        time = np.linspace(0, 1, frames)
        tracks = []
        for name, path in paths.items():
            path = path if isinstance(path, dict) else {0: path, 1: path}
            columns = [
                np.interp(time, list(path), each, np.nan, np.nan) for each in np.transpose([*path.values()])
            ]
            id, _, label = name.partition(":")
            tracks.append(Track(id, np.stack(columns, axis=1), label))
        return Clip(np.arange(frames, dtype=float), tuple(tracks), (800, 600))

    return build


@pytest.fixture
def handled():
    """The paths of a hand that comes, moves a thing from one box to another, and goes."""

    def paths(start, end):
        def grip(box):
            return box[0] + 25, box[1] - 45, 80, 80

        hand = {0.1: (700, 40, 80, 80), 0.3: grip(start), 0.7: grip(end), 0.9: (760, 40, 80, 80)}
        return {"hand": hand, "thing": {0: start, 0.3: start, 0.7: end, 1: end}}

    return paths
