from itertools import islice, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import integrate, special, stats

from ensue.kb.word_models import shipped_records
from ensue.reasoning.motion.models import hmm
from ensue.reasoning.motion.models.baum_welch import baum_welch, fit_background
from ensue.reasoning.motion.models.features import Participants, observe
from ensue.reasoning.motion.models.simulated_clips import scripts, simulate, simulated_models
from ensue.reasoning.motion.models.storage import shipped_models


@given(st.integers(0, 1000), st.integers(1, 3), st.integers(3, 6))
def test_forward_backward_matches_the_brute_force_joint(seed, states, frames):
    random = np.random.default_rng(seed)
    emissions, stay = random.normal(size=(1, frames, states)), random.uniform(0.1, 0.9, states)
    joint = np.zeros((frames, states))
    for path in product(range(states), repeat=frames):
        steps = np.diff(path)
        if path[0] == 0 and path[-1] == states - 1 and set(steps) <= {0, 1}:
            moves = np.where(steps, 1 - stay[list(path[:-1])], stay[list(path[:-1])]).prod()
            joint[range(frames), path] += moves * np.exp(emissions[0, range(frames), path].sum())
    occupied, total = hmm.occupancy(emissions, stay)
    assert total[0] == pytest.approx(np.log(joint[0].sum()))
    assert occupied[0] == pytest.approx(joint / joint[0].sum())


@pytest.mark.parametrize("distance", [0.1, 1.0, 2.5])
def test_a_flat_vectors_length_is_rice_distributed(distance):
    density = hmm.log_emission([np.array([[[distance, 0.0]]])], [np.array([2.0])], [np.array([0.5])])
    assert np.exp(density[0, 0, 0]) * 2 * np.pi * distance == pytest.approx(
        stats.rice(4, scale=0.5).pdf(distance)
    )


def test_a_vector_with_depth_has_a_proper_density():
    def shell(distance):
        value = np.array([[[0.0, distance, 0.0]]])
        return (
            4
            * np.pi
            * distance**2
            * np.exp(hmm.log_emission([value], [np.array([2.0])], [np.array([0.5])])[0, 0, 0])
        )

    assert integrate.quad(shell, 0, 10)[0] == pytest.approx(1)
    assert hmm.expected_direction(np.array([3.0, 0]))[0] == pytest.approx(special.i1(3) / special.i0(3))


@pytest.mark.parametrize("word", ["approach", "lift", "jump"])
def test_baum_welch_never_loses_likelihood(word):
    seen = Participants(simulate(scripts()[word], 40, np.random.default_rng(0)))
    values = {name: observe(name, seen) for name in scripts()[word].terms}
    totals = [step[2].sum() for step in islice(baum_welch(values, fit_background(values), 3), 12)]
    assert np.diff(totals).min() > -1e-6
    assert totals[-1] > totals[0]


@given(st.integers(0, 1000), st.lists(st.floats(0.01, 0.99), min_size=1, max_size=3))
def test_a_state_path_skips_no_state(seed, stay):
    path = hmm.state_path(np.array(stay), 12, np.random.default_rng(seed))
    assert (path[0], path[-1], len(path)) == (0, len(stay) - 1, 12)
    assert set(np.diff(path)) <= {0, 1}


def test_approach_is_learned_as_a_falling_distance():
    means, _ = shipped_models()["approach"].terms["offset"]
    assert means[0] > means[1] > means[2]


def test_the_shipped_models_are_those_that_the_scripts_give():
    for model, record in zip(simulated_models(), shipped_records(), strict=True):
        assert (model.word, model.source) == (record["word"], "simulated")
        assert {name: list(pair) for name, pair in model.limits.items()} == record["limits"]
        for name, pair in model.terms.items():
            assert np.array(pair) == pytest.approx(np.array(record["terms"][name]), abs=0.01)
