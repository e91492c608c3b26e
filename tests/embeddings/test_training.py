import dataclasses
import io

import numpy as np
import pytest

from ensue.core.errors import InputError, ModelError
from ensue.kb import KnowledgeBase
from ensue.kb.embeddings import learn_effects
from ensue.kb.embeddings.encoding.model import ARTIFACT, model_of
from ensue.kb.embeddings.encoding.towers import Towers
from ensue.kb.embeddings.learning.training import fit_towers
from ensue.kb.embeddings.learning.validation import earned_trust
from ensue.language.encoder import encoder

NOUNS = (
    "cup sock lamp pear rope door book coin drum fork kite leaf mat nail oar pipe ring shoe tent vase".split()
)
RULES = {
    "zorb": "glows",
    "frob": "is sticky",
    "blick": "has melted",
    "wug": "is upside down",
    "dax": "rattles",
}
PAIRS = [(f"{verb} the {noun}", f"the {noun} {effect}") for verb, effect in RULES.items() for noun in NOUNS]


def test_the_towers_learn_verbs_and_carry_them_to_new_objects():
    towers, learned = fit_towers(encoder(), PAIRS, epochs=60)
    assert learned.after > learned.before + 0.1
    actions = towers("action", encoder().encode([f"{verb} the bucket" for verb in RULES]))
    effects = towers("effect", encoder().encode([f"the bucket {effect}" for effect in RULES.values()]))
    assert ((effects @ actions.T).argmax(1) == np.arange(len(RULES))).mean() >= 0.8


def test_training_is_seeded_and_stops_early():
    first, again, other = (fit_towers(encoder(), PAIRS, 200, seed) for seed in (1, 1, 2))
    assert first[0].to_bytes() == again[0].to_bytes() != other[0].to_bytes()
    assert first[1].best_epoch < first[1].epochs < 200


def test_the_learned_model_stays_in_the_store(small_kb):
    learned = learn_effects(small_kb, epochs=2)
    assert (learned.pairs, learned.encoder) == (24, encoder().name)
    assert small_kb.store.artifact(ARTIFACT)
    assert KnowledgeBase(small_kb.store.path).causes("it glows green").actions[0].action == "zorbi widget"


def test_too_few_claims_are_refused(empty_kb):
    with pytest.raises(InputError, match="the store has 0"):
        learn_effects(empty_kb)


def test_another_encoders_model_is_never_searched(small_kb):
    towers = dataclasses.replace(model_of(small_kb).towers, identity="sha256@other")
    small_kb.store.put_artifact(ARTIFACT, towers.to_bytes())
    with pytest.raises(ModelError, match=r"sha256@other.*learn effects"):
        small_kb.causes("it glows")
    learn_effects(small_kb, epochs=1)
    assert small_kb.causes("it glows").actions


def test_only_towers_that_help_hidden_actions_earn_trust(empty_kb):
    tested = {(verb, "bucket"): [f"the bucket {effect}"] for verb, effect in RULES.items()}
    verbs = list(RULES)
    misled = [(f"{verbs[verbs.index(a.split()[0]) - 1]} the {a.split()[-1]}", effect) for a, effect in PAIRS]
    right, wrong = (fit_towers(encoder(), pairs, epochs=60)[0] for pairs in (PAIRS, misled))
    assert earned_trust(empty_kb, right, tested, []) > 0 == earned_trust(empty_kb, wrong, tested, [])


def test_towers_that_have_not_earned_trust_change_no_answer(small_kb):
    question = "it glows green", ["zorbi widget", "zorba widget", "paint widget"]
    before = small_kb.causes(*question)
    assert learn_effects(small_kb, epochs=5).trust == 0
    assert small_kb.causes(*question) == before


def test_towers_stored_without_a_trust_are_used_in_full():
    arrays = dict(np.load(io.BytesIO(Towers("name", "identity").to_bytes())))
    del arrays["trust"]
    np.savez(content := io.BytesIO(), **arrays)
    assert Towers.from_bytes(content.getvalue()).trust == 1


def test_a_damaged_model_is_named(small_kb):
    small_kb.store.put_artifact(ARTIFACT, b"nonsense")
    with pytest.raises(ModelError, match="damaged"):
        small_kb.causes("it glows")
