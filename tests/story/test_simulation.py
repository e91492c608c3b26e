import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.core.records import Claim
from ensue.reasoning.story import check_stories, check_story
from ensue.reasoning.story.simulation import MAX_SHOWN_ENTITIES, simulate

IMPOSSIBLE = [
    # effects and preconditions
    ("Mia ate the bagel. She spread jam on the bagel.", (1, 2, "bagel", "presence")),
    ("Mia roasted the carrot. She chewed the cold carrot.", (1, 2, "carrot", "temperature")),
    ("Mia melted the cheese. She cut the cheese into cubes.", (1, 2, "cheese", "solidity")),
    ("Mia broke the radio. She sat down. She turned it on.", (1, 3, "radio", "function")),
    ("Mia turned off the fan. She switched the fan off.", (1, 2, "fan", "running")),
    ("Mia fell asleep. She painted the fence.", (1, 2, "Mia", "consciousness")),
    ("Mia emptied the bottle. She drank from it.", (1, 2, "bottle", "containment")),
    ("mia cracked egg. mia made hardboiled egg.", (1, 2, "egg", "integrity")),
    ("The mug was shattered by Mia. She fills the mug.", (1, 2, "mug", "integrity")),
    (
        "The box is closed. Walk to bedroom. Grab socks. Put socks in box. Close box.",
        (1, 4, "box", "openness"),
    ),
    ("The egg is in the fridge. Take the egg from the counter.", (1, 2, "egg", "location")),
    # tools
    ("Mia unplugged radio. Mia sat down and listened to radio.", (1, 2, "radio", "power")),
    ("Mia took the batteries out of the flashlight. She turned it on.", (1, 2, "flashlight", "power")),
    ("The power went out. Mia switched on the lamp.", (1, 2, "lamp", "power")),
    ("Mia threw away the stapler. She stapled the pages.", (1, 2, "stapler", "presence")),
    ("Mia blew out the candle. She read by the light of the candle.", (1, 2, "candle", "burning")),
    ("The tire of the bike burst. Mia rode the bike.", (1, 2, "bike", "function")),
    # intuitive physics
    (
        "Mia put a saw in a box. She locked the box in the closet. She used the saw to cut a plank.",
        (2, 3, "closet", "openness"),
    ),
    ("The egg is in the closed fridge. Eat the egg.", (1, 2, "fridge", "openness")),
    ("Mia put the ring in a bag. She mailed the bag. She put on the ring.", (2, 3, "bag", "presence")),
    ("Mia put the pen in the drawer. She took the pen out of her purse.", (1, 2, "pen", "location")),
    ("Mia put her hat on the table. She drove to the beach. She put on her hat.", (1, 3, "hat", "location")),
    ("Mia left her phone at home. She called Tom on her phone.", (1, 2, "phone", "location")),
    ("Mia gave the guitar to Tom. She played the guitar.", (1, 2, "guitar", "possession")),
    ("Mia chained the bike to the fence. She rode the bike.", (1, 2, "bike", "mobility")),
    ("Mia put the piano in her pocket.", (1, 1, "piano", "nature")),
    # language
    ("Mia drank some of the milk. She drank the rest. She poured the milk.", (2, 3, "milk", "presence")),
    ("Mia had two eggs. She ate one. She ate one. She fried an egg.", (3, 4, "egg", "presence")),
    ("Mia smashed the red cup. She took a blue cup. She filled the red cup.", (1, 3, "red cup", "integrity")),
    ("Mia washed and ate the pear. She sliced it.", (1, 2, "pear", "presence")),
    ("Mia had no flour. She sifted the flour.", (1, 2, "flour", "presence")),
]
POSSIBLE = [
    "Mia unplugged the radio. She plugged it back in. She turned it on.",
    "Mia emptied the bottle. She refilled it. She drank from it.",
    "Mia fell asleep. Tom woke her. She painted the fence.",
    "Mia fell asleep. The next morning she painted the fence.",
    "Mia broke the radio. Tom fixed it. She turned it on.",
    "Mia thawed the soup. She ate the cold soup.",
    "Mia ate an apple. She ate another apple.",
    "Mia ate some of the cake. She put the rest in the fridge.",
    "Mia cut a slice of the cake. She ate the slice. She gave the cake to Tom.",
    "Mia smashed the red cup. She filled the blue cup.",
    "Mia ate her sandwich. Tom ate his sandwich.",
    "Mia did not eat the bagel. She toasted the bagel.",
    "Mia wanted to burn the letter. She planned to shred it. She read the letter.",
    "Mia put the key in her bag. She walked to the park. She took the key out of the bag.",
    "Mia put the soup in the microwave and closed the door. She heated the soup.",
    "Mia locked the chest. She tried to open it. She unlocked it. She opened it.",
    "Mia lost her keys. She found them. She unlocked the door with the keys.",
    "Mia lent her pen to Tom. He gave it back. She wrote with the pen.",
    "Mia dropped the vase and it shattered. She swept up the pieces.",
    "Mia ate the cake. The cake was delicious. She thought about the cake.",
]


@pytest.mark.parametrize(("text", "expected"), IMPOSSIBLE)
def test_an_impossible_story_is_explained(told, text, expected):
    found = [(c.because, c.sentence, c.entity, c.attribute) for c in told(text).conflicts]
    same_fault = {"integrity": "function"}.get(expected[3])
    assert expected in found or (*expected[:3], same_fault) in found


@pytest.mark.parametrize("text", POSSIBLE)
def test_a_possible_story_has_no_conflict(told, text):
    assert told(text).conflicts == []


@pytest.mark.parametrize(
    ("first", "second", "kind"),
    [
        ("Mia fetched the screwdriver.", "Mia tightened a screw.", "tool after job"),
        ("Mia peeled the pear.", "Mia diced the pear.", "typical"),
        ("Mia knocked over a jar of jam.", "Mia cleaned up her mess.", "mess too early"),
        ("Mia took the pen out of the drawer.", "Mia wrote with the pen.", "fetched late"),
    ],
)
def test_a_wrong_order_is_odd_but_not_impossible(told, first, second, kind):
    right, wrong = told(f"{first} {second}"), told(f"{second} {first}")
    assert right.evidence < wrong.evidence
    assert wrong.conflicts == []
    assert (1, 2) in wrong.pairs
    assert kind in {each.kind for each in wrong.suspicions}


@pytest.mark.parametrize(
    ("text", "entity"),
    [
        ("I mailed the form. I sat down at my desk. I signed it.", "form"),
        ("The pond dried up. We came by in August. We swam in it.", "pond"),
        ("The fire went out. We left the tent. We boiled coffee over it.", "fire"),
        ("Ann broke her bike. She pedaled home.", "bike"),
        ("Ann blew out the candle. She sat up. She read by its light.", "candle"),
        ("Ann drew a map. She ran it through the shredder. She folded it.", "map"),
        ("Ann baked some buns. Her sons ate the lot. She iced the buns.", "bun"),
        ("The jar would not open. Ann fished out a pickle.", "jar"),
    ],
)
def test_a_conflict_over_a_thing_that_goes_unnamed(told, text, entity):
    assert entity in {conflict.entity for conflict in told(text).conflicts}


@pytest.mark.parametrize(
    "text",
    [
        "Gus dropped his rod. He ate an apple. He picked it up.",
        "Ann drank all the coffee. Tom brewed a fresh pot. He poured a cup of coffee.",
        "The lamp was off. Ann pressed the switch. She read by its light.",
        "Tom slept until dawn. He took the tent down.",
        "Ann lost her wallet. A stranger handed it in. She opened the wallet.",
        "Ann left her scarf in the cafe. She walked to the park. The waiter carried it after her.",
        "Tom fell asleep. His alarm rang. He mowed the lawn.",
        "The power went out. Tom grilled a steak on the barbecue.",
        "Tom ate most of the pizza. He reheated the pizza.",
        "The remote had no batteries. Tom found some and put them in. He used the remote.",
    ],
)
def test_a_state_undone_in_passing_no_longer_binds(told, text):
    assert told(text).conflicts == []


@pytest.mark.parametrize(
    ("text", "entity", "attribute", "value"),
    [
        ("On the counter there is a mug.", "mug", "location", "on counter"),
        ("The jar is closed and there are cookies in it.", "cookie", "location", "in jar"),
        ("There is milk in the fridge, and a glass on the shelf.", "glass", "location", "on shelf"),
        ("There are two mugs on the table, a red one and a green one.", "green mug", "location", "on table"),
        ("The pot with the pasta is on the stove.", "pasta", "location", "in pot"),
        ("Two glasses are on the tray.", "glass", "location", "on tray"),
        ("A robot stands in the kitchen.", "robot", "location", "in kitchen"),
        ("Neither the fridge nor the cupboard is open.", "fridge", "openness", "closed"),
        ("The drawer won't open because it is locked.", "drawer", "openness", "locked"),
        ("The cellar door is locked and the front door is open.", "cellar door", "openness", "locked"),
        ("Someone left the tap running and the lights on.", "tap", "running", "on"),
        ("The printer has no paper. The paper is in the cabinet.", "paper", "location", "in cabinet"),
        ("Ann hung her hat on the hook. She took the hat off the hook.", "hat", "location", "out of hook"),
        ("The water turned to ice.", "water", "solidity", "solid"),
    ],
)
def test_a_described_scene(told, text, entity, attribute, value):
    simulation = told(text)
    assert (simulation.states[-1][entity][attribute], simulation.conflicts) == (value, [])


def test_the_result_names_both_sentences_and_the_states(starter_kb):
    result = check_story(
        starter_kb, ["Mia took the projector.", "She broke it.", "She sang.", "She turned it on."]
    )
    (conflict,) = result.conflicts
    assert conflict.text == "Sentence 4 needs the projector to be working, but sentence 2 broke it."
    assert (conflict.needs, conflict.found, result.possible) == ("working", "failed", False)
    assert (result.suspect.because, result.suspect.sentence) == (2, 4)
    assert result.states[0]["projector"] == {"possession": "held by Mia"}
    assert result.states[2]["projector"]["function"] == "failed"
    assert result.not_understood == [3]


@pytest.mark.parametrize(
    "text", ["Colorless ideas matter.", "Xq zzv blorp.", "Der Hund schl\u00e4ft gern.", "12345 x"]
)
def test_text_with_nothing_physical_is_not_called_possible(starter_kb, text):
    assert check_story(starter_kb, text).possible is None


def test_loading_a_verb_changes_the_verdict(kb):
    story = ["Tom zorched the toaster.", "Tom turned on the toaster."]
    assert check_story(kb, story).possible
    kb.load("mine", [Claim("zorch", "", "causes", "patient", "function", "failed", general=True)])
    assert [conflict.because for conflict in check_story(kb, story).conflicts] == [1]
    kb.forget("mine")
    assert check_story(kb, story).possible


def test_a_conflict_is_found_across_a_long_text_whose_states_stay_bounded(starter_kb):
    filler = [f"Tom put a {thing} on the table." for thing in ("cup", "book", "pen", "coin")] * 250
    result = check_story(starter_kb, ["Tom broke the radio.", *filler, "Tom turned on the radio."])
    assert [(conflict.because, conflict.sentence) for conflict in result.conflicts] == [(1, 1002)]
    assert max(map(len, result.states)) == MAX_SHOWN_ENTITIES


SENTENCES = sorted(
    {s.strip() + "." for text in (*POSSIBLE, *(t for t, _ in IMPOSSIBLE)) for s in text.split(".") if s}
)
WORDS = sorted(
    {word for sentence in SENTENCES for word in sentence.split()}
    | set("of , 's its them which to had".split())
)
STORIES = st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=10)


@given(STORIES, STORIES)
def test_later_sentences_and_other_stories_change_no_earlier_result(starter_kb, start, rest):
    alone, _, longer = simulate(starter_kb, [start, rest, start + rest])
    assert longer.states[: len(start)] == alone.states
    assert [conflict for conflict in longer.conflicts if conflict.sentence <= len(start)] == alone.conflicts


@given(st.lists(st.one_of(st.lists(st.sampled_from(WORDS), min_size=1).map(" ".join), st.text()), max_size=8))
def test_any_text_gets_a_consistent_answer(starter_kb, sentences):
    (result,) = check_stories(starter_kb, [[*sentences, "Mia sang."]])
    assert 0 <= result.anomaly <= 1
    assert len(result.states) == len(sentences) + 1
    assert all(1 <= each.because <= each.sentence for each in result.conflicts + result.suspicions)
    assert not (result.possible and result.conflicts)


def test_several_things_are_spoken_of_in_the_plural(starter_kb):
    [conflict] = check_story(starter_kb, "Mei ate all the cherries. She froze the cherries.").conflicts
    assert conflict.entity == "cherry" and "needs the cherries" in conflict.text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pick up the pen that is on the shelf.", {"pen": ("possession", "held by you")}),
        ("Take the mug which is in the sink.", {"mug": ("possession", "held by you")}),
        ("Place the pot and ladle in the tub.", dict.fromkeys(("pot", "ladle"), ("location", "in tub"))),
        ('Mia said, "I broke the vase. Then I ate the cake. It was good."', {"cake": ("presence", None)}),
        ("Walk to cupboard.", {"you": ("location", None)}),
        ("Walk to kitchen. Walk to fridge.", {"you": ("location", "in kitchen")}),
        ("Mia walked to the lake.", {"Mia": ("wetness", None)}),
        ("Mia climbed into the cupboard.", {"Mia": ("location", "in cupboard")}),
        ("An egg is in the pot. Take the egg from the pot.", {"pot": ("containment", None)}),
        ("There is a pot on the stove with an egg in it.", {"egg": ("location", "in pot")}),
    ],
)
def test_commands_and_quotations_leave_the_right_states(told, text, expected):
    states = told(text).states[-1]
    assert {name: (key, states.get(name, {}).get(key)) for name, (key, _) in expected.items()} == expected


def test_a_note_agrees_with_its_subject(told):
    [conflict] = told("Mia put the keys in the safe. She locked the safe. She picked up the keys.").conflicts
    assert "(the keys are in it)" in conflict.text
