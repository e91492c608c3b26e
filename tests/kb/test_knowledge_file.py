import pytest

from ensue.core.errors import InputError
from ensue.kb.knowledge_file import read_user_knowledge

MINE = b"""
attributes:
  keenness: [keen, dull]
classes:
  edge:
    requires: [typically patient keenness dull]
    causes: [fully patient keenness keen (razor sharp) 0.8, patient running on if running off]
    verbs: [zhoosh]
  edge wood:
    like: edge
    causes: [patient keenness keen 0, patient location in wood shed]
    verbs: [zhoosh (plonk | plank)]
objects:
  plonk: {state: [keenness dull], for: [zhoosh], kinds: [gribble], also: [plunk]}
"""


def test_users_add_attributes_verbs_and_objects(empty_kb):
    empty_kb.load("mine", read_user_knowledge({"mine.yaml": MINE}))
    answer = empty_kb.effects("zhooshing")
    keen = next(effect for effect in answer.effects if effect.attribute == "keenness")
    assert (keen.value, keen.probability, keen.detail, keen.full) == ("keen", 0.8, "razor sharp", True)
    assert [(effect.value, effect.hard) for effect in answer.requires] == [("dull", False)]
    for noun in ("gribbles", "plunk"):
        states = {(e.attribute, e.place, e.when) for e in empty_kb.effects(f"zhoosh the {noun}").effects}
        assert states == {("location", "wood shed", ""), ("running", "", "running off")}
    assert empty_kb.lexicon.default_state("gribble") == {"keenness": "dull"}
    assert empty_kb.lexicon.uses("gribble") == ("zhoosh",)
    assert empty_kb.lexicon.attributes()["keenness"] == ("dull", "keen")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("classes:\n  a:\n    causes:\n      - patient size huge", "line 4: 'huge' is not a value of size"),
        ("classes:\n  a:\n    causes: [victim size larger]", "line 3: 'victim' is not a role"),
        ("classes:\n  a:\n    like: nowhere", "line 3: there is no class 'nowhere'"),
        ("classes:\n  zz:\n    like: zz", "line 3: class 'zz' is like itself"),
        ("objects:\n  a: {colour: red}", "line 2: 'colour' is unknown"),
        ("objects: [a\n", "line 2: not valid YAML"),
        ("[" * 100, "nested over"),
    ],
    ids=range(7),
)
def test_errors_name_the_file_line_and_cause(content, message):
    with pytest.raises(InputError, match=f"mine.yaml.*{message}"):
        read_user_knowledge({"mine.yaml": content.encode()})
