from ensue.kb import Claim
from ensue.kb.embeddings import changed_attributes


def test_without_labels_a_verb_changes_what_its_sense_says(starter_kb):
    assert next(iter(changed_attributes(starter_kb, "heat the soup"))) == "temperature"
    assert changed_attributes(starter_kb, "blorf the soup") == {}


def test_labels_teach_their_usage_to_like_verbs_only(kb):
    """These labellers call cutting a change of texture."""
    nouns = "apple pear carrot onion potato bread cheese tomato".split()
    actions = [(verb, noun, "texture") for verb in ("cut", "chop", "dice") for noun in nouns]
    actions += [(verb, noun, "temperature") for verb in ("warm", "cool") for noun in nouns]
    assert "texture" not in changed_attributes(kb, "slice the melon")
    kb.load(
        "labels",
        [Claim(v, n, "causes", "patient", name, "changed", confidence=0.9) for v, n, name in actions],
    )
    assert next(iter(changed_attributes(kb, "slice the melon"))) == "texture"
    assert next(iter(changed_attributes(kb, "heat the melon"))) == "temperature"
