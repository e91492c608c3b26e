"""The captions file: a CSV of `file,caption`, with `clip` where a file holds several."""

from dataclasses import dataclass

from ....core.errors import InputError, LimitError
from ....core.files import File, beside, name_of
from ....core.progress import tracked
from ....core.tables import read_table
from ....perception.clips import Clip
from ....perception.track_files import read_clip
from ..composition.reading import check_text
from .observation import check_clip

MAX_CAPTIONED_CLIPS = 20_000

_FILE, _CAPTION = ("file", "tracks", "path"), ("caption", "sentence", "text")


@dataclass(frozen=True)
class Captioned:
    clip: Clip
    caption: str
    line: int | None = None


def read_captioned(file: File) -> list[Captioned]:
    """Track files are found from the captions file's folder."""
    rows = list(read_table(file, [_FILE, _CAPTION]))
    if not rows:
        raise InputError("there are no captions", name_of(file))
    if len(rows) > MAX_CAPTIONED_CLIPS:
        raise LimitError(f"a captions file may have {MAX_CAPTIONED_CLIPS:,} rows", name_of(file))
    found = []
    for row in tracked(rows, "Reading clips"):
        name, caption = row[_FILE], row[_CAPTION]
        try:
            if not name:
                raise InputError("the row names no track file")
            check_text(caption, "caption")
            clip = read_clip(beside(file, name), clip=row["clip"] or None)
            check_clip(clip)
        except (InputError, OSError) as error:
            raise row.error(str(error)) from None
        found.append(Captioned(clip, caption, row.line))
    return found
