"""CVAT for video 1.1, and CVAT for images. Every shape becomes the box around it."""

import io
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from ...core.errors import InputError
from ...core.files import File, name_of, read_text
from ..sightings import Sighting, centred, from_sightings, rotated
from . import LazyClips


def read_cvat(file: File) -> LazyClips:
    name = name_of(file)
    try:
        root = ElementTree.parse(io.StringIO(read_text(file).lstrip())).getroot()
    except (ParseError, DefusedXmlException) as error:
        raise InputError(f"not usable XML ({error})", name) from None
    if root is None or (root.find("track") is None and root.find("image/*") is None):
        raise InputError("there is no <track>; export from CVAT as 'CVAT for video'", name)
    tasks = {task.findtext("id"): task for task in root.iterfind("meta//task")}
    sightings: defaultdict[str | None, list[Sighting]] = defaultdict(list)
    frames: defaultdict[str | None, list[float]] = defaultdict(list)
    for holder, shape, frame, id in _shapes(root):
        task = holder.get("task_id", next(iter(tasks), None))
        frames[task].append(frame)
        if shape.get("outside") != "1" and (corners := _corners(shape)):
            label, angle = shape.get("label", holder.get("label", "")), shape.get("rotation")
            heading = float(angle) if angle and shape.tag in ("box", "ellipse") else None
            sightings[task].append(Sighting(frame, id, *centred(*corners), label, heading=heading))
    clips: LazyClips = {}
    path, image = ".//original_size/", next(root.iterfind("image"), root)
    for task, rows in sightings.items():
        meta = tasks.get(task, root)
        width, height = (
            float(meta.findtext(path + side) or root.findtext(path + side) or image.get(side, 0))
            for side in ("width", "height")
        )
        title = meta.findtext("name") or ""
        title = str(task) if title in clips else title
        size = (width, height) if width and height else None
        details = {"frames": frames[task], "size": size, "name": title, "file": name}
        clips[title] = partial(from_sightings, rotated(rows), **details)
    return clips


def _shapes(root: Element) -> Iterator[tuple[Element, Element, float, str]]:
    """Each shape's track or image, the shape, its frame, and its track's id if it has one."""
    for position, track in enumerate(root.iterfind("track")):
        for shape in track.iterfind("*[@frame]"):
            yield track, shape, float(shape.attrib["frame"]), track.get("id", str(position))
    for image in root.iterfind("image"):
        for shape in image:
            id = shape.get("track_id") or shape.findtext("attribute[@name='track_id']") or ""
            yield image, shape, float(image.attrib["id"]), id


def _corners(shape: Element) -> tuple[float, ...]:
    def numbers(*names: str) -> list[float]:
        return [float(shape.attrib[name]) for name in names]

    if shape.tag == "box":
        return tuple(numbers("xtl", "ytl", "xbr", "ybr"))
    if shape.tag == "ellipse":
        x, y, across, down = numbers("cx", "cy", "rx", "ry")
        return x - across, y - down, x + across, y + down
    if shape.tag == "mask":
        left, top, width, height = numbers("left", "top", "width", "height")
        return left, top, left + width, top + height
    if shape.tag == "cuboid":
        xs, ys = (
            [float(v) for key, v in shape.items() if key[:2] in (f"{axis}t", f"{axis}b")] for axis in "xy"
        )
    else:
        parts = [part.get("points", "") for part in shape.iter() if part.get("outside") != "1"]
        points = [point.split(",") for part in parts for point in part.split(";") if point]
        xs, ys = ([float(point[axis]) for point in points] for axis in (0, 1))
    return (min(xs), min(ys), max(xs), max(ys)) if xs else ()
