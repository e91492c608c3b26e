import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.core.errors import InputError, ModelError
from ensue.core.records import Claim
from ensue.perception.drawing import save_clip
from ensue.perception.sightings import Sighting, to_sightings
from ensue.reasoning.evaluation.grounding import evaluate_grounding
from ensue.reasoning.grounding import GroundedClip, ground, learn_grounding

EXAMPLE = Path(__file__).parents[2] / "examples" / "tracks.csv"
START, END = (100, 500, 60, 60), (400, 300, 60, 60)
RISES = {0: (200, 400, 60, 60), 0.3: (200, 400, 60, 60), 1: (200, 100, 60, 60)}
FALLS = {0: (500, 100, 60, 60), 0.3: (500, 100, 60, 60), 1: (500, 400, 60, 60)}


def bound(kb, sentence, clip, **options):
    return {role: each.track for role, each in ground(kb, sentence, clip, **options).roles.items()}


@pytest.mark.parametrize(
    "sentence",
    [
        "she took the knife from the drawer",
        "The knife was taken out of the drawer by the man.",
        "Taking something out of something",
        "She purloined the knife from the drawer.",
    ],
)
def test_roles_are_bound_without_labels(starter_kb, sentence):
    assert bound(starter_kb, sentence, EXAMPLE) == {"agent": "2", "patient": "4", "source": "3"}


@pytest.mark.parametrize(
    ("words", "landmark"),
    [
        ("behind", "front"),
        ("in front of", "back"),
        ("to the left of", "right"),
        ("to the right of", "left"),
        ("onto", "tray"),
    ],
)
def test_the_preposition_picks_the_landmark(starter_kb, scene, handled, words, landmark):
    around = {
        "front": (400, 365, 70, 70),
        "back": (400, 240, 70, 70),
        "right": (480, 300, 70, 70),
        "left": (320, 300, 70, 70),
        "tray": (400, 320, 130, 70),
    }
    roles = bound(starter_kb, f"he put it {words} the box", scene(handled(START, END) | around))
    assert roles == {"agent": "hand", "patient": "thing", "destination": landmark}


@pytest.mark.parametrize(
    "sentence",
    [
        "Putting [cup] at the back of [box]",
        "A video of a person moving the cup so that it is behind the box",
        "He uses his hand to move the cup behind the box",
        "She bends down to put the cup behind the box",
        "Putting box behind camera",
        "THE CUP IS PLACED IN BACK OF THE BOX",
    ],
)
def test_other_wordings_of_a_placing(starter_kb, scene, handled, sentence):
    clip = scene(handled(START, END) | {"front": (400, 365, 70, 70), "right": (480, 300, 70, 70)})
    assert bound(starter_kb, sentence, clip) == {"agent": "hand", "patient": "thing", "destination": "front"}


def test_by_a_thing_is_a_place_and_it_is_what_was_named(starter_kb, scene, handled):
    paths = handled(START, END)
    clip = scene({"h:hand": paths["hand"], "c:cup": paths["thing"], "b:box": (480, 300, 70, 70)})
    assert bound(starter_kb, "The cup is put by the box", clip) == {
        "agent": "h",
        "patient": "c",
        "destination": "b",
    }
    assert bound(starter_kb, "She reaches for the cup and lifts it", clip, method="labels")["patient"] == "c"


@pytest.mark.parametrize(
    "sentence", ["she touched the cup", "Pretending to pick the cup up", "he tried to lift it"]
)
def test_what_is_only_touched_is_the_patient(starter_kb, scene, handled, sentence):
    result = ground(starter_kb, sentence, scene(handled(END, END) | {"other": START}))
    assert {role: each.track for role, each in result.roles.items()} == {"agent": "hand", "patient": "thing"}
    assert result.confirmed is None


def test_the_agent_holds_the_tool_that_touches_the_patient(starter_kb, scene, handled):
    paths = handled((400, 130, 30, 90), (400, 235, 30, 90))
    clip = scene(paths | {"struck": END, "other": START})
    roles = bound(starter_kb, "he hit the box with a stick", clip)
    assert roles == {"agent": "hand", "patient": "struck", "instrument": "thing"}


@pytest.mark.parametrize(
    ("sentence", "confirmed"),
    [("she pushed it to the right", True), ("she pushed it to the left", False), ("she cut it", False)],
)
def test_it_says_when_the_clip_does_not_show_the_effect(starter_kb, scene, handled, sentence, confirmed):
    assert ground(starter_kb, sentence, scene(handled(START, END))).confirmed is confirmed


def test_a_landmark_may_be_covered_and_a_patient_hidden(starter_kb, scene, handled):
    paths, other = handled(START, END), {"other": (400, 470, 60, 60)}
    small = (400, 290, 40, 40)
    covered = scene(paths | other | {"small": {0: small, 0.68: small}})
    assert bound(starter_kb, "she put the mug in front of the cup", covered)["destination"] == "small"
    hidden = scene(paths | {"thing": {0: START, 0.3: START, 0.7: END}, "mug": (400, 330, 90, 110)})
    roles = bound(starter_kb, "she put the coin behind the mug", hidden)
    assert roles == {"agent": "hand", "patient": "thing", "destination": "mug"}


@pytest.mark.parametrize(
    ("sentence", "track"),
    [
        ("the balloon rose", "up"),
        ("the ball fell", "down"),
        ("she lifted the cup", "up"),
        ("she lowered the cup", "down"),
        ("Pushing the cup from left to right", "right"),
        ("she moved it to the left", "left"),
        ("the coin vanished", "gone"),
    ],
)
def test_the_verb_picks_among_things_that_all_change(starter_kb, scene, sentence, track):
    paths = {
        "up": RISES,
        "down": FALLS,
        "right": {0: (100, 550, 60, 60), 1: (350, 550, 60, 60)},
        "left": {0: (740, 550, 60, 60), 1: (500, 550, 60, 60)},
        "gone": {0: (700, 200, 60, 60), 0.5: (700, 200, 60, 60)},
    }
    assert bound(starter_kb, sentence, scene(paths)) == {"patient": track}


def test_the_facts_in_the_store_decide(kb, scene):
    clip = scene({"up": RISES, "down": FALLS})
    for value in ("up", "down"):
        kb.load(
            "mine", [Claim("zorp", "", "causes", "patient", "height", value, general=True, confidence=0.95)]
        )
        assert bound(kb, "she zorped the cup", clip) == {"patient": value}


def test_overrules_and_exclusions_reach_grounding(kb, scene):
    clip = scene({"up": RISES, "down": FALLS})
    assert bound(kb, "she lifted the cup", clip)["patient"] == "up"
    kb.overrule("lift", "patient height up")
    kb.overrule("lift", "patient height down", 0.95)
    assert bound(kb, "she lifted the cup", clip)["patient"] == "down"
    kb.exclude("starter")
    assert ground(kb, "she lowered the cup", clip).basis != "stated"


def test_a_chaser_is_told_from_the_chased(starter_kb, scene):
    ahead, behind = ({0: (x, 300, 60, 60), 1: (x + 400, 300, 60, 60)} for x in (300, 100))
    clip = scene({"ahead": ahead, "behind": behind})
    assert bound(starter_kb, "the dog chased the cat", clip) == {"agent": "behind", "patient": "ahead"}
    assert bound(starter_kb, "the cat was followed by the dog", clip) == {
        "agent": "behind",
        "patient": "ahead",
    }


@pytest.mark.parametrize(("verb", "agent"), [("pushed", "behind"), ("pulled", "ahead")])
def test_what_pushes_is_behind_and_what_pulls_is_ahead(starter_kb, scene, verb, agent):
    ahead, behind = ({0: (x, 300, 60, 60), 1: (x + 400, 300, 60, 60)} for x in (160, 100))
    assert (
        bound(starter_kb, f"he {verb} the box", scene({"ahead": ahead, "behind": behind}))["agent"] == agent
    )


def test_roles_that_no_track_fits_stay_unbound(starter_kb, scene, handled):
    far = {"far": (700, 520, 90, 90)}
    result = ground(starter_kb, "she put the cup in the box", scene(handled(START, END) | far))
    assert (set(result.roles), result.unbound) == ({"agent", "patient"}, ["destination"])
    assert bound(starter_kb, "she lifted the cup", scene(far | {"still": START})) == {}
    assert bound(starter_kb, "she did not lift the cup", scene({"up": RISES})) == {}
    assert bound(starter_kb, "the balloon rose", scene({"down": FALLS})) == {}
    assert bound(starter_kb, "she lifted the cup", scene({"up:bicycle": RISES})) == {}
    assert bound(starter_kb, "she lifted the cup", scene({"hand": handled(START, END)["hand"]})).keys() <= {
        "agent"
    }
    assert ground(starter_kb, "qwerty", EXAMPLE).basis == "unknown"


@pytest.mark.parametrize(
    ("noun", "label"), [("mug", "cup"), ("cup", "Coffee_Mugs"), ("apple", "fruit"), ("sofa", "couch")]
)
def test_labels_match_by_meaning(starter_kb, scene, noun, label):
    clip = scene({"a:bottle": START, f"b:{label}": END, "c:hand": (600, 100, 60, 60)})
    assert bound(starter_kb, f"she took the {noun}", clip, method="labels") == {"agent": "c", "patient": "b"}


def test_motion_and_words_choose_among_like_labels(starter_kb, scene):
    assert bound(starter_kb, "she lifted the mug", scene({"a:cup": END, "b:cup": RISES})) == {"patient": "b"}
    big = {time: (x + 300, y, 120, 120) for time, (x, y, *_) in RISES.items()}
    clip = scene({"small:cup": RISES, "big:cup": big})
    clip = replace(clip, tracks=(replace(clip.tracks[0], color="red"), replace(clip.tracks[1], color="blue")))
    for words, track in (("red", "small"), ("blue", "big"), ("large", "big"), ("little", "small")):
        assert bound(starter_kb, f"the {words} cup rose", clip) == {"patient": track}


def test_evidence_names_the_change_and_its_frames(starter_kb, scene):
    result = ground(starter_kb, "she lifted the cup", scene({"3": RISES}))
    assert result.roles["patient"].evidence.startswith("track 3 rose during frames 1")
    assert ("height", "up") in {(change.attribute, change.value) for change in result.changes}


@given(order=st.permutations(range(4)), frames=st.integers(20, 400), scale=st.sampled_from([0.002, 1, 5]))
def test_order_frame_rate_and_size_do_not_matter(starter_kb, scene, handled, order, frames, scale):
    clip = scene(handled(START, END) | {"box": (485, 300, 80, 70), "other": (650, 500, 80, 80)}, frames)
    tracks = tuple(replace(clip.tracks[at], boxes=clip.tracks[at].boxes * scale) for at in order)
    roles = bound(starter_kb, "she put the cup next to the box", replace(clip, tracks=tracks, size=None))
    assert roles == {"agent": "hand", "patient": "thing", "destination": "box"}


@given(
    st.lists(
        st.tuples(st.integers(0, 5), st.sampled_from(["", "1", "2"]), *[st.floats(0, 1e6)] * 4),
        min_size=1,
        unique_by=lambda row: row[:2],
    )
)
def test_any_boxes_give_a_result_that_is_valid_json(starter_kb, rows):
    result = ground(starter_kb, "she moved it from the box to the bag", [Sighting(*row) for row in rows])
    json.dumps(
        result, default=lambda each: {f: getattr(each, f) for f in each.__dataclass_fields__}, allow_nan=False
    )
    assert len({each.track for each in result.roles.values()}) == len(result.roles)


@pytest.mark.parametrize(("verb", "rise"), [("rose", 1), ("fell", -1)])
def test_the_sentence_guides_tracking_through_a_crossing(starter_kb, verb, rise):
    """Two boxes meet and part. By coherence alone, they may as well have bounced."""
    rows = [Sighting(n, "", 300, 300 + way * 12 * (n - 10), 60, 60) for n in range(21) for way in (1, -1)]
    result = ground(starter_kb, f"the ball {verb}", rows)
    heights = [row.y for row in result.linked if row.id == result.roles["patient"].track]
    assert rise * (heights[0] - heights[-1]) == 240


def test_the_sentence_rescues_detections_too_weak_to_track_alone(starter_kb, scene):
    clip = scene({"a:cup": RISES, "b:ball": {t: (x + 300, *rest) for t, (x, *rest) in RISES.items()}})
    rows = [replace(row, id="", score=0.25) for row in to_sightings(clip)]
    for noun, x in (("mug", 200), ("ball", 500)):
        result = ground(starter_kb, f"she lifted the {noun}", rows)
        assert {row.x for row in result.linked} == {x}
        assert len(result.linked) == 41


def test_learning_teaches_a_verb_that_knowledge_gets_wrong(kb, scene):
    def example(shift):
        clip = scene({"up": RISES, "down": FALLS})
        tracks = tuple(replace(track, boxes=np.add(track.boxes, (shift, 0, 0, 0))) for track in clip)
        return GroundedClip("she hoisted the flag", replace(clip, tracks=tracks), {"patient": "down"})

    with pytest.raises(ModelError, match="ensue learn grounding"):
        ground(kb, "she hoisted the flag", EXAMPLE, method="learning")
    report = learn_grounding(kb, [example(shift) for shift in range(0, 160, 20)])
    assert (report.accuracy_before, report.accuracy_after) == (0, 1)
    assert evaluate_grounding(kb, [example(-50)]).accuracy == 1
    assert evaluate_grounding(kb, [example(-50)], "knowledge").accuracy == 0


def test_a_bad_table_names_its_line_and_leaves_the_store_alone(kb, tmp_path):
    table = tmp_path / "grounded.csv"
    table.write_text(f"file,sentence,patient\n{EXAMPLE},she took it,4\n{EXAMPLE},she took it,9\n")
    revision = kb.store.revision
    with pytest.raises(InputError, match="line 3: the clip has no track '9'"):
        learn_grounding(kb, table)
    assert kb.store.revision == revision


def test_the_commands(ensue, tmp_path, scene, handled):
    save_clip(scene(handled(START, END)), tmp_path / "clip.csv")
    (tmp_path / "grounded.csv").write_text(
        "file,sentence,agent,patient\nclip.csv,she moved the cup,hand,thing\n"
    )
    assert "Learned from 1 clips" in ensue("learn", "grounding", tmp_path / "grounded.csv").stdout
    lines = [
        {"sentence": "she took the knife", "tracks": str(file)} for file in (EXAMPLE, tmp_path / "gone.csv")
    ]
    output = ensue("ground", "--batch", "-", input="\n".join(map(json.dumps, lines))).stdout
    good, bad = map(json.loads, output.splitlines())
    assert (good["roles"]["patient"]["track"], good["method"]) == ("4", "learning")
    assert "gone.csv" in bad["error"]
    ensue("ground", "she took the knife", EXAMPLE, "-o", tmp_path / "roles.svg")
    assert "patient: track 4" in (tmp_path / "roles.svg").read_text()
