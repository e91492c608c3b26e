import io

import numpy as np
import pytest
from gensim.models import KeyedVectors
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import jensenshannon

from ensue.core.errors import InputError
from ensue.kb import Claim, embeddings

WEIGHTS = st.lists(st.integers(0, 9), min_size=4, max_size=4).filter(any)


def words(kb, word, **options):
    return [each.word for each in kb.similar(word, **options).neighbors]


def test_similar_verbs_share_effects_and_opposites_do_not(starter_kb):
    assert {"slice", "chop"} <= set(words(starter_kb, "Cutting"))
    assert not [word for word in words(starter_kb, "open") if "open" in word.split() or word == "close"]
    assert (
        embeddings.relatedness(starter_kb, "heat", "warm")
        > embeddings.relatedness(starter_kb, "heat", "cool") + 0.2
    )


def test_similar_takes_nouns_actions_and_unknown_words(starter_kb):
    assert "zucchini" in words(starter_kb, "cucumbers")
    assert starter_kb.similar("hammer", part="noun").part == "noun"
    assert "cook" in words(starter_kb, "boil the egg")
    assert "cut" in {word.split()[0] for word in words(starter_kb, "trisect")}
    assert words(starter_kb, "xyzzy") == []
    with pytest.raises(InputError):
        starter_kb.similar("?!")


def test_vectors_average_over_objects_and_over_verbs(empty_kb):
    rows = [("zap", "egg", "hot"), ("zap", "pea", "cold"), ("nuke", "egg", "hot")]
    empty_kb.load(
        "lab",
        [Claim(v, n, "causes", "patient", "temperature", value, confidence=0.8) for v, n, value in rows],
    )
    assert embeddings.causality_vector(empty_kb, "zapped") == {
        "temperature hot": 0.4,
        "temperature cold": 0.4,
    }
    assert embeddings.affordance_vector(empty_kb, "eggs") == {"temperature hot": 0.8}
    assert embeddings.causality_vector(empty_kb, "blorf") == {}
    assert embeddings.variability(empty_kb, "zap") == pytest.approx(1)
    assert embeddings.variability(empty_kb, "nuke") == 0
    assert embeddings.verb_divergence(empty_kb, "zap", "nuke") == pytest.approx(0.3113, abs=1e-4)
    with pytest.raises(InputError, match="blorf"):
        embeddings.verb_divergence(empty_kb, "zap", "blorf")


@given(WEIGHTS, WEIGHTS)
def test_the_divergence_is_scipys(first, second):
    assert embeddings.js_divergence(first, second) == pytest.approx(
        np.nan_to_num(jensenshannon(first, second, 2)) ** 2, abs=1e-9
    )


@pytest.mark.parametrize(("verb", "good", "bad"), [("peel", "carrot", "laptop"), ("drink", "juice", "brick")])
def test_a_usual_object_fits_better(starter_kb, verb, good, bad):
    assert embeddings.thematic_fit(starter_kb, verb, good) > embeddings.thematic_fit(starter_kb, verb, bad)


def test_gensim_reads_the_exported_vectors(empty_kb, tmp_path):
    rows = [
        ("turn on", "lamp", "running", "on"),
        ("chop", "jalapeño", "pieces", "many"),
        ("dice", "", "pieces", "many"),
    ]
    empty_kb.load("lab", [Claim(verb, noun, "causes", "patient", *state) for verb, noun, *state in rows])
    count = embeddings.export_vectors(empty_kb, tmp_path / "vectors.txt.gz")
    vectors = KeyedVectors.load_word2vec_format(str(tmp_path / "vectors.txt.gz"))
    assert len(vectors) == count
    assert vectors.most_similar("/c/en/dice")[0][0] == "/c/en/chop"
    assert (
        vectors.most_similar_to_given("/c/en/chop_jalapeño", ["/c/en/in_pieces", "/c/en/wet"])
        == "/c/en/in_pieces"
    )
    assert "/c/en/turn_on_lamp" in vectors
    embeddings.export_vectors(empty_kb, text := io.StringIO())
    assert text.getvalue().startswith(f"{count} {vectors.vector_size}\n/c/en/")
