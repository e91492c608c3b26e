import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from ensue.core.errors import InputError, LimitError
from ensue.core.files import Upload
from ensue.perception.images import open_photo, photos_in


def saved(image, format, **options):
    content = io.BytesIO()
    image.save(content, format, **options)
    return Upload(f"photo.{format}", content.getvalue())


def red_over_blue(size=(90, 60)):
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0], size[1] // 2))
    return image


def sideways():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(red_over_blue().rotate(90, expand=True), "jpeg", exif=exif)


@pytest.mark.parametrize(
    "photo",
    [
        sideways,
        lambda: saved(red_over_blue().convert("CMYK"), "jpeg"),
        lambda: saved(red_over_blue((4000, 3000)), "jpeg"),
        lambda: saved(red_over_blue().convert("P"), "gif"),
        lambda: saved(red_over_blue(), "webp"),
        lambda: saved(red_over_blue(), "bmp"),
        lambda: saved(red_over_blue(), "tiff"),
        lambda: Path(__file__).with_name("red-over-blue.heic"),
    ],
)
def test_photos_come_out_upright_and_in_their_colours(photo):
    pixels = np.asarray(open_photo(photo(), 32), int)
    assert np.abs(pixels[4] - (255, 0, 0)).max() < 40
    assert np.abs(pixels[-4] - (0, 0, 255)).max() < 40


def test_transparency_is_white_and_sixteen_bits_are_not_clipped():
    assert open_photo(saved(Image.new("RGBA", (9, 9)), "png"), 4).getpixel((0, 0)) == (255, 255, 255)
    deep = Image.fromarray(np.repeat([[30000, 60000]], 8, axis=1).astype(np.uint16))
    assert open_photo(saved(deep, "png"), 8).getpixel((0, 0))[0] == pytest.approx(127, abs=2)


def test_an_oversized_image_is_refused_from_its_header():
    png = bytearray(saved(Image.new("RGB", (1, 1)), "png").content)
    png[16:24] = struct.pack(">II", 12_000, 12_000)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    jpeg = bytearray(saved(Image.new("RGB", (1, 1)), "jpeg").content)
    at = jpeg.index(b"\xff\xc0") + 5
    jpeg[at : at + 4] = struct.pack(">HH", 60_000, 60_000)
    for content in (png, jpeg):
        with pytest.raises(LimitError, match=r"huge.*megapixels"):
            open_photo(Upload("huge", bytes(content)), 32)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"hello", "not an image"), (saved(red_over_blue(), "jpeg").content[:-80], "cut short")],
)
def test_an_unreadable_image_is_named(content, cause):
    with pytest.raises(InputError, match=f"bad.jpg: .*{cause}"):
        open_photo(Upload("bad.jpg", content), 32)


def test_a_folder_gives_its_images_at_any_depth(tmp_path):
    for name in ("a/B.JPG", "c.heic", "._c.heic", ".thumbnails/d.png", "notes.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert [path.name for path in photos_in(tmp_path)] == ["B.JPG", "c.heic"]
