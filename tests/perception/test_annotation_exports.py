"""Files as CVAT and MOTChallenge write them."""

import io
import json
import zipfile

import numpy as np
import openpyxl
import pytest

from ensue.core.errors import InputError, LimitError
from ensue.core.files import Upload
from ensue.perception.changes import observed_changes
from ensue.perception.track_files import read_clip, read_clips
from ensue.perception.track_formats import archives

ANGLES = range(0, 91, 15)


def corners(angle):
    return 'xtl="50" ytl="20" xbr="60" ybr="80"' + f' rotation="{angle}.00"' * bool(angle)


VIDEO = (
    '<annotations><track id="4" label="jar">'
    + "".join(f'<box frame="{2 * n}" outside="0" {corners(angle)}/>' for n, angle in enumerate(ANGLES))
    + "</track></annotations>"
)
IMAGES = (
    "<annotations>"
    + "".join(
        f'<image id="{2 * n}" width="320" height="240"><tag label="day"/><box label="jar" {corners(angle)}>'
        '<attribute name="track_id">4</attribute></box></image>'
        for n, angle in enumerate(ANGLES)
    )
    + "</annotations>"
)
COCO = json.dumps(
    {
        "categories": [{"id": 1, "name": "jar"}],
        "images": [{"id": n + 1, "file_name": f"frame_{2 * n:06}.png"} for n in range(len(ANGLES))],
        "annotations": [
            {
                "id": n + 1,
                "image_id": n + 1,
                "category_id": 1,
                "bbox": [50, 20, 10, 60],
                "attributes": {"occluded": False, "rotation": angle, "track_id": 4},
            }
            for n, angle in enumerate(ANGLES)
        ],
    }
)


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return content.getvalue()


def clip_of(content):
    return read_clip(Upload("export", content if isinstance(content, bytes) else content.encode()))


@pytest.mark.parametrize(
    "content",
    [
        VIDEO,
        IMAGES,
        COCO,
        zipped({"annotations.xml": VIDEO, "images/frame_000000.png": "x", "notes.txt": "x"}),
        zipped({"job/annotations.xml": VIDEO, "__MACOSX/job/._annotations.xml": "\0"}),
        zipped({"annotations/instances_default.json": COCO}),
        zipped({"renamed.xml": VIDEO}),
    ],
    ids=range(7),
)
def test_each_cvat_export_gives_the_track_its_frames_and_its_turn(content):
    clip = clip_of(content)
    (jar,) = clip.tracks
    assert (jar.id, jar.label, clip.frames[-1], jar.heading.tolist()) == ("4", "jar", 12, list(ANGLES))
    assert np.allclose(jar.boxes[[0, -1]], [[55, 50, 10, 60], [55, 50, 60, 10]])
    assert [change.attribute for change in observed_changes(clip)] == ["orientation"]


def test_a_track_that_never_turns_has_no_heading_and_track_zero_is_a_track():
    document = json.loads(COCO)
    for each in document["annotations"]:
        each["attributes"] |= {"rotation": 0.0, "track_id": 0}
    (jar,) = clip_of(json.dumps(document)).tracks
    assert (jar.id, jar.heading) == ("0", None)


def mot(*endings):
    return "".join(f"1,{id},10,10,20,40,{ending}\n" for id, ending in enumerate(endings, 1))


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        (mot("1,1,0.8", "0,12,1", "0,3,1", "0,1,0", "0,8,1"), {"1": "pedestrian", "3": "car"}),
        (mot("1,-1,-1,-1", "0,-1,-1,-1"), {"1": ""}),  # MOT15
        (mot("0,-1,-1,-1", "0,-1,-1,-1"), {"1": "", "2": ""}),  # results with no scores
        (mot("0.9,3,-1", "0,3,-1"), {"1": "", "2": ""}),  # results, with a detector's own classes
    ],
)
def test_only_mot_ground_truth_has_flags_and_official_classes(text, labels):
    assert {track.id: track.label for track in clip_of(text)} == labels


def test_a_zipped_mot_export_has_its_own_labels_and_a_clip_for_each_sequence(tmp_path):
    parts = {
        "train/yard/gt/gt.txt": mot("1,2,1", "0,3,1"),
        "train/yard/gt/labels.txt": "hen\nfox\ngate\n",
        "train/yard/det/det.txt": "1,-1,10,10,20,40,0.5\n",
        "train/yard/seqinfo.ini": "[Sequence]\nframeRate=30\n",
        "train/road/gt/gt.txt": mot("1,1,1"),
    }
    (path := tmp_path / "sequences.zip").write_bytes(zipped(parts))
    found = {clip.name: ([track.label for track in clip], clip.fps) for clip in read_clips(path)}
    assert found == {"yard": (["fox"], 30), "road": (["pedestrian"], None)}


def test_a_workbook_is_still_a_table():
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in (["frame", "id", "x", "y", "width", "height"], [0, 9, 5, 5, 2, 2]):
        book.active.append(row)
    book.save(content)
    assert clip_of(content.getvalue()).tracks[0].id == "9"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (zipped({}), "no annotations.xml"),
        (zipped({"a.txt": "0 .5 .5 .1 .1", "b.txt": "0 .5 .5 .1 .1"}), "export from CVAT as"),
        (zipped({"annotations.xml": VIDEO})[:-30], "cut short or damaged"),
        (zipped({"annotations.xml": VIDEO}, zipfile.ZIP_STORED).replace(b"jar", b"jam"), "damaged"),
        (zipped({"annotations.xml": VIDEO}, zipfile.ZIP_BZIP2), "unpack it first"),
        (zipped({"gt/gt.txt": "1,7,10,10,20,40\n2,7,14\n"}), "gt/gt.txt, line 2"),
    ],
    ids=range(6),
)
def test_a_bad_archive_names_the_cause(content, message):
    with pytest.raises(InputError, match=f"export.*{message}"):
        clip_of(content)


def test_an_archive_is_limited_by_its_annotations_and_not_by_its_images(monkeypatch):
    monkeypatch.setattr(archives, "MAX_FILE_BYTES", len(VIDEO) + 10)
    assert clip_of(zipped({"annotations.xml": VIDEO, "images/1.png": "x" * 10_000})).tracks
    with pytest.raises(LimitError, match="may unpack to"):
        clip_of(zipped({"a/annotations.xml": VIDEO, "b/annotations.xml": VIDEO}))
    with pytest.raises(LimitError, match="1,000 track files"):
        clip_of(zipped({f"{n}/gt/gt.txt": "" for n in range(1001)}))
