"""A blocked, over-relaxed Gibbs sampler that runs many independent chains at once.

Given the latent directions, the coordinates are Gaussian with a fixed precision. Given the coordinates,
each direction is von Mises-Fisher, and depends on them only through one linear function, its pull. So the
sweeps draw just the pulls, and the coordinates are drawn once, at the end.

Plain sweeps would move in a random walk. Instead each pull jumps to the far side of its mean (Adler's
over-relaxation), and in most sweeps each direction is mirrored in its pull. Both leave the density as it is.
"""

from math import prod

import numpy as np

from ..models.features import AXES, Array
from .density import Density

ROUNDS = 2

_MIRRORINGS = 7
"""In a round, between two fresh draws of the directions."""
_OVERSHOOT = 0.6
_BLOCK = 1024
"""Chains whose arrays fit the processor's cache."""


def sample(
    density: Density, chains: int, random: np.random.Generator, dimensions: int = 3, rounds: int = ROUNDS
) -> Array:
    """(chains, things, frames, 5). Each chain starts from random directions and gives one sample."""
    root = np.linalg.inv(np.linalg.cholesky(density.precision))  # covariance = root' root
    mean = root @ density.shift[..., None]
    loadings = root[:dimensions] @ density.pulls.T
    coupling, resting = loadings.mT @ loadings, loadings.mT @ mean[:dimensions]
    scatter = np.linalg.cholesky(coupling + 1e-6 * np.eye(len(density.pulls)))
    colouring, mean, loadings, coupling, resting, scatter = (
        each.astype(np.float32) for each in (root.mT, mean, loadings, coupling, resting, scatter)
    )
    coordinates = np.empty((AXES, root.shape[1], chains), np.float32)
    for start in range(0, chains, _BLOCK):
        block = coordinates[..., start : start + _BLOCK]
        whitened = normals(block.shape, random)
        whitened += mean
        if len(density.pulls):
            directions = _directions(coupling, resting, scatter, block.shape[2], random, rounds)
            whitened[:dimensions] += loadings @ directions
        np.matmul(colouring, whitened, out=block)
    return coordinates.reshape(AXES, density.things, -1, chains).transpose(3, 1, 2, 0)


def normals(shape: tuple[int, ...], random: np.random.Generator) -> Array:
    """Box and Muller's transform of 16 bits each, which vectorises where numpy's own method does not."""
    bits = random.bit_generator.random_raw(-(-prod(shape) // 4)).view(np.uint16)
    radius, angle = values = bits.astype(np.float32).reshape(2, -1)
    radius += 0.5
    radius *= 2.0**-16
    np.log(radius, out=radius)
    radius *= -2
    np.sqrt(radius, out=radius)
    angle *= 2 * np.pi * 2.0**-16
    sine = np.sin(angle)
    np.cos(angle, out=angle)
    angle *= radius
    radius *= sine
    return values.ravel()[: prod(shape)].reshape(shape)


def _directions(
    coupling: Array, resting: Array, scatter: Array, chains: int, random: np.random.Generator, rounds: int
) -> Array:
    """(dimensions, directions, chains). Pulls have mean `resting + coupling @ u`, covariance `coupling`."""
    shape = *coupling.shape[:2], chains
    fresh = _on_sphere if len(coupling) == 3 else _on_circle
    pushing, pushed = (1 + _OVERSHOOT) * coupling, (1 + _OVERSHOOT) * resting
    jitter = (1 - _OVERSHOOT**2) ** 0.5 * scatter

    def redrawn(directions: Array) -> tuple[Array, Array]:
        pulls = coupling @ directions + scatter @ normals(shape, random) + resting
        return pulls, fresh(pulls, random)

    directions = normals(shape, random)
    directions /= np.sqrt(_dot(directions, directions) + 1e-20)
    for _ in range(rounds):
        pulls, directions = redrawn(directions)
        for noise in normals((_MIRRORINGS, *shape), random):
            pulls *= -_OVERSHOOT
            pulls += pushing @ directions
            pulls += jitter @ noise
            pulls += pushed
            along = _dot(directions, pulls)
            along /= _dot(pulls, pulls) / 2 + 1e-20
            np.subtract(pulls * along, directions, out=directions)
    return redrawn(directions)[1]


def _dot(first: Array, second: Array) -> Array:
    return np.einsum("i...,i...->...", first, second)


def _on_circle(pulls: Array, random: np.random.Generator) -> Array:
    angles = random.vonmises(np.arctan2(pulls[1], pulls[0]), np.hypot(*pulls))
    return np.array([np.cos(angles), np.sin(angles)], dtype=np.float32)


def _on_sphere(pulls: Array, random: np.random.Generator) -> Array:
    """Von Mises-Fisher draws: the cosine by its inverse distribution, and a uniform turn about the pull."""
    strength = np.sqrt(_dot(pulls, pulls)) + 1e-6
    depth, turn = random.random((2, *strength.shape), dtype=np.float32)
    cosine = np.maximum(1 + np.log1p(depth * np.expm1(-2 * strength)) / strength, -1)
    sine, turn = np.sqrt(1 - cosine * cosine), turn * np.float32(2 * np.pi)
    # The draw is made about a pole, which a mirror then takes to the pull.
    mirror = pulls / strength
    pole = np.copysign(np.float32(1), mirror[2])
    drawn = np.array([sine * np.cos(turn), sine * np.sin(turn), -pole * cosine])
    mirror[2] += pole
    return drawn - mirror * (_dot(mirror, drawn) / np.abs(mirror[2]))
