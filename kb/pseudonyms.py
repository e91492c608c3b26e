"""Pseudonyms for crowd workers: the same worker gets the same one in every load and every store."""

import hashlib
import re
from functools import lru_cache

_PSEUDONYM = re.compile(r"(?:worker|openpi)-[0-9a-f]{12}|anonymous-[0-9a-f]{12}-\d+")
_EMAIL = re.compile(r"[^\s<>()\[\]\"',;:@]{1,64}@[^\s<>()\[\]\",;]{1,255}")
_PLATFORM_ID = re.compile(r"a(?=[a-z]*\d)[a-z0-9]{9,20}|[0-9a-f]{24}", re.IGNORECASE)  # MTurk, Prolific


def fingerprint(*parts: str) -> str:
    """A short name for some text, whatever its case and spacing."""
    text = "\0".join(" ".join(part.lower().split()) for part in parts)
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=6).hexdigest()


@lru_cache(1 << 14)
def pseudonym(worker: str) -> str:
    """An address stands for its owner, with or without a name beside it."""
    if not worker or _PSEUDONYM.fullmatch(worker):
        return worker
    address = _EMAIL.search(worker) if " " in worker else None
    return f"worker-{fingerprint(address[0] if address else worker)}"


@lru_cache(1 << 14)
def stored_name(contributor: str, is_worker: bool) -> str:
    """A resource, such as "verbnet", keeps its name."""
    is_person = is_worker or "@" in contributor or _PLATFORM_ID.fullmatch(contributor)
    return pseudonym(contributor) if is_person else contributor
