import io
import json
import tarfile

import pytest

from ensue.core.errors import InputError
from ensue.core.vocabulary import GAO_ATTRIBUTES
from ensue.ingest.loading import ingest
from ensue.ingest.words import CuratedWords


def stated(claims):
    return {" ".join(filter(None, claim[:7])) for claim in claims if claim.attribute}


def test_action_effect_keeps_the_sentence_and_not_its_phrases(load):
    lines = (
        "scald pears, the pears are hot, are hot\nrinse pear, the pear is wet, and clean, is wet\nA title\n"
    )
    summary, claims = load("action-effect", lines)
    assert stated(claims) == {
        "scald pear causes patient temperature hot",
        "rinse pear causes patient wetness wet",
        "rinse pear causes patient cleanliness clean",
    }
    assert {claim.text for claim in claims} == {"the pears are hot", "the pear is wet, and clean"}
    assert summary.skipped == {"not 'verb noun, sentence'": 1}


def tacos_row(pair, *marked):
    return "\t".join([pair, *(str(int(name in marked)) for name in GAO_ATTRIBUTES)]) + "\r"


def test_tacos_casts_one_vote_that_grows_with_the_rows(kb, write):
    rows = [
        tacos_row("zorb-two,slice,bread,cutting,board", "wetness"),
        *[tacos_row("zorb-bread", "wetness")] * 3,
        tacos_row("zorb-bread", "color"),
        tacos_row("zorb-bread"),
        tacos_row("cut-board", "presence"),
        tacos_row("place-", "location"),
    ]
    write(
        "tacos/causality_annotation_original_sentences.txt",
        "he zorbs it\n" * 6 + "he gets a cutting board\nx\n",
    )
    summary = ingest(kb, "tacos", write("tacos/causality_annotation.txt", "".join(rows)).parent)
    assert (summary.typed, list(summary.skipped.values())) == (5, [1, 1, 1])
    wetness, color = kb.effects("zorb bread").effects
    assert (wetness.attribute, wetness.support, wetness.text) == ("wetness", 1, "he zorbs it")
    assert wetness.probability > color.probability
    assert kb.effects("zorb the cutting board").basis == "stated"


def test_a_short_tacos_row_is_located(load):
    with pytest.raises(InputError, match="line 2: expected 'verb-noun' and 18 labels"):
        load("tacos", tacos_row("cut-fig", "pieces") + "cut-fig\t1\t0\r")


_STEPS = ["Fetch a pear.", "Rinse and slice the pear, then put it in a bowl.", "It is tasty."]
_CHANGES = [
    ["there will be no change"],
    [
        "cleanness of pear was dirty before and clean afterwards",
        "shape of the pear was whole before and sliced afterwards",
        "location of pear was on a board before and in the bowl afterwards",
        "mood of cook was bored before and glad afterwards",
    ],
    ["taste of pear was unknown before and known afterwards"],
]


def openpi_lines(key, values):
    return "".join(json.dumps({"id": f"pears||{n}", key: value}) + "\n" for n, value in enumerate(values, 1))


def test_openpi_gives_each_change_to_the_command_that_caused_it(kb, write, site):
    questions = [" ".join(_STEPS[: n + 1]) + " Now, what happens?" for n in range(3)]
    answers = write("dev/id_answers.jsonl", openpi_lines("answers", _CHANGES))
    with pytest.raises(InputError, match=r"put id_question\.jsonl beside"):
        ingest(kb, "openpi", answers)
    question_file = write("dev/id_question.jsonl", openpi_lines("question", questions))
    for file in (answers, question_file, answers.parent, f"{site}/dev/id_answers.jsonl"):
        summary = ingest(kb, "openpi", file, source="pi")
        assert (summary.read, summary.typed, summary.untyped) == (6, 3, 1)
        assert stated(kb.store.claims_of("pi")) == {
            "rinse pear causes patient cleanliness clean",
            "rinse pear requires patient cleanliness dirty",
            "slice pear causes patient pieces many",
            "slice pear requires patient pieces one",
            "put pear causes patient location in destination",
        }


def verbnet_class(members, inner_members=""):
    def listed(names):
        return "<MEMBERS>" + "".join(f'<MEMBER name="{name}"/>' for name in names.split()) + "</MEMBERS>"

    def predicate(name, event, sign=""):
        arguments = f'<ARG type="Event" value="{event}"/><ARG type="ThemRole" value="Theme "/>'
        return f'<PRED {sign} value="{name}"><ARGS>{arguments}</ARGS></PRED>'

    syntax = '<SYNTAX><NP value="Agent"/><VERB/><NP value="Theme"/></SYNTAX>'
    semantics = predicate("cooked", "e1", 'bool="!"') + predicate("cooked", "ë3")
    frames = f"<FRAMES><FRAME>{syntax}<SEMANTICS>{semantics}</SEMANTICS></FRAME></FRAMES>"
    inner = f"<SUBCLASSES><VNSUBCLASS>{listed(inner_members)}</VNSUBCLASS></SUBCLASSES>"
    return f'<!DOCTYPE VNCLASS SYSTEM "vn.dtd"><VNCLASS>{listed(members)}{frames}{inner}</VNCLASS>'.encode()


def test_verbnet_gives_weak_senses_and_no_hard_requirement(load, kb):
    content, packed = verbnet_class("zorb", "flash_zorb"), io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:xz") as archive:
        member = tarfile.TarInfo("verbnet/zorb-1.xml")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    _, claims = load("verbnet", packed.getvalue())
    assert claims == load("verbnet", content)[1]
    answer = kb.effects("zorb the fig")
    assert [(e.value, e.hard) for e in answer.effects + answer.requires] == [
        ("cooked", False),
        ("raw", False),
    ]
    assert all(e.probability <= 0.6 for e in answer.effects + answer.requires)
    with pytest.raises(InputError, match="cut short"):
        load("verbnet", packed.getvalue()[:200])


def test_verbnet_does_not_spoil_curated_answers(load, kb):
    def likely():
        answers = map(kb.effects, ("ground the pepper", "cut the fig", "admire the fig"))
        return [(a.physical, [e.value for e in a.effects if e.probability >= 0.5]) for a in answers]

    before = likely()
    summary, _ = load("verbnet", verbnet_class("ground cut admire"))
    assert likely() == before
    assert summary.skipped == {"it would displace a curated sense": 1}


def test_a_verb_that_a_load_only_hints_at_keeps_its_neighbours_effects(load, kb):
    before = kb.effects("rewash the fig").effects[0]
    load("verbnet", verbnet_class("rewash"))
    after = kb.effects("rewash the fig").effects
    assert after[0] == before
    assert "cooked" in {effect.value for effect in after}


def load_steps(kb, write, steps):
    """Each step is an article of its own."""
    for name, key, values in (("question", "question", steps), ("answers", "answers", steps.values())):
        lines = (json.dumps({"id": f"article {n}||1", key: value}) for n, value in enumerate(values))
        file = write(f"pi/id_{name}.jsonl", "\n".join(lines))
    ingest(kb, "openpi", file)


def likely(kb, action):
    return {(e.role, e.value) for e in kb.effects(action).effects if e.probability >= 0.5}


def test_a_change_from_the_setting_is_not_credited_to_the_verb(kb, write):
    before = {action: likely(kb, action) for action in ("pour the water", "add the ice", "melt the cinnamon")}
    steps = {
        **{
            f"Pour the water into the {pot}.": ["temperature of water was cool before and hot afterwards"]
            for pot in ("pan", "wok", "kettle")
        },
        **{
            f"Add the ice to the {glass}.": ["temperature of ice was colder before and warmer afterwards"]
            for glass in ("glass", "jug", "cup")
        },
        "Melt the cinnamon.": ["state of cinnamon was solid before and melted afterwards"],
    }
    load_steps(kb, write, steps)
    assert {action: likely(kb, action) for action in before} == before
    assert kb.effects("melt the cinnamon").obstacle


def test_a_change_that_recurs_with_the_verb_is_credited_to_it(kb, write):
    soiled = ["cleanness of knife was clean before and dirty afterwards"]
    others = {f"Fetch the {thing}.": [] for thing in ("pan", "pot", "lid", "mop", "cup", "jar", "hat", "box")}
    assert ("instrument", "dirty") not in likely(kb, "chop the leek")
    load_steps(kb, write, others | {f"Chop the {food}.": soiled for food in ("leek", "fig", "beet", "yam")})
    assert ("instrument", "dirty") in likely(kb, "chop the leek")


@pytest.mark.parametrize(
    ("step", "verb"),
    [
        ("stir frying pan", "stir"),
        ("get running shoes", "get"),
        ("get cleaning rags", "get"),
        ("keep stirring soup", "stir"),
    ],
)
def test_a_noun_in_ing_is_not_taken_for_the_verb(starter_kb, step, verb):
    assert CuratedWords(starter_kb).action(step).verb == verb
