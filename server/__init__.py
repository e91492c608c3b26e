"""The HTTP interface."""

from ..core.lazy import lazy_exports

_EXPORTS = {
    "create_app": ".app",
    "Settings": ".settings",
}

__getattr__ = lazy_exports(__name__, _EXPORTS)
