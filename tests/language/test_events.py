import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.language.events import parse_sentences, read_events, read_sentences, split_sentences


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
        ('"I ate it," said Tom.', "i EAT it (intended) | tom SAY"),
        # Commands and fragments
        ("Place grated cheese into a bowl", "PLACE cheese into:bowl"),
        ("Place the pot and ladle in the tub", "PLACE pot+ladle in:tub"),
        ("Put the mug and whisk on the counter.", "PUT mug+whisk on:counter"),
        ("Add the spaghetti and cook for ten minutes", "ADD spaghetti | COOK"),
        ("Add the onions and stir well.", "ADD onion | STIR"),
        ("Walk to cupboard", "WALK to:cupboard"),
        ("open drawer, take spoon, close drawer", "OPEN drawer | TAKE spoon | CLOSE drawer"),
        ("Open the oven take the tray out", "OPEN oven | TAKE OUT tray"),
        ("After a few seconds open the door.", "OPEN door"),
        ("When the water boils, add the rice.", "water BOIL | ADD rice"),
        ("Close the lid, wait a minute, open the lid.", "CLOSE lid | WAIT | OPEN lid"),
        ("Open the fridge and put the milk inside.", "OPEN fridge | PUT milk in:fridge"),
        ("continue scrubbing tray", "SCRUB tray"),
        ("water plants", "WATER plant"),
        ("Putting spoon close to watch", "PUT spoon close to:watch"),
        ("Picking glue stick up", "PICK UP glue stick"),
        ("To put an apple in a bowl", "PUT apple in:bowl"),
        ("Touching (without moving) the top of the cup", "TOUCH cup"),
        ("The dog daxed the chair.", "dog DAX chair"),
        # Which thing is meant
        ("Pick up the pen that is on the shelf", "PICK UP pen"),
        ("Put the pen lying on the desk in the drawer.", "PUT pen in:drawer"),
        ("Put the bowl that has an egg in it on the table.", "PUT bowl on:table"),
        ("Put the cup that is empty in the sink.", "PUT cup in:sink"),
        ("The pen is put by the box.", "PUT pen by:box"),
        ("The pen was put away by the teacher.", "teacher PUT AWAY pen"),
    ],
)
def test_reading(starter_kb, text, expected):
    assert " | ".join(map(brief, read_events(text, starter_kb.lexicon))) == expected


def test_what_a_subject_wears_is_no_second_subject(starter_kb):
    (event,) = read_events("A girl in boots, a scarf and a hat opened the gate.", starter_kb.lexicon)
    (girl,) = event.agents
    assert [thing.noun for thing in girl.phrases[0].mentions] == ["boot", "scarf", "hat"]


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


@pytest.mark.parametrize(
    ("text", "preposition", "noun"),
    [
        ("Pick up the pen that is on the shelf", "on", "shelf"),
        ("She took the key which was lying under the mat.", "under", "mat"),
        ("Carry a pot with an apple in it to the stove.", "with in", "apple"),
        ("Wash all the cups except the mug.", "except", "mug"),
    ],
)
def test_a_description_stays_with_its_noun(starter_kb, text, preposition, noun):
    (event,) = read_events(text, starter_kb.lexicon)
    (phrase,) = event.patients[0].phrases
    assert (phrase.preposition, phrase.mentions[0].noun) == (preposition, noun)


@pytest.mark.parametrize(
    ("text", "destination"),
    [
        ("Put the key next to the lamp on the desk.", "desk"),
        ("Move the cup on the desk to the sink.", "sink"),
        ("Put the key on the desk next to the lamp.", "desk"),
        ("Put the key to the left of the lamp.", "lamp"),
        ("Put the pot in the middle of the table.", "table"),
    ],
)
def test_the_destination_is_the_most_exact_place(starter_kb, text, destination):
    (event,) = read_events(text, starter_kb.lexicon)
    assert event.roles["destination"][0].noun == destination


@pytest.mark.parametrize(
    "sentences",
    [
        ['Ann said, "I broke the vase. I ate the cake."', "She washed the cup."],
        ["\u201cI broke the vase! I ate the cake,\u201d Ann said.", "She washed the cup."],
        ["Ann said, 'I broke the vase. I didn't eat the cake.'", "She washed the cup."],
    ],
)
def test_nothing_in_a_quotation_happens(starter_kb, sentences):
    assert split_sentences(" ".join(sentences)) == sentences
    events = read_events(" ".join(sentences), starter_kb.lexicon)
    assert [event.verb for event in events if event.happens] == ["say", "wash"]


def test_a_quotation_may_be_given_sentence_by_sentence(starter_kb):
    sentences = ['Ann said, "I broke the vase.', 'I ate the cake."', 'She cut a 12" board.']
    events = [event for each in read_sentences(sentences, starter_kb.lexicon) for event in each]
    assert [event.verb for event in events if event.happens] == ["say", "cut"]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Heat the oven to 350 degrees F.", "Melt the butter."],
        ["Heat it to 180 \u00b0C.", "Add the oil."],
        ["He took vitamin C.", "Then he slept."],
        ["Ann met J. Smith.", "They ate."],
    ],
)
def test_a_unit_is_no_initial(sentences):
    assert split_sentences(" ".join(sentences)) == sentences


_WORDS = """the a it and , . ( ) " to that is on in with put open can cup water left back 's not Ann said
    when lying between of by each half two minutes using"""


@given(st.lists(st.sampled_from(_WORDS.split()), max_size=14).map(" ".join) | st.text(max_size=40))
def test_any_words_are_read_or_listed_as_unread(starter_kb, text):
    (reading,) = parse_sentences([text], starter_kb.lexicon)
    assert set(reading.unread) <= {word.text for word in reading.words}
    assert all(phrase.mentions for event in reading.events for phrase in event.phrases)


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
