"""JSON formats: COCO-video (also TAO, YouTube-VIS and CVAT's), VidOR, Something-Else and Ensue's."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from ...core.errors import InputError
from ..clips import Clip
from ..sightings import Sighting, between_corners, from_sightings, rotated, track_id
from . import LazyClips

_NAMESAKES = 8
_CVAT_FRAME = re.compile(r"^frame_(\d{6,})\.\w+$")


def read_coco(document: Any, file: str) -> LazyClips:
    labels = {each["id"]: _label(each["name"]) for each in document.get("categories", ())}
    images = {image["id"]: image for image in document.get("images", ())}
    frames: defaultdict[Any, dict[Any, float]] = defaultdict(dict)
    for id, image in images.items():
        of_video = frames[image.get("video_id")]
        named = _CVAT_FRAME.search(str(image.get("file_name")))
        number = named[1] if named else len(of_video)
        of_video[id] = float(image.get("frame_index", image.get("frame_id", number)))
    annotations = defaultdict(list)
    for each in document["annotations"]:
        video = each["video_id"] if "bboxes" in each else images[each["image_id"]].get("video_id")
        annotations[video].append(each)

    def clip(video: dict[str, Any], name: str) -> Clip:
        times = frames[video["id"]]
        sightings = []
        for each in annotations[video["id"]]:
            whole_track = "bboxes" in each
            attributes = each["attributes"] if isinstance(each.get("attributes"), dict) else {}  # CVAT's
            ids = (fields.get(key) for fields in (each, attributes) for key in ("instance_id", "track_id"))
            id = track_id(each["id"] if whole_track else next((id for id in ids if id is not None), None))
            heading = float(attributes.get("rotation") or 0) or None
            boxes = enumerate(each["bboxes"]) if whole_track else [(times[each["image_id"]], each["bbox"])]
            label, score = labels.get(each.get("category_id"), ""), float(each.get("score", 1))
            for frame, box in boxes:
                if box:
                    left, top, width, height = map(float, box)
                    centred = left + width / 2, top + height / 2, width, height
                    sightings.append(Sighting(frame, id, *centred, label, heading=heading, score=score))
        size = _size(video) or _size(images[next(iter(times))] if times else {})
        return from_sightings(
            rotated(sightings), frames=list(times.values()), size=size, fps=_fps(video), name=name, file=file
        )

    videos = document.get("videos") or [{"id": video} for video in frames]
    names = [str(video.get("name", video["id"])) for video in videos]
    if len(set(names)) < len(names):
        names = [str(video["id"]) for video in videos]
    return {name: partial(clip, video, name) for name, video in zip(names, videos, strict=True)}


def read_vidor(document: Any, file: str) -> LazyClips:
    labels = {each["tid"]: _label(each["category"]) for each in document["subject/objects"]}
    sightings = [
        between_corners(
            frame,
            each["tid"],
            *(each["bbox"][corner] for corner in ("xmin", "ymin", "xmax", "ymax")),
            label=labels.get(each["tid"], ""),
        )
        for frame, boxes in enumerate(document["trajectories"])
        for each in boxes
    ]
    name, frames = str(document.get("video_id", "")), range(len(document["trajectories"]))
    clip = from_sightings(
        sightings, frames=frames, size=_size(document), fps=_fps(document), name=name, file=file
    )
    return {name: lambda: clip}


def read_something_else(document: Any, file: str) -> LazyClips:
    def clip(name: str) -> Clip:
        sightings, frames = [], []
        latest: defaultdict[str, list[Sighting]] = defaultdict(list)
        for position, image in enumerate(document[name], 1):
            number = re.search(r"(\d+)\.\w+$", image.get("name", ""))
            frames.append(int(number[1]) if number else position)
            named = defaultdict(list)
            for each in image["labels"]:
                id = str(each.get("gt_annotation") or each.get("standard_category") or each["category"])
                corners = (each["box2d"][corner] for corner in ("x1", "y1", "x2", "y2"))
                named[id].append(
                    between_corners(frames[-1], id, *corners, label=_label(each.get("category")))
                )
            for id, boxes in named.items():
                sightings += _told_apart(boxes, latest[id])
        return from_sightings(sightings, frames=frames, fps=12.0, name=name, file=file)

    return {name: partial(clip, name) for name in document}


def read_ensue_json(document: Any, file: str) -> LazyClips:
    """A null is a missing value, as data frames write it."""
    from pydantic import TypeAdapter, ValidationError

    rows = [
        {"id": ""} | {key.lower(): value for key, value in row.items() if value is not None}
        for row in document
    ]
    try:
        sightings = TypeAdapter(list[Sighting]).validate_python(
            [row | {"id": str(row["id"])} for row in rows]
        )
    except ValidationError as error:
        (item, field, *_), cause = error.errors()[0]["loc"], error.errors()[0]["msg"]
        raise InputError(f"'{field}': {cause}", f"{file}, item {int(item) + 1}") from None
    return {"": partial(from_sightings, sightings, file=file)}


def _told_apart(boxes: list[Sighting], latest: list[Sighting]) -> Iterator[Sighting]:
    """Both hands, or two like objects, share a name: each box continues the nearest of `latest`."""
    pairs = sorted(
        (abs(box.x - old.x) + abs(box.y - old.y), at, slot)
        for at, box in enumerate(boxes[:_NAMESAKES])
        for slot, old in enumerate(latest[:_NAMESAKES])
    )
    slots: dict[int, int] = {}
    for _, at, slot in pairs:
        if at not in slots and slot not in slots.values():
            slots[at] = slot
    for at, box in enumerate(boxes):
        slot = slots.get(at, len(latest))
        latest[slot : slot + 1] = [box]
        yield replace(box, id=f"{box.id} ({slot + 1})") if slot else box


def _label(name: Any) -> str:
    return str(name or "").replace("_", " ").strip()


def _size(record: dict[str, Any]) -> tuple[float, float] | None:
    size = float(record.get("width") or 0), float(record.get("height") or 0)
    return size if min(size) > 0 else None


def _fps(record: dict[str, Any]) -> float | None:
    return fps if (fps := float(record.get("fps") or 0)) > 0 else None
