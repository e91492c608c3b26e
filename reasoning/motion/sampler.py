"""A blocked Gibbs sampler that runs many independent chains at once.

Given the latent directions, the coordinates are Gaussian with a fixed precision. Given the coordinates,
each direction is von Mises-Fisher, and depends on them only through one linear function. So the sweeps
draw just those functions, and the coordinates are drawn once, at the end.
"""

import numpy as np

from .density import Density
from .features import AXES, Array

SWEEPS = 32


def sample(
    density: Density, chains: int, random: np.random.Generator, dimensions: int = 3, sweeps: int = SWEEPS
) -> Array:
    """(chains, things, frames, 5). Each chain starts from random directions and gives one sample."""
    root = _inverse_factor(density.precision)  # covariance = root' root
    whitened_mean = root @ density.shift[..., None]
    whitened = random.standard_normal((AXES, root.shape[1], chains), dtype=np.float32)
    whitened += whitened_mean
    if len(density.pulls):
        loadings = root[:dimensions] @ density.pulls.T
        resting = loadings.mT @ whitened_mean[:dimensions]
        directions = _sweep(loadings.mT @ loadings, resting, chains, random, sweeps)
        whitened[:dimensions] += loadings.astype(np.float32) @ directions
    coordinates = root.mT.astype(np.float32) @ whitened
    return coordinates.reshape(AXES, density.things, -1, chains).transpose(3, 1, 2, 0)


def _inverse_factor(precision: Array) -> Array:
    from scipy.linalg.lapack import dtrtri  # pyright: ignore[reportAttributeAccessIssue]

    return np.array([dtrtri(factor, lower=1)[0] for factor in np.linalg.cholesky(precision)])


def _sweep(coupling: Array, resting: Array, chains: int, random: np.random.Generator, sweeps: int) -> Array:
    """(dimensions, directions, chains). Pulls have mean `resting + coupling @ u`, covariance `coupling`."""
    dimensions, count, _ = coupling.shape
    scatter = np.linalg.cholesky(coupling + 1e-6 * np.eye(count)).astype(np.float32)
    coupling, resting = coupling.astype(np.float32), resting.astype(np.float32)
    shape = dimensions, count, chains
    directions = _unit(random.standard_normal(shape, dtype=np.float32))
    for _ in range(sweeps):
        pulls = coupling @ directions + scatter @ random.standard_normal(shape, dtype=np.float32) + resting
        directions = (_on_sphere if dimensions == 3 else _on_circle)(pulls, random)
    return directions


def _unit(vectors: Array) -> Array:
    return vectors / np.sqrt((vectors * vectors).sum(axis=0) + 1e-20)


def _on_circle(pulls: Array, random: np.random.Generator) -> Array:
    angles = random.vonmises(np.arctan2(pulls[1], pulls[0]), np.hypot(*pulls))
    return np.array([np.cos(angles), np.sin(angles)], dtype=np.float32)


def _on_sphere(pulls: Array, random: np.random.Generator) -> Array:
    """Von Mises-Fisher draws: the cosine by its inverse distribution, and a uniform turn about the pull."""
    strength = np.sqrt((pulls * pulls).sum(axis=0)) + 1e-6
    depth, turn = random.random((2, *strength.shape), dtype=np.float32)
    cosine = np.maximum(1 + np.log1p(depth * np.expm1(-2 * strength)) / strength, -1)
    sine, turn = np.sqrt(1 - cosine * cosine), turn * np.float32(2 * np.pi)
    # The draw is made about a pole, which a mirror then takes to the pull.
    mirror = pulls / strength
    pole = np.copysign(np.float32(1), mirror[2])
    drawn = np.array([sine * np.cos(turn), sine * np.sin(turn), -pole * cosine])
    mirror[2] += pole
    return drawn - mirror * ((mirror * drawn).sum(axis=0) / np.abs(mirror[2]))
