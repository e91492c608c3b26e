import numpy as np
import pytest
from scipy.stats import kstest

from ensue.reasoning.motion.composition.scenes import Atom
from ensue.reasoning.motion.models import hmm
from ensue.reasoning.motion.models.measures import MEASURES
from ensue.reasoning.motion.models.storage import shipped_models
from ensue.reasoning.motion.sampling.density import Density, scene_density
from ensue.reasoning.motion.sampling.gibbs import normals, sample
from ensue.reasoning.motion.sampling.staging import Samples


def density_of(*atoms):
    return scene_density(atoms, 3, 1, shipped_models())


@pytest.mark.parametrize("dimensions", [2, 3])
def test_moments_match_importance_sampling_of_the_same_density(dimensions):
    random = np.random.default_rng(0)
    precision = np.tile(np.array([[2.0, -0.8], [-0.8, 1.5]]), (5, 1, 1)) * np.linspace(1, 2, 5)[:, None, None]
    density = Density(precision, random.normal(size=(5, 2)), np.array([[1.0, -1.0], [0.0, 1.2]]), things=2)
    covariances = np.linalg.inv(precision[:dimensions])
    means = (covariances @ density.shift[:dimensions, :, None])[..., 0]
    plain = np.stack(
        [random.multivariate_normal(*pair, 400_000) for pair in zip(means, covariances, strict=True)], -1
    )
    strengths = np.linalg.norm(density.pulls @ plain, axis=-1)
    weights = np.exp(hmm.log_direction_average(strengths, dimensions).sum(axis=1))
    drawn = sample(density, 40_000, random, dimensions)[:, :, 0, :dimensions]
    for power in (1, 2):
        expected = np.average(plain**power, axis=0, weights=weights)
        assert (drawn**power).mean(axis=0) == pytest.approx(expected, abs=0.07)


def test_normals_are_standard_and_independent():
    assert normals((3, 7), np.random.default_rng(0)).shape == (3, 7)
    drawn = normals((2, 200_000), np.random.default_rng(0))  # the sines and cosines of the same angles
    assert kstest(drawn.ravel(), "norm").pvalue > 0.01
    assert abs(np.corrcoef(drawn**2)[0, 1]) < 0.01


def test_more_sweeps_change_nothing_on_learned_models():
    density = density_of(Atom("carry", (0, 1), 0, 1), Atom("toward", (1, 2), 0, 1))
    short, long = (
        sample(density, 1500, np.random.default_rng(0), **rounds) for rounds in ({}, {"rounds": 30})
    )
    for name in ("travel", "distance", "nearness"):
        ours, settled = MEASURES[name].of(short), MEASURES[name].of(long)
        assert abs(ours.mean() - settled.mean()) < 0.15 * settled.std()
        assert ours.std() == pytest.approx(settled.std(), rel=0.15)


def test_chains_approach_from_every_side():
    paths = sample(density_of(Atom("approach", (0, 1), 0, 1)), 2000, np.random.default_rng(0))
    start = paths[:, 0, 0] - paths[:, 1, 0]
    quadrants = np.bincount(2 * (start[:, 0] > 0) + (start[:, 2] > 0)) / len(paths)
    assert quadrants == pytest.approx(0.25, abs=0.04)


@pytest.mark.parametrize("word", shipped_models())
def test_most_of_a_words_samples_are_true_of_it(word):
    model = shipped_models()[word]
    atom = Atom(word, tuple(range(model.participants)), 0, not model.is_static)
    paths = sample(density_of(atom), 128, np.random.default_rng(0))
    assert Samples(paths, shipped_models()).holds([atom]).mean() > 0.4
