"""BEHAVIOR-1K's objects, from the `bddl` package. It marks only what its simulator needs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import median

from ...core.errors import InputError
from ...core.files import File, name_of
from ...core.json_files import read_json
from ...core.records import Claim
from ...core.tables import read_table
from ...kb.things.properties import YES
from ..reading import Reading
from ..things.screening import NOT_PHYSICAL, Screen
from ..things.terms import Noun, Term
from .companions import as_folder, companion

_ANNOTATIONS = "propagated_annots_params.json"
_PROPERTIES = {
    "breakable": "fragile",
    "fillable": "hollow",
    "flammable": "flammable",
    "openable": "hinged",
    "toggleable": "electrical",
    "cookable": "edible",
    "slicer": "sharp",
    "meltable": "melts",
    "cloth": "flexible",
    "rope": "flexible",
    "softBody": "soft",
    "liquid": "liquid",
    "microPhysicalSubstance": "granular",
}
_LOOSE = ("flammable", "granular", "electrical")
"""The simulator burns pancakes, pours thyme and toggles taps, so these count only for things new to Ensue."""
_SYNSET = re.compile(r"(.+)\.n\.\d+")
_CLAIM = Claim("", "", "has_property", confidence=0.75, contributor="behavior")


def read(reading: Reading) -> Iterator[Claim]:
    file = _annotations(reading.file)
    synsets = read_json(file)
    if not isinstance(synsets, dict) or not all(isinstance(each, dict) for each in synsets.values()):
        raise InputError(
            f"expected bddl's {_ANNOTATIONS}: an object of properties for each synset", name_of(file)
        )
    parents, masses = _parents(file), _masses(file)
    wider = {parent for found in parents.values() for parent in found}
    # A wider synset only has what the few members in BEHAVIOR happen to share.
    objects = {name: each for name, each in synsets.items() if name not in wider or name in masses}
    reading.skip("the synset only groups others", len(synsets) - len(objects))
    senses, screen = Counter(map(_lemma, objects)), Screen(reading)
    for synset, properties in objects.items():
        if "__" in synset:
            reading.skip("the simulator made the synset up, as half__apple")
        elif senses[_lemma(synset)] > 1:
            reading.skip("the word names several of its objects")
        elif noun := _noun(screen, synset, parents):
            base = _CLAIM._replace(text=synset)
            for name in sorted({_PROPERTIES[each] for each in properties if each in _PROPERTIES}):
                if name in _LOOSE and noun.standing != "new":
                    reading.skip("the simulator gives the property to more things than people do")
                else:
                    screen.add(noun, base._replace(attribute=name, value=YES))
            for kind in filter(None, (_noun(screen, parent, parents) for parent in parents.get(synset, ()))):
                if kind.name != noun.name:
                    screen.add(noun, base._replace(relation="is_a", value=kind.name), kind)
            if found := masses.get(synset):
                mass = f"{float(f'{median(found):.2g}'):g}"
                screen.add(noun, base._replace(relation="has_measure", attribute="mass", value=mass))
        else:
            reading.skip(NOT_PHYSICAL)
    yield from screen.claims()


def _annotations(file: File) -> File:
    """The package's folder, its repository, or its `generated_data`."""
    if not (folder := as_folder(file)):
        return file
    places = ("", "generated_data", "bddl/generated_data")
    if found := [path for place in places if (path := folder / place / _ANNOTATIONS).is_file()]:
        return found[0]
    raise InputError(
        f"the folder has no generated_data/{_ANNOTATIONS}; give that of the package bddl", name_of(file)
    )


def _lemma(synset: str) -> str:
    return found[1].replace("_", " ").lower() if (found := _SYNSET.fullmatch(synset)) else ""


def _noun(screen: Screen, synset: str, parents: dict[str, list[str]]) -> Noun | None:
    """None if the store's word is another sense: no wider synset is in one of its domains."""
    noun, lineage = screen.nouns.named(Term(_lemma(synset))), list(parents.get(synset, ()))
    for each in lineage:
        lineage.extend(parent for parent in parents.get(each, ()) if parent not in lineage)
    domains = {
        name for each in lineage for name in screen.nouns.words.features(_lemma(each), "noun", "domain")
    }
    return None if noun and noun.domains and domains and noun.domains.isdisjoint(domains) else noun


def _parents(file: File) -> dict[str, list[str]]:
    """From the tree of synsets, in which one with several parents stands under each."""
    tree = companion(file, _ANNOTATIONS, "output_hierarchy.json")
    nodes, found = [read_json(tree)] if tree else [], defaultdict(dict)
    try:
        for node in nodes:
            for child in node.get("children", ()):
                found[str(child["name"])][str(node["name"])] = None
                nodes.append(child)
    except (AttributeError, KeyError, TypeError):
        raise InputError(
            "each synset of the tree needs a name, and any children as a list", name_of(tree or file)
        ) from None
    return {synset: list(parents) for synset, parents in found.items()}


def _masses(file: File) -> dict[str, list[float]]:
    """In kilograms, for each category of models that the synset has."""
    found: defaultdict[str, list[float]] = defaultdict(list)
    table = companion(file, _ANNOTATIONS, "category_mapping.csv")
    for row in read_table(table, ("synset",)) if table else ():
        masses = found[row["synset"]]
        if re.fullmatch(r"[\d,]*\.?\d+", row["mass (auto)"]) and (mass := row.number("mass (auto)")):
            masses.append(mass)
    return dict(found)
