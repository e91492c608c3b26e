"""Who votes: a contributor counts once per fact, whichever files they appear in."""

import hashlib
import re
from collections import Counter

_PERSONAL = re.compile(r"A[A-Z0-9]{9,20}|\S+@\S+")


def fingerprint(*parts: str) -> str:
    """A short name for some text, whatever its case and spacing."""
    text = "\0".join(" ".join(part.lower().split()) for part in parts)
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=6).hexdigest()


def named_contributor(worker: str) -> str:
    """The worker's id. An MTurk id or an email address identifies a person, so it gets a pseudonym."""
    return f"worker-{fingerprint(worker)}" if _PERSONAL.fullmatch(worker) else worker


class Anonymous:
    """Names rows by content and occurrence, so that the same rows in another file are the same voters."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def contributor(self, *content: str) -> str:
        name = fingerprint(*content)
        self._seen[name] += 1
        return f"anonymous-{name}-{self._seen[name]}"
