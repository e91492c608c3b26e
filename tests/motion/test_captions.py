from dataclasses import replace

import numpy as np
import pytest

from ensue.core.errors import InputError, LimitError
from ensue.kb import KnowledgeBase
from ensue.kb.graph.word_models import word_models
from ensue.perception.sightings import Sighting, from_sightings
from ensue.reasoning.motion import caption, imagine, learn_words, nli, paraphrase
from ensue.reasoning.motion.captions.caption_files import Captioned
from ensue.reasoning.motion.captions.observation import Observation
from ensue.reasoning.motion.composition.vocabulary import for_clips
from ensue.reasoning.motion.models import network

CLIPS = {
    "approached": {"person": [(80, 300), (380, 300)], "box": [(450, 335)]},
    "left": {"person": [(380, 300), (80, 300)], "box": [(450, 335)]},
    "passed": {"person": [(80, 300), (600, 300)], "box": [(350, 380)]},
    "picked up": {"person": [(200, 300)], "box": [(235, 340), (232, 270)]},
    "put down": {"person": [(200, 300)], "box": [(232, 270), (235, 340)]},
    "carried": {"person": [(100, 300), (400, 300)], "box": [(115, 295), (415, 295)]},
    "pushed": {"person": [(100, 300), (400, 300)], "box": [(136, 335), (436, 335)]},
    "pulled": {"person": [(100, 300), (400, 300)], "box": [(60, 335), (360, 335)]},
    "threw": {"person": [(100, 300)], "box": [(120, 280), (250, 200), (400, 290)]},
}


def best(kb, tracks, among=None, **options):
    return caption(kb, tracks, among, **options).captions[0].text


@pytest.mark.parametrize("verb", CLIPS)
def test_the_true_caption_ranks_first_at_any_scale_and_pace(starter_kb, tracks, verb):
    among = [f"The person {each} the box." for each in CLIPS] + [f"The box {verb} the person."]
    rows = tracks(**CLIPS[verb])
    tiny = [
        replace(r, frame=r.frame**1.2, x=r.x / 640, y=r.y / 640, width=r.width / 640, height=r.height / 640)
        for r in rows
    ]
    assert (
        best(starter_kb, rows, among) == best(starter_kb, tiny[::3], among) == f"The person {verb} the box."
    )


def test_beam_search_finds_the_whole_sentence(starter_kb, tracks):
    rows = tracks(**CLIPS["carried"], chair=[(520, 320)])
    assert best(starter_kb, rows) == "The person carried the box toward the chair."


def test_all_candidates_come_back_as_given(starter_kb, tracks):
    among = ["the person GLORPED the box", "pull", "approach", "The dog chased the cat toward the tree."]
    found = caption(starter_kb, tracks(**CLIPS["approached"]), among).captions
    assert [each.text for each in found] == [among[2], among[1], among[3], among[0]]
    assert found[0].score > 0 > found[1].score
    assert found[-1].unknown_words == ["glorped"]


def test_size_and_colour_pick_out_tracks(starter_kb):
    rows = [Sighting(f, 1, 50 + 25 * f, 100, 60, 60, "square", color="red") for f in range(12)]
    rows += [Sighting(f, 2, 420, 100, 30, 30, "square", color="blue") for f in range(12)]
    for mover, other in (("big", "little"), ("red", "blue")):
        among = [f"The {a} square approached the {b} square." for a, b in ((other, mover), (mover, other))]
        assert best(starter_kb, rows, among) == among[1]


def test_order_and_negation_are_ranked(starter_kb, tracks):
    rows = tracks(person=[(20, 300), (200, 300), (200, 300)], box=[(235, 340), (235, 340), (232, 260)])
    among = [
        "The person lifted the box, then approached it.",
        "The person approached the box, then lifted it.",
    ]
    assert best(starter_kb, rows, among) == among[1]
    assert (
        best(starter_kb, rows, ["The box did not rise.", "The box did not fall."]) == "The box did not fall."
    )


def test_an_incomplete_clip_is_captioned_as_completed(starter_kb, tracks):
    rows = [row for row in tracks(**CLIPS["approached"]) if row.frame < 4]
    among = ["The person left the box.", "The person lifted the box.", "The person approached the box."]
    assert best(starter_kb, rows, among, after=26) == among[2]
    assert "person" in best(starter_kb, rows, after=26)


def test_paraphrases_follow_from_the_sentence(starter_kb):
    found = [
        each.text for each in paraphrase(starter_kb, "The man transported the bag toward the chair.").captions
    ]
    assert found[0] == "The man carried the bag toward the chair."
    assert not any("left" in text or "pushed" in text for text in found)


def test_too_many_tracks_are_refused(starter_kb):
    with pytest.raises(LimitError, match="200 tracks"):
        caption(starter_kb, [Sighting(0, id, id, 0, 1, 1) for id in range(201)])


def wiggle(tracks, seed, kind):
    """The dog circles the chair, or darts at it and back."""
    random, time = np.random.default_rng(seed), np.linspace(0, 1, 40)
    angle = random.uniform(0, 7) + time * random.uniform(5, 9) * (kind == "circles")
    radius = random.uniform(110, 150) + 50 * np.sin(time * random.uniform(15, 25)) * (kind == "darts")
    points = list(zip(300 + radius * np.cos(angle), 300 + radius * np.sin(angle), strict=True))
    return from_sightings(tracks(40, seed, chair=[(300, 300)], dog=points))


SAID = {"circles": "The dog blicked around at the chair.", "darts": "The dog daxed the chair."}


def test_new_words_are_learned_from_whole_captions(kb, tracks):
    with pytest.raises(InputError):
        imagine(kb, SAID["darts"])
    learned = learn_words(
        kb, [Captioned(wiggle(tracks, seed, kind), said) for kind, said in SAID.items() for seed in range(6)]
    )
    assert learned.words == {"blick around at": 6, "dax": 6} and learned.new == list(learned.words)
    reopened = KnowledgeBase(kb.store.path)
    among = [*SAID.values(), "The chair daxed the dog.", "The dog approached the chair."]
    for kind, said in SAID.items():
        for seed in range(10, 14):
            assert best(reopened, wiggle(tracks, seed, kind), among) == said
    assert best(reopened, wiggle(tracks, 20, "darts")) == SAID["darts"]
    assert len(imagine(reopened, "The cat is daxing the box.").clips[0].tracks) == 24
    assert nli(reopened, SAID["circles"], "The dog moved.").label == "entailment"
    assert "dax" in {model.word for model in word_models(reopened.store)}


def test_unlabelled_tracks_and_bare_verbs_are_enough(kb, tracks):
    def bare(seed, kind):
        clip = wiggle(tracks, seed, kind)
        return replace(clip, tracks=tuple(replace(track, label="") for track in clip))

    words = {"circles": "blick", "darts": "dax at"}
    learn_words(kb, [Captioned(bare(seed, kind), word) for kind, word in words.items() for seed in range(5)])
    assert [best(kb, bare(30, kind), list(words.values())) for kind in words] == list(words.values())


def test_a_relearned_verb_keeps_its_definition_for_inference(kb, tracks):
    learn_words(
        kb, [Captioned(wiggle(tracks, seed, "circles"), "The dog left the chair.") for seed in range(4)]
    )
    assert nli(kb, "The dog left the chair.", "The dog moved away from the chair.").label == "entailment"


def test_hands_are_observed_where_the_tracks_have_them(kb):
    def clip(seed, height):
        random = np.random.default_rng(seed)
        rows = [Sighting(f, "p", 100 + random.normal(), 200, 40, 100, "person") for f in range(12)]
        return from_sightings(
            rows + [Sighting(f, "h", 115 + random.normal(), 200 - height, 10, 10, "hand") for f in range(12)]
        )

    said = {80: "The person saluted.", 10: "The person fidgeted."}
    learn_words(
        kb, [Captioned(clip(seed, height), text) for height, text in said.items() for seed in range(4)]
    )
    assert "hand" in kb.derived(for_clips).models["learned salute/1"].terms
    assert [best(kb, clip(9, height), list(said.values())) for height in said] == list(said.values())


def test_a_failed_lesson_changes_nothing(kb, tracks):
    revision, clip = kb.store.revision, wiggle(tracks, 0, "darts")
    with pytest.raises(InputError, match=r"line 3.*names 3 things"):
        learn_words(
            kb,
            [
                Captioned(clip, SAID["darts"], 2),
                Captioned(clip, "The dog daxed the chair toward the cat.", 3),
            ],
        )
    assert kb.store.revision == revision


def test_a_large_lesson_also_trains_a_network_that_survives_the_store(kb, tracks, monkeypatch):
    monkeypatch.setattr(network, "LEAST_CLIPS", 60)
    monkeypatch.setattr(network, "_UPDATES", 40)
    learn_words(
        kb, [Captioned(wiggle(tracks, seed, kind), said) for kind, said in SAID.items() for seed in range(30)]
    )
    reopened = KnowledgeBase(kb.store.path)
    model = reopened.derived(for_clips).models["learned dax/2"]
    for kind, said in SAID.items():
        clip = wiggle(tracks, 99, kind)
        assert best(reopened, clip, list(SAID.values())) == said
    darting, circling = (
        network.pooled(
            model.layers, Observation(wiggle(tracks, 99, kind)).participants([(1, 0)], frames=128).paths
        )[0]
        for kind in ("darts", "circles")
    )
    assert (darting - circling) @ model.contrast[-1 - len(darting) : -1] > 0


def test_a_caption_may_tell_what_will_happen(kb, tracks):
    said = "The dog will dax the chair."
    learned = learn_words(kb, [Captioned(wiggle(tracks, seed, "darts"), said) for seed in range(4)])
    assert learned.words == {"dax": 4}
    assert nli(kb, said, "The dog daxed the chair.").label == "unknown"
