import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.core.errors import InputError
from ensue.core.records import IMPOSSIBLE, Claim, Source
from ensue.kb.curation import overrule
from ensue.kb.knowledge_file import read_knowledge, read_user_knowledge
from ensue.kb.rules import judge, surroundings
from ensue.kb.rules.notation import leaves, read_condition
from ensue.kb.things import describe


def chance(answer, state):
    wanted = tuple(state.split())
    return max((e.probability for e in answer.effects if (e.role, e.attribute, e.value) == wanted), default=0)


def load(kb, text):
    kb.store.load(Source("mine"), read_user_knowledge({"mine.yaml": text.encode()}))


@pytest.mark.parametrize(
    ("with_it", "without_it", "state"),
    [
        ("heat the ice", "heat the pan", "patient solidity liquid"),
        ("drop the cup", "drop the plastic cup", "patient integrity broken"),
        ("drop the vase on the floor", "drop the vase on the pillow", "patient integrity broken"),
        ("hit the window with a hammer", "hit the window with a feather", "patient integrity broken"),
        ("throw the rock at the window", "throw the sock at the window", "destination integrity broken"),
        ("squeeze the sponge", "squeeze the rock", "patient shape changed"),
        ("pour water on the fire", "pour gasoline on the fire", "destination burning out"),
        ("pour water in the cup", "pour water on the fire", "destination containment full"),
        ("pour milk on the floor", "pour sand on the floor", "destination wetness wet"),
        ("spill wine on the cloth", "spill water on the cloth", "destination color changed"),
        ("leave the milk in the freezer", "leave the milk in the fridge", "patient solidity solid"),
        ("put the milk in the freezer", "put the milk near the freezer", "patient temperature cold"),
        ("put butter in the hot pan", "put butter in the pan", "patient solidity liquid"),
        ("heat the pan of butter", "heat the pan of sand", "contents solidity liquid"),
        ("put the sugar in a cup of water", "put the coin in a cup of water", "patient mixture mixed"),
        ("take the cake out of the oven", "take the cake out of the box", "patient temperature hot"),
        ("knock over the glass of water", "wipe the glass of water", "contents location out"),
        ("poke the balloon with a needle", "poke the balloon with a spoon", "patient integrity broken"),
        ("drop the phone in the lake", "drop the spoon in the lake", "patient function failed"),
        ("throw the letter in the fire", "throw the brick in the fire", "patient burning lit"),
    ],
)
def test_a_result_turns_on_the_things(starter_kb, with_it, without_it, state):
    assert chance(starter_kb.effects(with_it), state) >= 0.5 > chance(starter_kb.effects(without_it), state)


@pytest.mark.parametrize(
    ("possible", "impossible"),
    [
        ("fold the shirt", "fold the rock"),
        ("fold the paper plate", "fold the ceramic plate"),
        ("eat the apple", "eat the car"),
        ("turn on the lamp", "turn on the apple"),
        ("melt the wax", "melt the rock"),
        ("break the window with a hammer", "break the window with a feather"),
        ("cut the bread with a knife", "cut the bread with a towel"),
        ("cut the paper with scissors", "cut the brick with scissors"),
        ("the man lifts the brick", "the ant lifts the brick"),
        ("throw the ball", "throw the piano"),
        ("put the coin in the jar", "put the piano in the jar"),
        ("pour milk from the bottle", "pour milk from the empty bottle"),
        ("light the paper", "light the wet paper"),
        ("plug in the kettle", "plug in the spoon"),
    ],
)
def test_an_action_that_cannot_be_done_has_an_obstacle_and_no_likely_effect(starter_kb, possible, impossible):
    can, cannot = starter_kb.effects(possible), starter_kb.effects(impossible)
    assert can.feasibility >= 0.5 > cannot.feasibility
    assert (can.obstacle, bool(cannot.obstacle), bool(cannot.rule)) == ("", True, True)
    assert all(effect.probability < 0.5 for effect in cannot.effects)


def test_the_starters_rules_name_only_verbs_and_kinds_that_it_has(starter_kb):
    lexicon = starter_kb.lexicon

    def lines(*keys):
        return {line for key in keys for lines in lexicon.table("rule", key).values() for line in lines}

    tests = {
        leaf for line in lines("if", "only if", "needs", "means") for leaf in leaves(read_condition(line))
    }
    nouns = {test[2] for test in tests if test[1] in ("kind", "material", "part")}
    assert [noun for noun in nouns if not lexicon.is_noun(noun)] == []
    assert [verb for verb in lines("verbs", "except") if not lexicon.is_verb(verb)] == []


def test_an_answer_names_its_rule_and_grounds(starter_kb):
    refusal = starter_kb.effects("fold the rock")
    assert (refusal.obstacle, refusal.rule) == ("a rock is rigid", "folding needs give")
    assert any("not flexible" in ground for ground in refusal.because)
    melting = next(e for e in starter_kb.effects("heat the butter").effects if e.value == "liquid")
    assert (melting.rule, melting.sources) == ("heat melts", ["starter"])
    assert melting.because[0].startswith("butter: melts")


def test_without_known_things_there_is_no_feasibility(starter_kb):
    assert starter_kb.effects("fold it").feasibility is None
    assert starter_kb.effects("break the promise").feasibility is None
    unknown = judge(starter_kb, "fold", {"patient": describe(starter_kb.lexicon, "zorp")})
    assert (unknown.feasibility, unknown.feasible, unknown.reasons) == (None, True, {})


def test_surroundings_act_only_while_they_work(starter_kb):
    def states(host, *modifiers):
        lexicon = starter_kb.lexicon
        facts = surroundings(starter_kb, describe(lexicon, "water"), describe(lexicon, host, modifiers))
        return {fact[3:6] for fact in facts if fact.probability >= 0.5}

    assert ("patient", "solidity", "solid") in states("freezer")
    assert ("patient", "solidity", "solid") not in states("freezer", "powerless")


OWN = """
properties: {radioactive: []}
objects:
  radium dial: {is: [artifact], made of: [metal], properties: [radioactive]}
classes:
  origami fold: {like: [fold], verbs: [squashfold]}
rules:
  grinding spreads it:
    for: [grind]
    if: patient is radioactive
    causes: [agent cleanliness dirty (contaminated), patient color changed 0.8]
  folding needs give:
    except: [crease]
"""


def test_users_write_rules_and_their_classes_inherit_the_shipped_ones(kb):
    load(kb, OWN)
    tinted = next(e for e in kb.effects("grind the radium dial").effects if e.attribute == "color")
    assert (tinted.rule, tinted.sources) == ("grinding spreads it", ["mine"])
    assert not chance(kb.effects("grind the pepper"), "patient color changed")
    assert kb.effects("squashfold the rock").obstacle == "a rock is rigid"
    assert not kb.effects("crease the rock").obstacle
    kb.store.set_excluded("mine", True)
    assert kb.effects("crease the rock").obstacle


def test_a_users_verb_is_stopped_by_its_own_requirement(kb):
    needs = Claim(
        "pipette", "", "requires", "patient", "solidity", "liquid", hard=True, general=True, confidence=0.9
    )
    kb.store.load(
        Source("mine"), [needs, needs._replace(relation="causes", attribute="size", value="smaller")]
    )
    assert kb.effects("pipette the spoon").obstacle == "a spoon is solid"
    assert not kb.effects("pipette the water").obstacle


def test_claims_about_the_pair_outweigh_rules(kb):
    said = Claim("fold", "rock", "causes", "patient", "shape", "changed")
    kb.store.load(Source("crowd"), [said._replace(contributor=name) for name in "abc"])
    assert kb.effects("fold the rock").feasibility > 0.5
    assert kb.effects("fold the brick").obstacle
    assert kb.effects("the ant folds the rock").obstacle


def test_a_crowd_can_say_that_it_cannot_be_done(kb):
    said = Claim("fold", "shirt", "no_effect", value=IMPOSSIBLE, text="It is starched stiff")
    kb.store.load(Source("crowd"), [said._replace(contributor=name) for name in "ab"])
    answer = kb.effects("fold the shirt")
    assert (answer.obstacle, answer.physical) == ("It is starched stiff", True)
    assert not kb.effects("fold the towel").obstacle


def test_a_rules_effect_a_rule_and_a_line_can_be_overruled(kb):
    overrule(kb, "heat the butter", "patient solidity liquid", 0)
    assert not chance(kb.effects("heat the butter"), "patient solidity liquid")
    assert chance(kb.effects("heat the wax"), "patient solidity liquid") > 0.5
    overrule(kb, "heat melts", "rule", 0)
    assert "heat melts" not in {effect.rule for effect in kb.effects("heat the wax").effects}
    overrule(kb, "folding needs give", "rule except crease", 1)
    assert not kb.effects("crease the rock").obstacle
    overrule(kb, "fold the towel", "impossible", 0.95)
    assert kb.effects("fold the towel").obstacle
    with pytest.raises(InputError, match="not a property"):
        overrule(kb, "folding needs give", "rule if patient is bendy", 1)


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("{for: [folding], causes: [patient color changed]}", "no class 'folding'"),
        ("{for: [fold], if: patient is bendy, prevents: [patient shape]}", "'bendy' is not a property"),
        ("{for: [fold], if: it is (soft, prevents: [patient shape]}", "bracket"),
        ("{for: [fold], if: thing is soft, prevents: [patient shape]}", "'thing' is not a role"),
        ("{for: [fold], if: patient is lighter than 5, prevents: [patient shape]}", "in kg"),
        ("{for: [fold], needs: patient is soft}", "'needs' and 'else'"),
        ("{for: [fold], if: '', prevents: [patient shape]}", "'if' of rule 'mine' is empty"),
        ("{causes: [patient color changed]}", "applies to nothing"),
        ("{after: [it heat high], causes: [it color changed]}", "not an attribute"),
        ("{means: patient is soft}", "call it 'it'"),
    ],
)
def test_a_bad_rule_is_refused_with_its_line(rule, cause):
    with pytest.raises(InputError, match=cause) as raised:
        read_knowledge({"mine.yaml": f"rules:\n  mine: {rule}\nclasses: {{fold: }}".encode()})
    assert str(raised.value).startswith("mine.yaml, line 2: ")


def test_a_term_that_means_itself_ends(kb):
    load(
        kb, "rules:\n  odd: {means: it is odd or odd}\n  r: {for: [fold], needs: patient is odd, else: 'no'}"
    )
    assert not kb.effects("fold the shirt").obstacle


WORDS = "patient it is not and or ( ) a soft harder than 2 times kg can lift has".split()


@given(st.lists(st.sampled_from(WORDS), max_size=12))
def test_any_words_are_a_condition_or_an_input_error(words):
    try:
        condition = read_condition(" ".join(words))
    except InputError:
        return
    assert read_condition(f"({' '.join(words)})") == condition


def test_answers_are_graded_by_the_property(kb):
    grades = (0.05, 0.2, 0.45, 0.7, 0.95)
    things = "".join(
        f"  thing{n}: {{made of: [wood], properties: [fragile {p}, flexible {p}, soft {p}]}}\n"
        for n, p in enumerate(grades)
    )
    load(kb, f"objects:\n{things}")
    for measure in (
        lambda noun: chance(kb.effects(f"drop the {noun}"), "patient integrity broken"),
        lambda noun: chance(kb.effects(f"squeeze the {noun}"), "patient shape changed"),
        lambda noun: kb.effects(f"fold the {noun}").feasibility,
    ):
        values = [measure(f"thing{n}") for n in range(len(grades))]
        assert values == sorted(set(values))


def test_a_noun_is_taken_in_another_sense_if_only_that_fits(starter_kb):
    plugged, fed = starter_kb.effects("plug in the mouse"), starter_kb.effects("feed the mouse")
    assert not plugged.obstacle and plugged.remarks == ["'mouse' is taken to mean computer mouse"]
    assert not fed.obstacle and not fed.remarks
    assert (
        starter_kb.effects("plug in the hamster").obstacle and starter_kb.effects("drink the mouse").obstacle
    )
