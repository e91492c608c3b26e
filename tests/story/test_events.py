import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.language.events import read_events, split_sentences


def brief(event):
    def nouns(mentions):
        return "+".join(mention.noun for mention in mentions)

    words = [nouns(event.agents), "not" * event.negated, event.verb.upper(), nouns(event.patients)]
    words += [f"{phrase.preposition}:{nouns(phrase.mentions)}" for phrase in event.phrases]
    words += [*event.states, f"({event.mode})" * (event.mode != "actual")]
    return " ".join(filter(None, words))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Tom put the cup on the shelf.", "tom PUT cup on:shelf"),
        ("Ann turned the radio off.", "ann TURN OFF radio"),
        ("She plugged it back in.", "she PLUG BACK IN it"),
        ("Slice bread with knife.", "SLICE bread with:knife"),
        ("mary unplugs toaster", "mary UNPLUG toaster"),
        ("a hand picks toffee up", "hand PICK UP toffee"),
        ("a hand places spam on sugar box", "hand PLACE spam on:sugar box"),
        ("hand places spam on box", "hand PLACE spam on:box"),
        ("She took another from the shelf.", "she TAKE another from:shelf"),
        ("The guests each took a glass.", "guest TAKE glass"),
        ("The truck came at nine.", "truck COME"),
        ("The towel was soaking wet.", "towel BE wet"),
        ("He gave the pan a scrub.", "he SCRUB pan"),
        ("He glued them back together that evening.", "he GLUE BACK TOGETHER them"),
        ("The vase was broken by Tom.", "tom BREAK vase"),
        ("Tom rinsed and chopped a carrot.", "tom RINSE carrot | tom CHOP carrot"),
        ("She sighed and closed the door.", "she SIGH | she CLOSE door"),
        ("He took the milk and the eggs out of the fridge.", "he TAKE OUT milk+egg out of:fridge"),
        ("He gave the dog a bone.", "he GIVE bone to:dog"),
        ("She did not open the box.", "she not OPEN box"),
        ("He forgot to lock the door.", "he not LOCK door"),
        ("Ann wanted to eat the cake.", "ann WANT | ann EAT cake (intended)"),
        ("He could not find his keys.", "he not FIND key (unable)"),
        ("He tried to open the jar.", "he OPEN jar (tried)"),
        ("He used the saw to cut the plank.", "he USE saw | he CUT plank using:saw"),
        ("She washed the cup after drinking the tea.", "she DRINK tea | she WASH cup"),
        ("Before leaving, Ann fed the cat.", "ann FEED cat | ann LEAVE"),
        ("The cake that Ann baked was eaten.", "ann BAKE cake | EAT cake"),
        ("With the knife, he sliced the bread.", "he SLICE bread with:knife"),
        ("The trash can is full.", "trash can BE full"),
        ("He found the door locked.", "he FIND | door BE locked"),
        ("The apple rolled off the counter.", "apple ROLL off:counter"),
        ("Tom went to sleep.", "tom GO TO SLEEP"),
        ('"I ate it," said Tom.', "i EAT it (intended) | i SAY tom"),
    ],
)
def test_reading(starter_kb, text, expected):
    assert " | ".join(map(brief, read_events(text, starter_kb.lexicon))) == expected


def test_a_mention_keeps_its_parts(starter_kb):
    (event,) = read_events(
        "Ann poured the rest of her cold coffee into a red mug of milk.", starter_kb.lexicon
    )
    coffee, mug = event.patients[0], event.roles["destination"][0]
    assert (coffee.noun, coffee.modifiers, coffee.quantity, coffee.owner.noun) == (
        "coffee",
        ("cold",),
        "rest",
        "she",
    )
    assert (mug.noun, mug.modifiers, mug.determiner, mug.of.noun) == ("mug", ("red",), "a", "milk")
    assert event.token.text == "poured"


SENTENCES = ["Dr. Lee bought 2.5 kg of rice at the market on the corner.", "She cooked it.", "Then she ate."]


@pytest.mark.parametrize(
    "text",
    [
        " ".join(SENTENCES),
        "\ufeff" + "\r\n".join(SENTENCES) + "\r\n\r\n",
        "\n".join(f"{n}. {s}" for n, s in enumerate(SENTENCES, 1)),
        "\n".join(f"({n}) {s}" for n, s in enumerate(SENTENCES, 1)),
        "\n".join(f"{n} {s}" for n, s in enumerate(SENTENCES, 1)),
        " ".join(f"{n}. {s}" for n, s in enumerate(SENTENCES, 1)),
        "# Dinner\n\n" + "\n".join(f"- {s}" for s in SENTENCES),
        "Dinner for One\n" + "\n".join(SENTENCES),
        "A quiet dinner\n\n" + " ".join(SENTENCES) + "\n\nThe End",
        "---\ntitle: Dinner\n---\n**Dinner**\n===\n" + "\n".join(f"- [ ] *{s}*" for s in SENTENCES),
        "\n".join(f"{n}) {s}" for n, s in zip("abc", SENTENCES, strict=True)),
        "\n".join(f"Sentence {n}: {s}" for n, s in enumerate(SENTENCES, 1)),
        "id,text\n" + "\n".join(f"{n},{s}" for n, s in enumerate(SENTENCES, 1)),
        ",\n".join(f"\u201c{s}\u201d" for s in SENTENCES),
        "Dr. Lee bought 2.5 kg of rice at the mar-\nket on the corner. She cooked it. Then she ate.",
        "Story:\n" + "\n".join(f"\u2022 {s}" for s in SENTENCES),
        "Dr. Lee bought 2.5 kg of rice\nat the market on the\ncorner. She cooked it. Then\nshe ate.",
    ],
)
def test_layouts_read_alike(text):
    assert split_sentences(text) == SENTENCES


def test_lines_without_full_stops_are_sentences():
    assert split_sentences("open the box\ntake the ball\nclose it") == [
        "open the box",
        "take the ball",
        "close it",
    ]


@pytest.mark.parametrize(
    "text", ["Tom ate\nHe left.", "Tom ate\n\nHe left\n\nAnn came.", "TOM ATE\nHE LEFT."]
)
def test_a_sentence_without_its_full_stop_is_no_title(text):
    assert split_sentences(text) == list(filter(None, text.splitlines()))


@given(st.text())
def test_splitting_invents_no_letters(text):
    letters = iter(text)
    assert all(
        letter in letters for sentence in split_sentences(text) for letter in sentence if letter.isalpha()
    )
