"""VerbNet 3.4 classes, from a folder, an archive or one XML file, as weak general senses of their verbs."""

import io
import lzma
import math
import tarfile
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring

from ...core.errors import InputError, LimitError
from ...core.files import MAX_FILE_BYTES, read_bytes
from ...core.progress import tracked
from ...core.records import Claim
from ...core.vocabulary import CHANGED, excludes
from ...kb.lexicon import CURATED_ABOVE
from ...kb.weighing import PRIOR
from ...language.lexicon.inflection import verb_forms
from ...language.lexicon.wordnet_verbs import verb_senses
from ...language.states import StateNames
from ..credit import Clues, Suggestion, credited
from ..reading import Reading
from ..words import CuratedWords
from .companions import as_folder
from .verbnet_frames import frame_claims

_SECOND_OPINION = PRIOR
"""For a verb with a curated sense: VerbNet adds support, and changes no probability."""
_MAX_NESTING = 20


class _Sense(NamedTuple):
    number: str
    """The class's, as in "9.5"."""
    claims: list[Claim]


def read(reading: Reading) -> Iterator[Claim]:
    others: list[Claim] = []
    for claim in chain(credited(suggestions(reading, others), "verbnet"), others):
        is_curated = reading.words.has_general_sense(claim.verb)
        yield claim._replace(confidence=min(claim.confidence, _SECOND_OPINION)) if is_curated else claim


def suggestions(reading: Reading, others: list[Claim]) -> Iterator[Suggestion]:
    """A class may be a rare or figurative sense of its verb. Needs and roles are added to `others`."""
    words = reading.words
    for verb, senses in sorted(_senses(reading).items()):
        # As verbs of their own, "found" and "cut back" would hide the curated senses of find and cut.
        forms = (verb, *(form for word in verb.replace("-", " ").split() for form in verb_forms(word)))
        if not words.has_general_sense(verb) and any(map(words.is_verb, forms)):
            reading.skip("it would displace a curated sense", len(senses))
            continue
        having: defaultdict[Claim, list[_Sense]] = defaultdict(list)
        for sense in senses:
            if any(claim.relation == "causes" for claim in sense.claims):
                for claim in reading.kept(sense.claims):
                    having[claim].append(sense)
            else:
                reading.skip("the class states no physical change")
        for claim, found in having.items():
            share = len(found) / len(senses)
            if claim.relation == "causes":
                yield Suggestion([claim], _clues(claim, found, share, words))
            else:
                others.append(claim._replace(confidence=round(CURATED_ABOVE * math.sqrt(share), 2)))


def _clues(claim: Claim, senses: list[_Sense], share: float, words: CuratedWords) -> Clues:
    effect = " ".join(claim[3:7]).strip()
    meanings = verb_senses(claim.verb)
    physical = sum(meaning.share for meaning in meanings if meaning.physical)
    clues = {"bias": 1, claim.role: 1, effect: 1, "share of the classes": 2 * share}
    clues |= {"physical in WordNet": 2 * physical, "not in WordNet": not meanings}
    clues |= {"senses in WordNet": math.log1p(len(meanings))}
    clues |= {
        "also a noun": words.is_noun(claim.verb),
        "first sense physical": any(m.physical for m in meanings[:1]),
    }
    for meaning in meanings:
        relatives = (*meaning.synonyms, *meaning.wider, *meaning.gloss.split()[:1])
        known = [e for verb in relatives for e in words.sense_effects.get(verb, {}).get("", {}).items()]
        agreeing = max((p for other, p in known if other[:2] == claim[3:5]), default=0.0)
        for name, value in (("a relative agrees", agreeing), ("a relative is known", bool(known))):
            clues[name] = clues.get(name, 0) + 2 * meaning.share * value
    for number, _ in senses:
        for name in (f"class {number.partition('.')[0]}", f"class {number}", f"class {number}: {effect}"):
            clues[name] = clues.get(name, 0) + 1 / len(senses)
    return clues


def _senses(reading: Reading) -> dict[str, list[_Sense]]:
    senses: defaultdict[str, list[_Sense]] = defaultdict(list)
    for name, content in tracked(_documents(reading), "VerbNet"):
        try:
            root = fromstring(content)
        except ParseError as error:
            raise InputError(f"not valid XML ({error})", name) from None
        if root.tag != "VNCLASS":
            reading.skip("not a VerbNet class")
            continue
        for verb, claims in _members(root, [], 0, reading.words.states):
            senses[verb].append(_Sense(root.get("ID", "").partition("-")[2], claims))
    return senses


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
