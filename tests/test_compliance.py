"""Every reasoner reads the one graph: it knows invented words once they are loaded, and not once they are
overruled or excluded. A new reasoner gets a question here."""

import io
import shutil
from pathlib import Path

import pytest

from ensue.core.errors import InputError
from ensue.ingest import ingest
from ensue.kb import KnowledgeBase
from ensue.language.states import states_of
from ensue.reasoning import World, caption, check_story, choose, export_pddl, ground, imagine, nli, plan, see
from ensue.server.app import create_app

EXAMPLES = Path(__file__).parents[1] / "examples"
INVENTED = """
attributes:
  magnetism: [magnetic, inert]
classes:
  zib: {like: [use tool], causes: [patient magnetism magnetic], verbs: [zib]}
  dax: {like: [shift], causes: [patient possession held agent, patient height up], verbs: [dax]}
  blick: {like: [handle], causes: [patient pieces many (in thin slices)], verbs: [blick]}
objects:
  wug: {is: [tool, container], state: [magnetism magnetic], for: [zib]}
  fep: {is: [food], state: [edibility inedible]}
words:
  adjective:
    state: {magnetism magnetic: [glorpy]}
"""
CORRECTIONS = [
    ("zib", "patient magnetism magnetic"),
    ("dax", "patient possession held"),
    ("dax", "patient height up"),
    ("blick", "patient pieces many"),
    ("wug", "is container"),
    ("wug", "state magnetism magnetic"),
    ("wug", "for zib"),
    ("fep", "state edibility inedible"),
    ("glorpy", "adjective state magnetism magnetic"),
]
QUESTIONS = {}


def question(knows):
    QUESTIONS[knows.__name__] = knows


def has_effect(kb, action, value):
    return any(effect.value == value and effect.probability >= 0.5 for effect in kb.effects(action).effects)


def entails(kb, premise, hypothesis):
    return nli(kb, premise, hypothesis).label == "entailment"


def crowd_types(kb, sentence):
    """The values that a crowd answer is typed into. It is loaded into a copy of the store."""
    path = kb.store.path.with_name("crowd.db")
    kb.snapshot(path)
    path.chmod(0o644)
    answers = path.with_suffix(".csv")
    answers.write_text(f"verb,noun,effect\nrub,nail,{sentence}\n")
    with KnowledgeBase(path) as copy:
        ingest(copy, "crowd", answers, source="answers")
        values = {claim.value for claim in copy.store.claims_of("answers")}
    path.unlink()
    return values


@question
def effects(kb):
    return has_effect(kb, "zib the nail", "magnetic")


@question
def lookup(kb):
    return "nail be magnetic" in kb.lookup(["Ann zibbed the nail."]).verbalizations[0]


@question
def causes(kb):
    return any(cause.action.startswith("zib") for cause in kb.causes("the nail is glorpy", limit=1).actions)


@question
def similar(kb):
    return any(
        kb.effects(near.word).effects[0].value == "many" for near in kb.similar("blick", "verb", 3).neighbors
    )


@question
def check_of_the_verb(kb):
    return check_story(kb, "Ann zibbed the nail. The nail was inert.").possible is False


@question
def check_of_the_adjective(kb):
    return (
        check_story(kb, "The nail was glorpy. Ann looked at the nail. The nail was inert.").possible is False
    )


@question
def check_of_a_denial(kb):
    return check_story(kb, "Ann zibbed the nail. The nail was not magnetic.").possible is False


@question
def choose_a_story(kb):
    stories = [f"Ann zibbed the nail. The nail was {value}." for value in ("inert", "magnetic")]
    return [c.index for c in choose(kb, stories=stories).choices if c.possible is False] == [1]


@question
def world_of_the_verb(kb):
    world = World(kb, {"nail": {}})
    world.apply("zib the nail")
    return world.states["nail"].get("magnetism") == "magnetic"


@question
def plan_for_the_attribute(kb):
    return any(
        "zib" in step.lower() for step in plan(kb, "The nail is inert.", "The nail is magnetic.").steps
    )


@question
def plan_for_the_adjective(kb):
    return any("zib" in step.lower() for step in plan(kb, "The nail is inert.", "The nail is glorpy.").steps)


@question
def plan_with_the_noun(kb):
    steps = plan(kb, "There is a wug. The nail is inert.", "The nail is magnetic.").steps
    return any("wug" in step for step in steps)


@question
def world_of_the_noun(kb):
    world = World(kb, {"wug": {}, "nail": {"location": "in wug"}})
    return any(action.verb == "zib" and action.instrument == "wug" for action in world.possible_actions())


@question
def check_of_the_noun(kb):
    found = check_story(kb, "Ann ate the fep.")
    return any("edible" in each.text for each in (*found.conflicts, *found.suspicions))


@question
def pddl(kb):
    domain = io.StringIO()
    export_pddl(kb, domain, ["zib"])
    return "(magnetism-magnetic" in domain.getvalue().partition("(:action zib")[2]


@question
def nli_of_the_verb(kb):
    return entails(kb, "The man zibbed the nail.", "The nail is magnetic.")


@question
def nli_of_the_opposite(kb):
    return nli(kb, "The man zibbed the nail.", "The nail is inert.").label == "contradiction"


@question
def nli_of_the_adjective(kb):
    return entails(kb, "The nail is glorpy.", "The nail is magnetic.")


@question
def nli_of_the_noun(kb):
    return entails(kb, "The man lifted the wug.", "The man lifted a container.")


@question
def nli_of_motion(kb):
    return entails(kb, "The man daxed the box.", "The box rose.")


@question
def imagine_the_verb(kb):
    boxes = [s for s in imagine(kb, "The man daxed the box").clips[0].tracks if s.label == "box"]
    return boxes[-1].y < boxes[0].y - 1


@question
def caption_the_verb(kb):
    clip = imagine(kb, "The woman picked up the box").clips[0].clip()
    best = caption(kb, clip, ["The woman left the box.", "The woman daxed the box."]).captions[0]
    return "daxed" in best.text and not best.unknown_words


@question
def ground_the_verb(kb):
    found = ground(kb, "she daxed the knife", EXAMPLES / "tracks.csv")
    return found.basis != "unknown" and found.confirmed is True


@question
def see_the_result(kb):
    seen = see(kb, EXAMPLES / "photos" / "slices.jpg", among=["juice orange", "blick orange"])
    return seen.actions[0].action == "blick orange" and "thin slices" in seen.effect


@question
def crowd_text_with_the_verb(kb):
    return "magnetic" in crowd_types(kb, "the nail gets zibbed")


@question
def crowd_text_with_the_adjective(kb):
    return "inert" in crowd_types(kb, "the nail is no longer glorpy")


@question
def sparql_of_the_verb(kb):
    return bool(kb.sparql("ASK { action:zib ensue:causes state:magnetism:magnetic }"))


@question
def sparql_of_the_noun(kb):
    return bool(kb.sparql("ASK { object:wug ensue:isA object:container }"))


@question
def cypher_of_the_verb(kb):
    return bool(list(kb.cypher("MATCH (:Action {name: 'zib'})-[:CAUSES]->(s:State) RETURN s.name")))


@question
def cypher_of_the_noun(kb):
    return bool(list(kb.cypher("MATCH (:Object {name: 'wug'})-[:USED_FOR|HAS_STATE]->(s) RETURN s.name")))


@question
def conceptnet(kb):
    edges = create_app(kb).test_client().get("/query?start=/c/en/zib&rel=/r/Causes").get_json()["edges"]
    return any("magnetic" in edge["end"]["label"] and edge["weight"] > 0 for edge in edges)


def copy_of(kb, folder):
    kb.store.close()
    return KnowledgeBase(shutil.copy(kb.store.path, folder / "ensue.db"))


@pytest.fixture(scope="module")
def stores(starter_kb, tmp_path_factory):
    """One store that goes through the three stages, so that a stale cache shows."""
    kb = copy_of(starter_kb, tmp_path_factory.mktemp("compliance"))
    file = kb.store.path.with_name("invented.yaml")
    file.write_text(INVENTED)
    ingest(kb, "knowledge", file, source="invented")
    return kb


@pytest.fixture(scope="module", params=["loaded", "overruled", "excluded"])
def stage(request, stores):
    kb = stores
    if any(source.name == "curation" for source in kb.sources()):
        kb.forget("curation")
    kb.include("invented")
    if request.param == "overruled":
        for subject, statement in CORRECTIONS:
            kb.overrule(subject, statement)
    elif request.param == "excluded":
        kb.exclude("invented")
    return request.param


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_reasoner_knows_what_the_graph_holds_and_no_more(stores, stage, name):
    try:
        knows = QUESTIONS[name](stores)
    except InputError:  # it says that it does not know the word
        knows = False
    assert knows == (stage == "loaded")


def test_an_attribute_names_its_own_values(kb, write):
    assert "magnetic" not in crowd_types(kb, "the nail becomes magnetic")
    ingest(kb, "knowledge", write("own.yaml", "attributes: {magnetism: [magnetic, inert]}"))
    assert "magnetic" in crowd_types(kb, "the nail becomes magnetic")
    assert "inert" in crowd_types(kb, "the nail is no longer magnetic")


MELTING = {
    "effects": lambda kb: has_effect(kb, "melt the butter", "liquid"),
    "words": lambda kb: any(state.value == "liquid" for state in states_of("melted", kb.lexicon)),
    "nli": lambda kb: entails(kb, "The man melted the butter.", "The butter is liquid."),
    "nli of a change": lambda kb: entails(kb, "The butter melted.", "The butter is liquid."),
    "nli of a participle": lambda kb: entails(kb, "The butter is melted.", "The butter is liquid."),
    "check": lambda kb: any(
        conflict.attribute == "solidity"
        for conflict in check_story(kb, "Ann melted the butter. The butter was solid.").conflicts
    ),
    "plan": lambda kb: any(
        "melt" in step.lower() for step in plan(kb, "The butter is solid.", "The butter is liquid.").steps
    ),
    "crowd text": lambda kb: "liquid" in crowd_types(kb, "the nail melts"),
}


@pytest.mark.parametrize("name", MELTING)
def test_overruling_the_starter_reaches_a_reasoner(kb, name):
    assert MELTING[name](kb)
    kb.overrule("melt", "patient solidity liquid")
    assert not MELTING[name](kb)


def test_without_the_starter_no_reasoner_knows_its_words(kb):
    pair = "The man lifted the box.", "The man lowered the box."
    story = "Ann ate the cake. Ann sliced the cake."
    assert (nli(kb, *pair).label, check_story(kb, story).possible) == ("contradiction", False)
    kb.exclude("starter")
    assert nli(kb, *pair).label == "unknown"
    assert not any(conflict.basis != "reader" for conflict in check_story(kb, story).conflicts)
    assert plan(kb, "The door is closed.", "The door is open.").status != "found"
    assert kb.effects("lift the box").basis == "unknown"
    assert states_of("soggy", kb.lexicon) == ()


@pytest.mark.parametrize("lacking", ["never loaded", "excluded"])
def test_crowd_answers_alone_make_a_typed_graph(kb, empty_kb, write, lacking):
    if lacking == "excluded":
        kb.exclude("starter")
    else:
        kb = empty_kb
    rows = "verb,noun,effect\nzap,butter,it melts\nzap,towel,it becomes soggy\nzap,log,it is in five pieces"
    ingest(kb, "crowd", write("answers.csv", rows))
    assert [kb.effects(f"zap the {noun}").effects[0].value for noun in ("butter", "towel", "log")] == [
        "liquid",
        "wet",
        "many",
    ]
    assert {source for fact in kb.store.facts() for source in fact.sources} == {"answers"}
