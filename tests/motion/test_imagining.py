import numpy as np
import pytest

from ensue.core.errors import InputError, LimitError
from ensue.kb.graph.word_models import word_models
from ensue.perception.sightings import from_sightings
from ensue.reasoning.motion import complete, imagine
from ensue.reasoning.motion.composition.vocabulary import for_clips
from ensue.reasoning.motion.models.storage import shipped_models

MAOS_VERBS = """approached, passed by, went near, walked past, left, held, clasped, clutched, grasped,
gripped, moved, displaced, picked up, raised, lifted, put down, looked at, glanced at, gazed at, stared at,
carried, transported, rotated, threw, pushed, kicked, punched, washed, fed, petted, met, shook hands with,
reunited with, confronted with, fought with, lowered, pulled, dragged, followed, chased, ran toward,
sprinted into, raced away from, jogged with, marched without, walked under, jumped on, stood near, bent down
behind, rose above, fell below, stood far away from"""


def paths(rows):
    return {track.label: np.column_stack([track.centres, track.z]) for track in from_sightings(rows)}


@pytest.mark.parametrize("verb", " ".join(MAOS_VERBS.split()).split(", "))
def test_every_word_of_the_thesis_is_imagined(starter_kb, verb):
    found = imagine(starter_kb, f"The person {verb} the yellow telescope.")
    assert not found.read_as
    assert [(track.label, len(track.boxes)) for track in found.clips[0].clip()] == [
        ("person", 12),
        ("telescope", 12),
    ]
    assert found.clips[0].clip().tracks[1].color == "yellow"


def test_every_definition_names_a_model_with_its_participants(starter_kb):
    defined = for_clips(starter_kb).defined
    for section in (
        defined.goes,
        defined.acts,
        defined.positions,
        defined.paths,
        defined.adverbs,
        defined.arrangements,
    ):
        for word, meaning in section.items():
            for atom in meaning.atoms:
                assert shipped_models()[atom.word].participants == len(atom.things), word


def test_samples_are_true_and_vary_in_what_is_left_open(starter_kb):
    clips = imagine(starter_kb, "The person carried the bag toward the chair.", samples=40).clips
    sides = []
    for each in clips:
        person, bag, chair = paths(each.tracks).values()
        assert np.linalg.norm(person - bag, axis=1).max() < 90
        assert np.linalg.norm(bag[-1] - chair[-1]) < np.linalg.norm(bag[0] - chair[0]) - 60
        sides.append(person[0, 0] < chair[0, 0])
    assert 8 < sum(sides) < 32
    assert len({each.tracks[1].color for each in clips}) > 3


def test_up_is_up_in_the_image(starter_kb):
    box = paths(imagine(starter_kb, "The woman lifted the box.").clips[0].tracks)["box"]
    assert box[-1, 1] < box[0, 1] - 20


def test_samples_take_every_reading(starter_kb):
    first, second = imagine(starter_kb, "The person approached the chair with the bag.", samples=2).clips
    assert "the action" in first.reading and "the chair" in second.reading
    assert np.ptp(paths(first.tracks)["bag"][:, 0]) > 100 > np.ptp(paths(second.tracks)["bag"][:, 0])


def test_sentences_follow_one_another(starter_kb):
    found = paths(imagine(starter_kb, "Ann approached the box. Then she lifted it.").clips[0].tracks)
    assert len(found["box"]) == 23
    assert np.ptp(found["box"][:12], axis=0).max() < 1 < 20 < found["box"][11, 1] - found["box"][-1, 1]


def test_the_seed_decides(starter_kb):
    first, again, other = (imagine(starter_kb, "The dog chased the cat.", seed=seed) for seed in (1, 1, 2))
    assert first == again != other


def test_what_cannot_be_imagined_is_refused(starter_kb):
    with pytest.raises(InputError, match="cannot imagine 'glorped'"):
        imagine(starter_kb, "The dog glorped the cat.")
    with pytest.raises(InputError, match="contradict itself"):
        imagine(starter_kb, "The ball rose while it fell.")
    with pytest.raises(LimitError, match="1 to 1,000 samples"):
        imagine(starter_kb, "The ball rose.", samples=10**9)


def test_the_graph_links_words_to_the_effects_that_they_show(starter_kb):
    listed = {(model.word, model.part): model for model in word_models(starter_kb.store)}
    assert ["patient", "height", "up"] in listed["lift", "verb"].effects
    assert listed["toward", "preposition"].source == "simulated"


def test_without_a_sentence_things_go_on_as_they_were(starter_kb, tracks):
    given = tracks(dog=[(100, 300), (250, 300)], chair=[(600, 300)])
    found = complete(starter_kb, given).clips[0]
    assert set(given) <= set(found.tracks)
    dog, chair = found.clip()
    assert len(dog.boxes) == 60
    assert dog.centres[-1] == pytest.approx([405, 300], abs=35)
    assert chair.centres[-1] == pytest.approx([600, 300], abs=5)


def test_a_sentence_decides_the_missing_frames(starter_kb, tracks):
    given = tracks(frames=8, person=[(200, 300)], box=[(235, 320)])
    for sentence, sign in (("The person lifted the box.", -1), ("The person lowered the box.", 1)):
        for each in complete(starter_kb, given, sentence, after=20, samples=3).clips:
            assert sign * (each.clip().track("box").centres[-1, 1] - 320) > 20


def test_the_start_can_be_completed(starter_kb, tracks):
    given = tracks(frames=5, dog=[(400, 300)], chair=[(480, 300)])
    dog, chair = complete(starter_kb, given, "The dog approached the chair.", before=20).clips[0].clip()
    assert len(dog.boxes) == 25
    assert np.linalg.norm(dog.centres[0] - chair.centres[0]) > 150


def test_completion_refuses_what_does_not_fit(starter_kb, tracks):
    given = tracks(dog=[(100, 300), (400, 300)])
    with pytest.raises(InputError, match="names 2 things"):
        complete(starter_kb, given, "The dog approached the chair.")
    with pytest.raises(InputError, match="no completion"):
        complete(starter_kb, given, "The dog stood still.", after=2)
    with pytest.raises(LimitError):
        complete(starter_kb, given, after=10**9)


def test_the_middle_is_filled_between_a_first_and_a_last_frame(starter_kb, tracks):
    ends = [row for row in tracks(frames=12, dog=[(100, 300), (400, 300)]) if row.frame in (0, 11)]
    (dog,) = complete(starter_kb, ends).clips[0].clip()
    assert dog.centres[:, 0] == pytest.approx(np.linspace(100, 400, 12), abs=10)
