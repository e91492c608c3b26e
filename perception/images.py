"""Photos as phones and browsers save them, to upright RGB."""

import io
import os
import warnings
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from ..core.errors import InputError, LimitError
from ..core.files import MEGABYTE, File, name_of, read_bytes

MAX_PHOTO_BYTES = 100 * MEGABYTE
MAX_PIXELS = 120_000_000
MAX_JPEG_PIXELS = 260_000_000
"""A JPEG is decoded at an eighth of its size, so a 200-megapixel phone photo is cheap."""
MAX_PHOTOS = 500_000

FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "GIF", "BMP", "TIFF")
SUFFIXES = frozenset(".jpg .jpeg .jpe .jfif .png .webp .avif .heic .heif .gif .bmp .tif .tiff".split())


def open_photo(file: File, size: int) -> Image.Image:
    """The photo as a square of `size` pixels, stretched to fit, with white behind what is transparent."""
    name, content = name_of(file), read_bytes(file, MAX_PHOTO_BYTES)
    try:
        with warnings.catch_warnings(action="ignore"):  # about damaged EXIF, or a size that is checked here
            image = _header(content)
            limit = MAX_JPEG_PIXELS if image.format in ("JPEG", "MPO") else MAX_PIXELS
            if image.width * image.height > limit:
                raise Image.DecompressionBombError
            image.draft(None, (2 * size, 2 * size))
            ImageOps.exif_transpose(image, in_place=True)
            return _small_rgb(image, size)
    except Image.DecompressionBombError:
        megapixels = f"{MAX_PIXELS // 10**6} megapixels ({MAX_JPEG_PIXELS // 10**6} for a JPEG)"
        raise LimitError(f"the image is over the limit of {megapixels}", name) from None
    except Image.UnidentifiedImageError:
        raise InputError(f"not an image in one of the formats {', '.join(_formats())}", name) from None
    except Exception as error:  # each decoder fails in its own way
        raise InputError(f"the image is cut short or damaged ({error})", name) from None


def photos_in(folder: str | os.PathLike[str]) -> list[Path]:
    """The image files at any depth, in order of name. Hidden files and folders are passed over."""
    root = Path(folder).expanduser()
    if not root.is_dir():
        raise InputError("this is not a folder", folder)
    found: list[Path] = []
    for path in _walk(root):
        if len(found) == MAX_PHOTOS:
            raise LimitError(f"a folder may hold {MAX_PHOTOS:,} photos", folder)
        found.append(path)
    return sorted(found)


def _walk(root: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(root):
        folders[:] = [name for name in folders if not name.startswith(".")]
        names = (name for name in files if not name.startswith("."))
        yield from (Path(parent, name) for name in names if name[name.rfind(".") :].lower() in SUFFIXES)


def _header(content: bytes) -> Image.Image:
    if content.startswith(b"\xff\xd8\xff"):  # `Image.open` would refuse the largest phone photos
        from PIL.JpegImagePlugin import JpegImageFile

        return JpegImageFile(io.BytesIO(content))
    return Image.open(io.BytesIO(content), formats=_formats())


@cache
def _formats() -> tuple[str, ...]:
    """Those that this Pillow has: AVIF came with 11.3."""
    import pi_heif

    pi_heif.register_heif_opener()
    Image.init()
    return tuple(name for name in FORMATS if name in Image.OPEN)


def _small_rgb(image: Image.Image, size: int) -> Image.Image:
    if image.mode.startswith(("I", "F")):  # more than 8 bits, which `convert` would clip
        values = np.asarray(image.convert("F").resize((size, size), Image.Resampling.BILINEAR))
        image = Image.fromarray((values * 255 / max(values.max(), 1e-9)).clip(0, 255).astype(np.uint8))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    small = image.convert(mode).resize((size, size), Image.Resampling.BICUBIC, reducing_gap=3)
    if mode == "RGBA":
        small = Image.alpha_composite(Image.new("RGBA", small.size, "white"), small).convert("RGB")
    return small
