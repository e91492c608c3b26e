import gzip
import json

import pytest

from ensue.core.errors import InputError
from ensue.ingest import ingest
from ensue.ingest.collecting import collect
from ensue.ingest.collecting.corpus import Passage, passages
from ensue.ingest.collecting.pairs import count_pairs

PROSE = """# Dinner

Peel the onions and carrots, then
fry them in a heavy pan until they are brown. Reduce the heat and keep your promise.

She did not hurry, and after a long while she finally peeled another onion.
"""


def counts(kb, *files, column=None):
    return {" ".join(pair): n for pair, n in count_pairs(kb, passages(files, column)).counts.items()}


def test_prose_gives_each_object_also_of_a_pronoun(starter_kb, write):
    found = counts(starter_kb, write("a.txt", PROSE))
    assert found == {"peel onion": 2, "peel carrot": 1, "fry onion": 1, "fry carrot": 1}


@pytest.mark.parametrize(
    ("name", "content", "column"),
    [
        ("a.txt", "Cutting the ropes\r\npipette buffer\r\ncut a rope\r\n", None),
        ("a.txt.gz", gzip.compress(b"1. Cut the rope.\n2. Pipette the buffer.\n3. Cut ropes.\n"), None),
        ("a.csv", "Verb;Noun;Count\ncut;ropes;2\npipette;buffer;\nfold;towel;0\n", None),
        ("a.csv", "step,text\n1,Cut the rope.\n2,Pipette the buffer.\n3,Cut the rope.\n", None),
        ("a.tsv", "id\tsaid\n1\tcut rope\n2\tpipette the buffer\n3\tcut rope\n", "Said"),
        ("a.jsonl", '{"steps": ["Cut the rope.", "Pipette the buffer."]}\n{"text": "cut rope"}\n', None),
        ("a.json", '[{"do": "cut rope"}, {"do": null}, {"do": ["cut rope", "pipette the buffer"]}]', "do"),
        ("a.json", '["cut rope", "cut rope", "pipette the buffer"]', None),
    ],
    ids=range(8),
)
def test_every_layout_gives_the_same_counts(starter_kb, write, name, content, column):
    assert counts(starter_kb, write(name, content), column=column) == {"cut rope": 2, "pipette buffer": 1}


def test_a_new_verb_in_prose_needs_a_second_sentence_or_a_plain_command(starter_kb, write):
    text = """When the soup had cooled for an hour, she zonked the bowl. The next day he blurfed the plate.
    After that they zonked the cup very gently. Vortex the tube for as long as you can."""
    assert set(counts(starter_kb, write("a.txt", text))) == {"zonk bowl", "zonk cup", "vortex tube"}


def test_a_decomposed_accent_is_the_same_word(starter_kb, write):
    assert counts(starter_kb, write("a.txt", "cut jalapen\u0303os\ncut jalapeño")) == {"cut jalapeño": 2}


def test_a_folder_is_read_without_its_hidden_and_other_files(starter_kb, write, tmp_path):
    for name in ("in/a.txt", "in/deep/b.md", "in/.git/c.txt", "in/d.png"):
        write(name, "cut the rope")
    assert counts(starter_kb, tmp_path / "in") == {"cut rope": 2}


def test_a_list_of_things_is_no_list_of_actions(starter_kb, write):
    assert counts(starter_kb, write("a.txt", "fresh basil\nkitchen sink\n2 eggs\n" + "x " * 5000)) == {}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "id,said\n1,cut rope\n", "line 1: expected a column named .* --column; found: id, said"),
        ("a.csv", "action,count\ncut rope,-1\n", "line 2: column 'count': '-1' is not a count"),
        ("a.jsonl", '{"text": "cut rope"}\n{"said": "x"}\n', "line 2: no key holds the text.*: said"),
        ("a.jsonl", '{"text": 3}\n', "line 1: 'text' must be a text"),
        ("a.txt", b"\x89PNG\0\0", "line 1: this is not text"),
        ("a.txt", "", "none of the 0 sentences"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(starter_kb, write, tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        collect(starter_kb, write(name, content), tmp_path / "tasks")
    assert not (tmp_path / "tasks").exists()


def test_frequent_and_unknown_pairs_come_first_and_answered_ones_leave(kb, write):
    actions = ["zonk towel"] * 2 + ["zonk mug", "cut rope", "cut rope", "admire the painting"]

    def asked(**options):
        return [f"{gap.verb} {gap.noun}" for gap in collect(kb, actions=actions, **options).gaps]

    assert asked() == ["zonk towel", "zonk mug", "cut rope"]
    assert asked(limit=2) == asked()[:2]
    rows = "".join(f"zonk,towel,it is wet,{worker}\n" for worker in "abcde")
    ingest(kb, "crowd", write("a.csv", f"verb,noun,effect,worker\n{rows}"))
    assert asked() == ["zonk mug", "cut rope"]


def test_the_corpus_stays_private_unless_asked_for(starter_kb, tmp_path):
    secret = "Dr Moreau cut the rope."
    for platform in ("mturk", "label-studio"):
        collect(starter_kb, output=tmp_path, actions=[secret], platform=platform)
    assert not any("Moreau" in file.read_text() for file in tmp_path.iterdir())
    assert count_pairs(starter_kb, [Passage(secret)]).examples == {("cut", "rope"): secret}


def test_the_command_overwrites_only_when_told(ensue, write, tmp_path):
    arguments = "collect", write("a.txt", "cut the rope\n"), "-o", tmp_path / "new" / "tasks"
    batch = write("new/tasks/batch.csv", "mine")
    assert "add --replace" in ensue(*arguments, check=False).stderr
    assert [file.read_text() for file in batch.parent.iterdir()] == ["mine"]
    found = json.loads(ensue(*arguments, "--replace", "--json").stdout)
    assert (found["gaps"][0]["noun"], len(found["files"])) == ("rope", 2)
    assert batch.read_text() == "verb,noun\ncut,rope\n"
