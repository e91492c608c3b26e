"""A clip as a labelled picture: an animated GIF or SVG, or a PNG of the last frame with the paths taken."""

import io
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from textwrap import shorten, wrap
from typing import Literal, NamedTuple, get_args
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from ..core.errors import InputError
from ..core.output_files import atomic_output
from .clips import Clip, Floats, Track
from .track_files import clip_csv

PictureFormat = Literal["gif", "svg", "png"]

MAX_DRAWN_FRAMES = 48
MAX_DRAWN_TRACKS = 60

_WIDTH, _PANEL_HEIGHT, _MARGIN, _FONT, _LINE = 640, 380, 28, 14, 19
_INK, _MUTED, _FRAME = "#1f2937", "#9ca3af", "#d1d5db"
_PALETTE = ("#0072b2", "#d55e00", "#009e73", "#8e44ad", "#b8860b", "#cc79a7", "#2a9fd6", "#6b4f2a")
_FINAL_PAUSE_MS = 900


class _Box(NamedTuple):
    corners: tuple[float, float, float, float]
    color: str
    width: int
    fill: str | None = None


class _Line(NamedTuple):
    points: list[tuple[float, float]]
    color: str
    width: int


class _Text(NamedTuple):
    left: float
    top: float
    text: str
    color: str


_Shape = _Box | _Line | _Text


@dataclass(frozen=True)
class _Figure:
    """A track in one panel's pixels."""

    boxes: Floats
    heading: Floats | None
    depth: Floats
    name: str
    color: str
    width: int


def draw_clip(
    clip: Clip, format: PictureFormat = "gif", title: str = "", marks: Mapping[str, str] | None = None
) -> bytes:
    """`marks` gives tracks, by id, a word such as their role; the others are then grey.

    Where depth changes or differs, a second panel shows the scene from above.
    """
    if not clip.tracks:
        raise InputError("the clip has no tracks to draw")
    seconds = (clip.frames[-1] - clip.frames[0]) / clip.fps if clip.fps else len(clip) / 12
    count = int(np.clip(2 * len(clip) - 1, 1, MAX_DRAWN_FRAMES))
    step_ms = int(np.clip(1000 * seconds, 2400, 8000) / max(count, 20))
    scenes, height = _scenes(clip, count, title, marks or {})
    if format == "svg":
        return _svg(scenes, height, step_ms, title)
    images = [_image(scene, height) for scene in (scenes[-1:] if format == "png" else scenes)]
    picture = io.BytesIO()
    if format == "png":
        images[0].save(picture, "png")
    else:
        durations = [step_ms] * (count - 1) + [_FINAL_PAUSE_MS]
        first, *rest = (image.quantize(64, Image.Quantize.FASTOCTREE) for image in images)
        first.save(picture, "gif", save_all=True, append_images=rest, duration=durations, loop=0)
    return picture.getvalue()


def save_clip(
    clip: Clip, path: str | PathLike[str], title: str = "", marks: Mapping[str, str] | None = None
) -> None:
    """Write a picture or a track CSV, as the file's suffix says."""
    format = Path(path).suffix.lower().removeprefix(".")
    if format not in (*get_args(PictureFormat), "csv"):
        raise InputError("the name must end in .gif, .svg, .png or .csv", path)
    content = clip_csv(clip).encode() if format == "csv" else draw_clip(clip, format, title, marks)  # pyright: ignore
    with atomic_output(path) as scratch:
        scratch.write_bytes(content)


def _scenes(clip: Clip, count: int, title: str, marks: Mapping[str, str]) -> tuple[list[list[_Shape]], int]:
    """Each frame's shapes, and the picture's height."""
    kept = sorted(clip.tracks, key=lambda track: track.id not in marks)[:MAX_DRAWN_TRACKS]
    left_out = len(clip.tracks) - len(kept)
    clip = replace(clip, tracks=tuple(kept))
    bounds, shown = clip.bounds(), clip.resampled(count)
    lines = wrap(shorten(_printable(title), 240), 82)
    fixed: list[_Shape] = [_Text(_MARGIN, 10 + _LINE * at, line, _INK) for at, line in enumerate(lines)]
    top = _MARGIN + _LINE * len(lines)
    depths = np.array([np.full(count, np.nan) if track.z is None else track.z for track in shown])
    views = [("", shown.boxes, bounds, _PANEL_HEIGHT)]
    if np.isfinite(depths).any() and np.nanmax(depths) - np.nanmin(depths) > 0.05 * (bounds[2] - bounds[0]):
        above = shown.boxes
        above[:, :, 1], above[:, :, 3] = -depths, above[:, :, 2]
        reach = np.nanmax(above[:, :, 2]) / 2
        extent = bounds[0], -np.nanmax(depths) - reach, bounds[2], reach - np.nanmin(depths)
        views.append(("from above (far is up)", above, extent, _PANEL_HEIGHT * 2 // 3))
    panels = []
    for caption, boxes, (left, upper, right, lower), room in views:
        span = np.maximum([right - left, lower - upper], 1e-9)
        scale = min((_WIDTH - 2 * _MARGIN) / span[0], room / span[1])
        origin = np.array([(_WIDTH - scale * span[0]) / 2, top])
        placed = np.concatenate(
            [(boxes[..., :2] - (left, upper)) * scale + origin, boxes[..., 2:] * scale], -1
        )
        placed = placed.clip(-10 * _WIDTH, 10 * _WIDTH)
        bottom = top + scale * span[1]
        fixed.append(_Box((origin[0] - 4, top - 4, _WIDTH - origin[0] + 4, bottom + 4), _FRAME, 1))
        fixed.append(_Text(origin[0], bottom + 6, caption, _MUTED))
        panels.append(
            [_figure(t, at, placed[at], depths[at], marks, bool(caption)) for at, t in enumerate(shown)]
        )
        top = int(bottom) + _MARGIN + 8
    scenes = []
    for frame in range(count):
        done = _MARGIN + (_WIDTH - 2 * _MARGIN) * (frame + 1) / count
        note = f"frame {shown.frames[frame]:.0f}" + f" ({left_out} more tracks not drawn)" * bool(left_out)
        clock = [_Line([(_MARGIN, top), (done, top)], _MUTED, 3), _Text(_MARGIN, top + 5, note, _MUTED)]
        scenes.append([*fixed, *clock, *(shape for panel in panels for shape in _shapes(panel, frame))])
    return scenes, top + _MARGIN


def _figure(
    track: Track, at: int, boxes: Floats, depth: Floats, marks: Mapping[str, str], from_above: bool
) -> _Figure:
    color = _PALETTE[at % len(_PALETTE)]
    if marks and track.id not in marks:
        color = _MUTED
    elif not marks and track.color.lower() in ImageColor.colormap:
        red, green, blue = ImageColor.getrgb(track.color.lower())[:3]
        shade = min(1.0, 165 / max(0.3 * red + 0.6 * green + 0.1 * blue, 1))  # pale text cannot be read
        color = "#{:02x}{:02x}{:02x}".format(*(int(part * shade) for part in (red, green, blue)))
    described = track.label if track.color in track.label else f"{track.color} {track.label}".strip()
    name = f"{described} ({track.id})" if described and marks else described or f"track {track.id}"
    if track.id in marks:
        name = f"{marks[track.id]}: {name}"
    heading = None if from_above else track.heading
    return _Figure(boxes, heading, depth, _printable(name)[:48], color, 3 if track.id in marks else 2)


def _shapes(figures: list[_Figure], frame: int) -> Iterator[_Shape]:
    """Far things first and large behind small; then paths and names, which nothing may cover."""
    visible = [figure for figure in figures if np.isfinite(figure.boxes[frame]).all()]
    visible.sort(key=lambda f: (-np.nan_to_num(f.depth[frame]), -f.boxes[frame, 2] * f.boxes[frame, 3]))
    corners = [
        (x - w / 2, y - h / 2, x + w / 2, y + h / 2) for x, y, w, h in (f.boxes[frame] for f in visible)
    ]
    for figure, box in zip(visible, corners, strict=True):
        yield _Box(box, figure.color, figure.width, fill=figure.color + "28")
    for figure, (left, top, right, bottom) in zip(visible, corners, strict=True):
        path = figure.boxes[: frame + 1, :2]
        yield _Line([(x, y) for x, y in path[np.isfinite(path).all(axis=1)]], figure.color, 1)
        if figure.heading is not None and np.isfinite(angle := np.radians(figure.heading[frame])):
            centre, reach = (
                complex(*path[-1]),
                max(min(right - left, bottom - top) / 2, 8) * np.exp(1j * angle),
            )
            arrow = centre + reach * np.array([0, 1, 0.6 + 0.25j, 1, 0.6 - 0.25j])
            yield _Line([(point.real, point.imag) for point in arrow], figure.color, 2)
    taken: list[tuple[float, float, float]] = []
    for figure, (left, top, _, bottom) in zip(visible, corners, strict=True):
        width = 0.56 * _FONT * len(figure.name)
        x = float(np.clip(left, 2, _WIDTH - width - 2))
        places = (top - _LINE, bottom + 1, top + 2, top - 2 * _LINE, bottom + _LINE)
        free = (
            y
            for y in places
            if not any(a < x + width and x < b and abs(y - c) < _LINE - 3 for a, b, c in taken)
        )
        taken.append((x, x + width, y := next(free, places[0])))
        yield _Text(x, y, figure.name, figure.color)


def _image(scene: list[_Shape], height: int) -> Image.Image:
    image = Image.new("RGB", (_WIDTH, height), "white")
    pen, font = ImageDraw.Draw(image, "RGBA"), ImageFont.load_default(_FONT)
    for shape in scene:
        if isinstance(shape, _Box):
            pen.rectangle(shape.corners, shape.fill, shape.color, shape.width)
        elif isinstance(shape, _Line):
            pen.line(shape.points, shape.color, shape.width)
        else:
            pen.text(shape[:2], shape.text, shape.color, font, stroke_width=2, stroke_fill="white")
    return image


def _svg(scenes: list[list[_Shape]], height: int, step_ms: int, title: str) -> bytes:
    """One group a frame, shown in turn. A viewer that does not animate shows the last."""
    root = Element(
        "svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {_WIDTH} {height}", width=str(_WIDTH)
    )
    root.attrib |= {"font-family": "sans-serif", "font-size": str(_FONT - 1), "role": "img", "fill": "none"}
    SubElement(root, "title").text = _printable(title) or "tracks"
    SubElement(root, "rect", width="100%", height="100%", fill="white")
    total = step_ms * (len(scenes) - 1) + _FINAL_PAUSE_MS
    for at, scene in enumerate(scenes):
        last = at == len(scenes) - 1
        group = SubElement(root, "g", visibility="visible" if last else "hidden")
        times = f"0;{at * step_ms / total:.4f};{1 if last else (at + 1) * step_ms / total:.4f}"
        switch = {"attributeName": "visibility", "values": "hidden;visible;hidden", "calcMode": "discrete"}
        SubElement(group, "animate", switch, keyTimes=times, dur=f"{total}ms", repeatCount="indefinite")
        for shape in scene:
            if isinstance(shape, _Text):
                halo = {"stroke": "white", "stroke-width": "3", "paint-order": "stroke", "fill": shape.color}
                x, y = f"{shape.left:.0f}", f"{shape.top + _FONT:.0f}"
                SubElement(group, "text", halo, x=x, y=y).text = shape.text
                continue
            style = {"stroke": shape.color, "stroke-width": str(shape.width)}
            if isinstance(shape, _Line):
                SubElement(
                    group, "polyline", style, points=" ".join(f"{x:.0f},{y:.0f}" for x, y in shape.points)
                )
            else:
                outline = "M{0:.1f} {1:.1f}H{2:.1f}V{3:.1f}H{0:.1f}Z".format(*shape.corners)
                SubElement(group, "path", style, d=outline, fill=shape.fill or "none")
    return tostring(root, encoding="utf-8")


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
