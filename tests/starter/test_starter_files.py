from collections import Counter, defaultdict
from graphlib import TopologicalSorter
from itertools import combinations

import pytest
import yaml

from ensue.core.vocabulary import CHANGED, ROLES, excludes, state_problem
from ensue.kb.knowledge_file import read_user_knowledge, starter_claims
from ensue.kb.starter_files import STARTER_FOLDER, starter_files
from ensue.kb.things import PROPERTIES

KINDS_THAT_CODE_NAMES = (
    *("person", "animal", "place", "room", "surface", "furniture", "container", "closable", "lockable"),
    *("liquid", "substance", "food", "drink", "tool", "device", "powered device", "heat source"),
    *("cold source", "light source", "clothing", "vehicle", "fixture", "fragile", "body part", "plant"),
)


@pytest.fixture(scope="module")
def claims():
    return [claim for claim in starter_claims() if claim.relation != "has_feature"]


@pytest.fixture(scope="module")
def senses(claims):
    found = defaultdict(list)
    for claim in claims:
        if claim.verb:
            found[claim.verb, claim.noun].append(claim)
    return found


@pytest.fixture(scope="module")
def parents(claims):
    found = defaultdict(set)
    for claim in claims:
        if claim.relation in ("is_a", "same_as"):
            found[claim.noun].add(claim.value)
    return dict(found)


@pytest.fixture(scope="module")
def ancestors(parents):
    found = {}
    for noun in TopologicalSorter(parents).static_order():  # raises on a cycle
        found[noun] = {noun}.union(*(found[parent] for parent in parents.get(noun, ())))
    return found


def relations(sense):
    return {claim.relation for claim in sense}


def test_every_file_says_that_it_is_model_labelled():
    headers = [path.read_text("utf-8").splitlines()[1] for path in STARTER_FOLDER.glob("*.yaml")]
    assert headers
    assert all(header.startswith("# Model-labelled") for header in headers)


def test_every_state_is_in_the_vocabulary(claims):
    stateful = (claim for claim in claims if claim.relation not in ("has_property", "has_measure"))
    states = {(claim.attribute, claim.value) for claim in stateful if claim.attribute}
    states |= {tuple(claim.when.split()) for claim in claims if claim.when}
    assert [state for state in states if state_problem(*state)] == []
    assert {name for claim in claims for name in (claim.role, claim.place)} <= {"", *ROLES}


def test_it_covers_enough_verbs_and_objects(claims, senses, ancestors):
    physical = {verb for (verb, _), sense in senses.items() if "causes" in relations(sense)}
    inert = {verb for (verb, _), sense in senses.items() if "no_effect" in relations(sense)}
    objects = {claim.noun for claim in claims if claim.relation == "is_a"}
    assert len(physical) >= 1500
    assert len(inert - physical) >= 250
    assert sum("thing" in ancestors[noun] for noun in objects) >= 2500


def test_a_sense_has_roles_and_either_effects_or_none(senses):
    assert [name for name, sense in senses.items() if "has_role" not in relations(sense)] == []
    undecided = [
        name for name, sense in senses.items() if len({"causes", "no_effect"} & relations(sense)) != 1
    ]
    assert undecided == []


def test_every_verb_has_a_general_sense(senses):
    assert {verb for verb, _ in senses if (verb, "") not in senses} == set()


def test_no_sense_contradicts_itself(senses):
    def topic(claim):
        return claim.relation, claim.role, claim.attribute, claim.place, claim.when

    clashes = [
        (name, first.value, second.value)
        for name, sense in senses.items()
        for first, second in combinations([claim for claim in sense if claim.attribute], 2)
        if topic(first) == topic(second)
        and CHANGED not in (first.value, second.value)
        and excludes(first.attribute, first.value, second.value)
    ]
    assert clashes == []


def test_every_noun_is_either_a_thing_or_an_abstraction(claims, ancestors):
    nouns = {claim.noun for claim in claims if claim.noun} | set(ancestors)
    nouns -= set(PROPERTIES) - set(ancestors)  # a property may choose a sense
    strays = [noun for noun in nouns if len({"thing", "abstraction"} & ancestors.get(noun, set())) != 1]
    assert strays == []


def test_another_name_stands_for_one_object_and_has_no_kind_of_its_own(claims, parents):
    names = {claim.noun for claim in claims if claim.relation == "same_as"}
    assert [name for name in names if len(parents[name]) > 1] == []


def test_every_use_is_a_known_verb(claims, senses):
    uses = {claim.value.partition(" (")[0] for claim in claims if claim.relation == "used_for"}
    assert uses - {verb for verb, _ in senses} == set()


@pytest.mark.parametrize("kind", KINDS_THAT_CODE_NAMES)
def test_a_kind_that_code_names_is_a_thing_with_members(ancestors, kind):
    assert "thing" in ancestors[kind]
    assert sum(kind in kinds for kinds in ancestors.values()) >= 5


def test_no_two_files_give_a_word_the_same_feature():
    words = (yaml.load(content, yaml.CBaseLoader).get("words", {}) for content in starter_files().values())
    given = Counter(
        (part, feature, value, word)
        for section in words
        for part, features in section.items()
        for feature, values in features.items()
        for value, listed in values.items()
        for word in (listed if isinstance(listed, list) else listed.split(", "))
    )
    assert [entry for entry, count in given.items() if count > 1] == []


def test_the_starters_words_pass_the_checks_that_a_users_must():
    assert read_user_knowledge(starter_files()) == starter_claims()
