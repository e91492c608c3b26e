"""VerbNet 3.4 classes, from a folder, an archive or one XML file, as weak general senses of their verbs."""

import io
import lzma
import math
import tarfile
import zipfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring

from ...core.errors import InputError, LimitError
from ...core.files import MAX_FILE_BYTES, read_bytes
from ...core.progress import tracked
from ...core.records import Claim
from ...core.vocabulary import CHANGED, excludes
from ...kb.lexicon import CURATED_ABOVE
from ...language.lexicon.inflection import verb_forms
from ...language.states import StateNames
from ..reading import Reading
from .companions import as_folder
from .verbnet_frames import frame_claims

_SECOND_OPINION = 0.35
"""For a verb with a curated sense: VerbNet adds support, but alone makes nothing likely."""
_MAX_NESTING = 20


def read(reading: Reading) -> Iterator[Claim]:
    classes: defaultdict[str, list[list[Claim]]] = defaultdict(list)
    for name, content in tracked(_documents(reading), "VerbNet"):
        try:
            root = fromstring(content)
        except ParseError as error:
            raise InputError(f"not valid XML ({error})", name) from None
        if root.tag != "VNCLASS":
            reading.skip("not a VerbNet class")
            continue
        for verb, claims in _members(root, [], 0, reading.words.states):
            classes[verb].append(claims)
    words = reading.words
    for verb, senses in sorted(classes.items()):
        has_general_sense = (verb, "") in words.senses
        # As verbs of their own, "found" and "cut back" would hide the curated senses of find and cut.
        forms = (verb, *(form for word in verb.replace("-", " ").split() for form in verb_forms(word)))
        if not has_general_sense and any(map(words.is_verb, forms)):
            reading.skip("it would displace a curated sense", len(senses))
            continue
        shares = Counter(state for claims in senses for state in {claim[2:7] for claim in claims})
        for claims in senses:
            if not any(claim.relation == "causes" for claim in claims):
                reading.skip("the class states no physical change")
                continue
            ceiling = _SECOND_OPINION if has_general_sense else CURATED_ABOVE
            yield from reading.kept(
                [
                    claim._replace(confidence=round(ceiling * math.sqrt(shares[claim[2:7]] / len(senses)), 2))
                    for claim in claims
                ]
            )


def _members(
    node: Element, inherited: list[Element], depth: int, names: StateNames
) -> Iterator[tuple[str, list[Claim]]]:
    """Each verb of a class and its subclasses, which inherit its frames."""
    frames = inherited + node.findall("FRAMES/FRAME")
    for member in node.findall("MEMBERS/MEMBER"):
        if verb := " ".join(member.get("name", "").lower().replace("_", " ").split()):
            base = Claim(verb, "", "causes", general=True, contributor="verbnet")
            found = [claim for frame in frames for claim in frame_claims(frame, member, base, names)]
            claims = [claim for claim in dict.fromkeys(found) if not _is_moot(claim, found)]
            roles = sorted({role for claim in claims for role in (claim.role, claim.place) if role})
            yield verb, claims + [base._replace(relation="has_role", role=role) for role in roles]
    for subclass in node.findall("SUBCLASSES/VNSUBCLASS") if depth < _MAX_NESTING else ():
        yield from _members(subclass, frames, depth + 1, names)


def _is_moot(claim: Claim, claims: list[Claim]) -> bool:
    """Another frame of the class contradicts it, or gives the direction that it lacks."""
    others = [other for other in claims if other[2:5] == claim[2:5] and other.value != claim.value]
    if claim.value == CHANGED:
        return bool(others)
    return any(
        other.place == claim.place and excludes(claim.attribute, claim.value, other.value) for other in others
    )


def _documents(reading: Reading) -> Iterator[tuple[str, bytes]]:
    if folder := as_folder(reading.file):
        archives = sorted((*folder.glob("*.tar*"), *folder.glob("*.zip")))
        files = sorted(folder.rglob("*.xml")) or archives[:1]
        for file in files:
            yield from _unpacked(str(file), read_bytes(file))
    else:
        yield from _unpacked(reading.name, read_bytes(reading.file))


def _unpacked(name: str, content: bytes) -> Iterator[tuple[str, bytes]]:
    total = 0

    def wanted(member: str, size: int) -> bool:
        nonlocal total
        total += size
        if total > MAX_FILE_BYTES:
            raise LimitError(f"an archive may unpack to {MAX_FILE_BYTES >> 20} MB", name)
        return member.endswith(".xml") and not member.rpartition("/")[2].startswith(".")

    try:
        if content.startswith(b"PK"):
            archive = zipfile.ZipFile(io.BytesIO(content))
            parts = {
                part.filename: archive.read(part)
                for part in archive.infolist()
                if wanted(part.filename, part.file_size)
            }
        elif content.startswith((b"\xfd7zXZ", b"BZh")) or content[257:262] == b"ustar":
            with tarfile.open(fileobj=io.BytesIO(content)) as tar:
                parts = {
                    part.name: stream.read()
                    for part in tar
                    if wanted(part.name, part.size) and part.isfile() and (stream := tar.extractfile(part))
                }
        else:
            yield name, content
            return
    except (tarfile.TarError, zipfile.BadZipFile, lzma.LZMAError, zlib.error, EOFError, OSError) as error:
        raise InputError(f"the archive is cut short or damaged ({error})", name) from None
    yield from ((f"{name}: {part}", parts[part]) for part in sorted(parts))
