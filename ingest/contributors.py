"""Names for answers that name no worker, so that each still counts once whichever files it is in."""

from collections import Counter

from ..kb.pseudonyms import fingerprint


class Anonymous:
    """Names rows by content and occurrence, so that the same rows in another file are the same voters."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def contributor(self, *content: str) -> str:
        name = fingerprint(*content)
        self._seen[name] += 1
        return f"anonymous-{name}-{self._seen[name]}"
