import gzip
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.core.errors import InputError, LimitError
from ensue.core.files import Upload
from ensue.perception.sightings import Sighting, from_sightings, to_sightings
from ensue.perception.track_files import clip_csv, read_clip, read_clips

# One cup, centred at (20, 30) and then (24, 30), 20 wide and 40 high.
CORNERS = [(10, 10, 30, 50), (14, 10, 34, 50)]
CUP = [[20, 30, 20, 40], [24, 30, 20, 40]]
HEADER = "frame,id,label,x,y,width,height\n"


def coco(*videos):
    return {
        "categories": [{"id": 3, "name": "cup"}],
        "videos": [{"id": at, "name": name} for at, name in enumerate(videos)],
        "images": [
            {"id": 10 * at + n, "video_id": at, "frame_id": n} for at in range(len(videos)) for n in (1, 0)
        ],
        "annotations": [
            {"image_id": 10 * at + n, "category_id": 3, "instance_id": 7, "bbox": [c[0], c[1], 20, 40]}
            for at in range(len(videos))
            for n, c in enumerate(CORNERS)
        ],
    }


def something(*frames):
    def box(corners):
        return {
            "box2d": dict(zip(("x1", "y1", "x2", "y2"), corners, strict=True)),
            "category": "cup",
            "gt_annotation": "7",
        }

    return {
        "5": [{"name": f"5/{n:04}.jpg", "labels": list(map(box, boxes))} for n, boxes in enumerate(frames)]
    }


FILES = {
    "ensue": HEADER + "0,7,cup,20,30,20,40\n1,7,cup,24,30,20,40\n2,7,cup,,,,\n",
    "ensue, from a spreadsheet": "My clip\n\nFrame;ID;Label;X;Y;Width;Height\n"
    "1;7;cup;24,0;30;20;40\n;;;;;;\n0;7;;20;30;20;40",
    "ensue, as JSON": json.dumps(
        [
            dict(zip(("x", "y", "width", "height"), b, strict=True), frame=n, id=7, label="cup")
            for n, b in enumerate(CUP)
        ]
    ),
    "mot": "1,7,10,10,20,40,1,-1,-1,-1\n2,7,14,10,20,40,1,-1,-1,-1\n",
    "mot, with a header": "frame,id,bb_left,bb_top,bb_width,bb_height\n1,7,10,10,20,40\n2,7,14,10,20,40\n",
    "cvat": '<?xml version="1.0" encoding="utf-8"?><annotations><track id="7" label="cup">'
    '<box frame="0" outside="0" xtl="10" ytl="10" xbr="30" ybr="50"/>'
    '<polygon frame="1" outside="0" points="14,10;34,20;20,50"/>'
    '<box frame="2" outside="1" xtl="0" ytl="0" xbr="1" ybr="1"/></track></annotations>',
    "coco": json.dumps(coco("kitchen")),
    "coco, as YouTube-VIS": json.dumps(
        coco("kitchen")
        | {
            "annotations": [
                {
                    "id": 7,
                    "video_id": 0,
                    "category_id": 3,
                    "bboxes": [[10, 10, 20, 40], [14, 10, 20, 40], None],
                }
            ]
        }
    ),
    "vidor": json.dumps(
        {
            "subject/objects": [{"tid": 7, "category": "cup"}],
            "trajectories": [
                [{"tid": 7, "bbox": dict(zip(("xmin", "ymin", "xmax", "ymax"), c, strict=True))}]
                for c in CORNERS
            ],
        }
    ),
    "something-else": json.dumps(something(*([c] for c in CORNERS))),
}


def upload(text):
    return Upload("clip.txt", text.encode())


@pytest.mark.parametrize("name", FILES)
def test_each_format_is_recognised_and_gives_the_same_track(name, tmp_path):
    path = tmp_path / "clip.gz"
    path.write_bytes(gzip.compress(FILES[name].replace("\n", "\r\n").encode("utf-8-sig")))
    for clip in (read_clip(upload(FILES[name])), read_clip(path), read_clip(path, name.partition(",")[0])):
        (track,) = clip.tracks
        assert (track.id, track.label) == ("7", "" if "mot" in name else "cup")
        assert track.boxes[track.seen].tolist() == CUP


def test_charades_keeps_its_uneven_times_and_tells_the_triangles_apart():
    clip = read_clip(upload("0 2350 1500 0 1650 1500 0 0 0 0 0\n141 2300 1500 90 1650 1400 0 0 0 0 0"))
    big, little = clip.tracks
    assert (clip.frames.tolist(), clip.fps) == ([0, 141], 1000)
    assert (big.label, little.label) == ("big triangle", "little triangle")
    assert (big.sizes > little.sizes).all()
    assert big.heading.tolist() == [270, 0]


def test_mot_reads_the_files_beside_it(tmp_path):
    (tmp_path / "gt").mkdir()
    (tmp_path / "seqinfo.ini").write_text("[Sequence]\nframeRate=25\nimWidth=640\nimHeight=480\n")
    (tmp_path / "gt" / "labels.txt").write_text("hand\ncup\n")
    (tmp_path / "gt" / "gt.txt").write_text("1,7,10,10,20,40,1,2,1.0\n")
    clip = read_clip(tmp_path / "gt" / "gt.txt")
    assert (clip.size, clip.fps, clip.tracks[0].label) == ((640, 480), 25, "cup")


@pytest.mark.parametrize(
    "text", ["1,-1,10,10,20,40,0.5\n", "frame,x,y,width,height,score\n1,20,30,20,40,0.5\n"]
)
def test_boxes_without_ids_are_detections(text):
    clip = read_clip(upload(text))
    assert not clip.tracks
    assert (clip.detections.boxes.tolist(), clip.detections.scores.tolist()) == (CUP[:1], [0.5])


def test_namesakes_in_something_else_keep_their_own_boxes():
    near, far = (0, 0, 10, 10), (100, 100, 110, 110)
    first, second = read_clip(upload(json.dumps(something([near, far], [far, near], [far])))).tracks
    assert first.boxes[first.seen, 0].tolist() == [5, 5]
    assert second.boxes[:, 0].tolist() == [105] * 3


def test_a_file_of_several_clips_needs_a_choice():
    file = upload(json.dumps(coco("kitchen", "garden")))
    with pytest.raises(InputError, match="2 clips; choose one of 'kitchen', 'garden'"):
        read_clip(file)
    assert read_clip(file, clip="garden").name == "garden"
    again = read_clips(upload(clip_csv(list(read_clips(file)))))
    assert [clip.name for clip in again] == ["kitchen", "garden"]


def test_a_changed_file_is_read_again(tmp_path):
    path = tmp_path / "clip.csv"
    for label in ("cup", "spoon"):
        path.write_text(HEADER + f"0,1,{label},1,1,1,1\n")
        assert read_clip(path).tracks[0].label == label


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        (HEADER, "no boxes"),
        (HEADER + "0,1,,1,1,1,1\n1,1,,one,1,1,1\n", "line 3: column 'x'"),
        (HEADER + "0,1,,1,1,-4,1\n", "line 2: frame 0, track 1: a width or height is negative"),
        (HEADER + "0,1,,1,1,1,1\n0,1,,2,1,1,1\n", "two boxes in one frame"),
        ("frame,id,x,y,width\n1,1,0,0,5\n", "expected a header with frame, x, y, width and height"),
        ("n/a,7,10,10,20,40\n2,7,14,10,20,40\n", "line 1"),
        ("1,7.5,10,10,20,40\n", "a MOT id is a whole number"),
        ("1,7,10,10,20,40\n2,7,14\n", "line 2: a MOT row"),
        ('{"annotations": [{"image_id": 4}]}', "unknown id, 4"),
        ('{"trajectories": 3, "subject/objects": []}', "malformed"),
        ('{"a": 1}', "not COCO-video"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><annotations>&b;</annotations>', "not usable XML"),
        ("<annotations><image/></annotations>", "CVAT for video"),
        ("0 1 1 0 1 1 0 0 0 0 0\n5 1 1\n", "line 2: a Triangle Charades row"),
    ],
)
def test_bad_files_name_the_cause(text, message):
    with pytest.raises(InputError, match=rf"clip\.txt.*{message}"):
        read_clip(upload(text))


def test_too_many_tracks_and_frames_are_refused_before_they_are_laid_out():
    with pytest.raises(LimitError, match="5,000 tracks over 5,000 frames"):
        from_sightings([Sighting(n, n, 0, 0, 1, 1) for n in range(5000)])


numbers = st.integers(0, 10**7).map(lambda n: n / 1000)
rows = st.builds(
    Sighting,
    frame=st.integers(0, 6).map(float),
    id=st.sampled_from(["1", "2", "left hand"]),
    x=numbers,
    y=numbers,
    width=numbers,
    height=numbers,
    label=st.just('=SUM(1,"é")'),
    z=st.none() | numbers,
    heading=st.none() | numbers,
    color=st.just("red"),
)


@given(st.lists(rows, min_size=1, unique_by=lambda row: (row.frame, row.id)))
def test_csv_round_trip(sightings):
    text = clip_csv(from_sightings(sightings))
    assert '"=' not in text
    assert set(to_sightings(read_clip(upload(text)))) == set(sightings)


def test_resampling_bridges_gaps_turns_the_short_way_and_invents_nothing_outside():
    clip = from_sightings(
        [Sighting(0, "a", 0, 0, 1, 1, heading=350), Sighting(10, "a", 10, 0, 1, 1, heading=10)],
        frames=[1, 20],
    )
    (track,) = clip.resampled(5).tracks
    np.testing.assert_equal(track.boxes[:, 0], [0, 5, 10, np.nan, np.nan])
    assert track.heading[1] % 360 == 0
    assert clip.at([20], hold=True).tracks[0].boxes[0, 0] == 10
    assert clip.between(1, 10).frames.tolist() == [1, 10]


@pytest.mark.parametrize(
    "text",
    [
        "frame,id,label,left,top,width,height\n1,7,cup,10,20,3,6\n",
        "frame_id,track_id,class,x1,y1,x2,y2\n1,7.0,cup,10,20,13,26\n",
        "Run 3\n\nFrame;ID;Label;Left;Top;Right;Bottom\n1;7,0;cup;10,0;20,0;13,0;26,0\n",
        '// from pandas\n[{"frame": 1, "id": 7.0, "label": "cup", "x": 11.5, "y": 23, "width": 3,'
        ' "height": 6, "color": null}]',
    ],
)
def test_tables_as_detectors_and_data_frames_write_them(text):
    (track,) = read_clip(Upload("tracks", text.encode()))
    assert (track.id, track.label, track.boxes.tolist()) == ("7", "cup", [[11.5, 23, 3, 6]])


def test_a_bad_json_row_is_named():
    with pytest.raises(InputError, match="tracks, item 1: 'x': Input should be a valid number"):
        read_clip(Upload("tracks", b'[{"frame": 1, "id": 1, "x": "n/a", "y": 2, "width": 3, "height": 4}]'))


@pytest.mark.parametrize("row", ["1 7 10.5 20 3 6 1 -1 -1 -1", "0 2350.5 1500 0 1650 1500 0 0 0 0 0"])
@pytest.mark.parametrize(("separator", "decimal"), [(",", "."), (";", ","), ("\t", ","), (" ", ",")])
def test_rows_of_numbers_read_alike_however_they_are_saved(row, separator, decimal):
    saved = "Take one\n" + row.replace(".", decimal).replace(" ", separator)
    clean, other = (read_clip(Upload("clip.txt", text.encode())) for text in (row, saved))
    assert [track.id for track in other] == [track.id for track in clean]
    assert other.boxes.tolist() == clean.boxes.tolist()
