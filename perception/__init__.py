"""Track files and photos to clips, observed changes and image vectors."""

from ..core.lazy import lazy_exports

_EXPORTS = {
    "Clip": ".clips",
    "Track": ".clips",
    "Sighting": ".sightings",
    "clip_csv": ".track_files",
    "read_clip": ".track_files",
    "read_clips": ".track_files",
    "draw_clip": ".drawing",
    "save_clip": ".drawing",
    "observed_changes": ".changes",
}

__getattr__ = lazy_exports(__name__, _EXPORTS)
