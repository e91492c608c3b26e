import pytest

from ensue.language.events import read_events
from ensue.language.reference import entities_of


def referents(kb, text, given=()):
    found = entities_of(read_events(text, kb.lexicon), kb.lexicon, given)
    return {mention.text.lower(): things for mention, things in found.items()}


def labels(kb, text, phrase, given=()):
    return [each.label for each in referents(kb, text, given)[phrase]]


@pytest.mark.parametrize(
    ("text", "phrase", "expected"),
    [
        ("Ann took the cup. She washed it.", "it", ["cup"]),
        ("Ann and Tom came in. He sat down.", "he", ["Tom"]),
        ("Ann took the cup and the plate. She washed them.", "them", ["cup", "plate"]),
        ("Ann opened the box. She took the pen and put it in the box.", "it", ["pen"]),
        ("Ann ate the egg after she boiled it.", "it", ["egg"]),
        ("Ann took a red mug. Tom took the blue mug.", "the blue mug", ["mug 2"]),
        ("Ann took a mug. Tom took another mug.", "another mug", ["mug 2"]),
        ("Ann bought an apple. She ate the fruit.", "the fruit", ["apple"]),
        ("Wash it.", "it", []),
        ("Ann dropped the cup. It was wet.", "it", ["cup"]),
        ("Ann took the jar. It was hard to open.", "it", ["jar"]),
        *(
            (f"Ann took the cup. {sentence}", "it", [])
            for sentence in (
                "It started to rain.",
                "It was snowing.",
                "It was cold outside.",
                "It was a sunny day.",
                "It was hard to open the jar.",
                "It took an hour to dry the shirt.",
            )
        ),
    ],
)
def test_mentions_stand_for_entities(kb, text, phrase, expected):
    assert labels(kb, text, phrase) == expected


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [("a cup", "cup"), ("a container", "cup"), ("another cup", "cup 2"), ("something", "cup")],
)
def test_a_text_speaks_of_given_things_where_it_can(kb, phrase, expected):
    given = [each for things in referents(kb, "Ann lifted the cup.").values() for each in things]
    assert labels(kb, f"The woman dropped {phrase}.", phrase, given) == [expected]
    assert labels(kb, f"The woman dropped {phrase}.", "the woman", given) == ["Ann"]
    assert labels(kb, f"The man dropped {phrase}.", "the man", given) == ["man"]
