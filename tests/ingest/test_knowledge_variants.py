"""Knowledge files as editors and other tools leave them."""

import pytest

from ensue.core.errors import InputError
from ensue.kb.knowledge_file import read_knowledge, read_user_knowledge


def test_nulls_are_empty_and_curly_quotes_are_quotes():
    text = "objects:\n  wug: {is: ~, parts: null, made of: [\u201cwax\u201d], also: ['null']}\nwords: null\n"
    claims = read_knowledge({"k.yaml": text.encode()})
    assert {(c.noun, c.value) for c in claims} == {("wug", "wax"), ("null", "wug")}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("objects:\n\twug: {is: [cup]}", "line 2: .*not tabs"),
        ("objects:\n  wug:\n    size: 1\n    mass:\u00a02\n    is: cup", "no-break space"),
        ("```yaml\nobjects:\n```", "line 1: .*remove the lines with"),
        ("words: {adjective: {means: {not fragil: [tough]}}}", "'fragil' is not a property; did you mean"),
    ],
)
def test_the_cause_is_named(text, message):
    with pytest.raises(InputError, match=message):
        read_user_knowledge({"k.yaml": text.encode()})


def test_an_idiom_means_words_and_not_a_property():
    [claim] = read_user_knowledge({"k.yaml": b'words: {idiom: {means: {"rise*": [take* wing]}}}'})
    assert (claim.noun, claim.value) == ("take* wing", "rise*")
