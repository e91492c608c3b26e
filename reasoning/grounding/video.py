"""A video file to a clip: PyAV decodes it, a pretrained detector finds things, and ByteTrack links them."""

import io
import os
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from ...core.errors import InputError, LimitError
from ...core.extras import require_extra
from ...core.files import MEGABYTE, File, name_of, read_bytes
from ...core.progress import tracked
from ...language.pretrained import device, load_pretrained
from ...perception.clips import Clip
from ...perception.sightings import between_corners, from_sightings
from ...perception.track_files import video_container

DEFAULT_DETECTOR = "facebook/detr-resnet-50"
MAX_VIDEO_BYTES = 1024 * MEGABYTE
MAX_VIDEO_FRAMES = 20_000
MAX_FRAME_PIXELS = 36_000_000
SAMPLED_FRAMES = 48
SAMPLES_A_SECOND = 8

_SHORT_SIDE, _LONG_SIDE = 384, 800
_CONFIDENT, _DOUBTFUL = 0.7, 0.3


def read_video(file: File, start: float | None = None, end: float | None = None) -> Clip:
    """Tracks in at most `SAMPLED_FRAMES` frames, evenly spread from `start` to `end`. Frames count from 0."""
    require_extra(
        "video", "Reading a video", ("av", "supervision", "timm", "torch", "trackers", "transformers")
    )
    import av
    from av.error import FFmpegError

    name, content = name_of(file), read_bytes(file, MAX_VIDEO_BYTES)
    # A named container is never a playlist, which would make FFmpeg open other files.
    if not (container := video_container(content[:12])):
        raise InputError("not an MP4, QuickTime, Matroska, WebM or AVI video", name)
    try:
        with av.open(io.BytesIO(content), "r", container) as video:
            if not video.streams.video:
                raise InputError("there is no picture in this video", name)
            stream = video.streams.video[0]
            count, fps = (
                sum(packet.size > 0 for packet in video.demux(stream)),
                float(stream.average_rate or 25),
            )
        first, last = (
            int(np.clip(np.ceil(start or 0), 0, count)),
            int(np.clip(count if end is None else end, -1, count - 1)),
        )
        if last < first:
            raise InputError(f"no frame is in that range; the video has {count:,}", name)
        if last >= MAX_VIDEO_FRAMES:
            raise LimitError(f"only the first {MAX_VIDEO_FRAMES:,} frames can be read; cut the video", name)
        samples = min(SAMPLED_FRAMES, max(round((last - first) / fps * SAMPLES_A_SECOND), 8))
        wanted = np.unique(np.linspace(first, last, samples).round().astype(int)).tolist()
        with av.open(io.BytesIO(content), "r", container) as video:
            return _tracked(tracked(_frames(video, wanted, name), "Detecting", len(wanted)), fps, name)
    except FFmpegError as error:
        raise InputError(f"the video is cut short or damaged ({error.strerror})", name) from None


def _frames(video: Any, wanted: list[int], name: str) -> Iterator[tuple[int, np.ndarray, float]]:
    """Each wanted frame, upright and small, with the factor back to the video's pixels."""
    stream = video.streams.video[0]
    if stream.width * stream.height > MAX_FRAME_PIXELS:
        raise LimitError(f"a frame may have {MAX_FRAME_PIXELS // 10**6} megapixels", name)
    stream.thread_type = "AUTO"
    stream.codec_context.options = {"max_pixels": str(MAX_FRAME_PIXELS)}
    for number, frame in zip(range(wanted[-1] + 1), video.decode(stream), strict=False):
        if number in wanted:
            factor = max(
                min(frame.width, frame.height) / _SHORT_SIDE, max(frame.width, frame.height) / _LONG_SIDE
            )
            width, height = (max(round(side / factor), 32) for side in (frame.width, frame.height))
            pixels = frame.to_ndarray(width=width, height=height, format="rgb24")
            yield number, np.rot90(pixels, round(frame.rotation / 90)).copy(), factor


def _tracked(frames: Iterator[tuple[int, np.ndarray, float]], fps: float, name: str) -> Clip:
    import supervision
    import torch
    from trackers import ByteTrackTracker

    processor, detector = _detector(os.environ.get("ENSUE_DETECTOR") or DEFAULT_DETECTOR)
    tracker = ByteTrackTracker(
        frame_rate=SAMPLES_A_SECOND,
        track_activation_threshold=_CONFIDENT,
        minimum_consecutive_frames=1,
        minimum_iou_threshold=0.05,
    )
    sightings, numbers, size = [], [], None
    for number, pixels, factor in frames:
        with torch.inference_mode():
            outputs = detector(**processor(images=pixels, do_resize=False, return_tensors="pt").to(device()))
        (found,) = processor.post_process_object_detection(outputs, _DOUBTFUL, [pixels.shape[:2]])
        detections = supervision.Detections.from_transformers(found).with_nms(0.7, class_agnostic=True)
        for corners, _, _, kind, id, _ in tracker.update(detections):
            if id is not None and int(id) >= 0:
                label = detector.config.id2label[int(kind or 0)]
                sightings.append(between_corners(number, int(id) + 1, *corners * factor, label=label))
        numbers.append(number)
        size = pixels.shape[1] * factor, pixels.shape[0] * factor
    if not sightings:
        raise InputError("the detector finds nothing that it knows in this video", name)
    clip = from_sightings(sightings, frames=numbers, size=size, fps=fps, name=name, file=name)
    return replace(clip, detected=True)


@cache
def _detector(name: str) -> tuple[Any, Any]:
    from transformers import AutoImageProcessor, AutoModelForObjectDetection

    return load_pretrained(AutoImageProcessor, name), load_pretrained(AutoModelForObjectDetection, name)
