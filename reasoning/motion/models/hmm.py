"""Left-to-right hidden Markov models, as pure functions over arrays."""

from collections.abc import Sequence

import numpy as np

from .features import Array
from .measures import length


def log_direction_average(strength: Array, dimensions: int) -> Array:
    """log E[exp(strength * u . e)] for u uniform on the circle or the sphere."""
    if dimensions == 2:
        from scipy.special import i0e

        return np.log(i0e(strength)) + strength
    strength = np.maximum(strength, 1e-6)
    return strength + np.log(-np.expm1(-2 * strength) / (2 * strength))


def expected_direction(pull: Array) -> Array:
    """The mean of a von Mises-Fisher direction with natural parameter `pull` (..., dimensions)."""
    strength = np.maximum(length(pull), 1e-4)
    if pull.shape[-1] == 2:
        from scipy.special import i0e, i1e

        resultant = i1e(strength) / i0e(strength)
    else:
        resultant = 1 / np.tanh(strength) - 1 / strength
    return pull * (resultant / strength)[..., None]


def direction_pull(values: Sequence[Array], means: Sequence[Array], spreads: Sequence[Array]) -> Array:
    """(clips, frames, states, dimensions): the natural parameter of the direction that the terms share."""
    parts = zip(values, means, spreads, strict=True)
    return np.sum(
        [value[..., None, :] * (mean / spread**2)[:, None] for value, mean, spread in parts], axis=0
    )


def log_emission(values: Sequence[Array], means: Sequence[Array], spreads: Sequence[Array]) -> Array:
    """(clips, frames, states): log density of one scalar term, or of vector terms that share a direction.

    With the direction integrated out, a vector's length is Rice-distributed.
    """
    width = values[0].shape[-1]
    pull = direction_pull(values, means, spreads)
    total = pull[..., 0] if width == 1 else log_direction_average(length(pull), width)
    for value, mean, spread in zip(values, means, spreads, strict=True):
        squares = (value**2).sum(-1, keepdims=True) + mean**2
        total = total - squares / (2 * spread**2) - width * np.log(spread * np.sqrt(2 * np.pi))
    return total


def forward(emissions: Array, stay: Array) -> Array:
    """(clips, frames, states) log forward probabilities. A clip starts in the first state."""
    log_stay, log_leave = _log_transitions(stay)
    alpha = np.full_like(emissions, -np.inf)
    alpha[:, 0, 0] = emissions[:, 0, 0]
    for frame in range(1, emissions.shape[1]):
        reached = alpha[:, frame - 1] + log_stay
        reached[:, 1:] = np.logaddexp(reached[:, 1:], alpha[:, frame - 1, :-1] + log_leave)
        alpha[:, frame] = reached + emissions[:, frame]
    return alpha


def log_likelihood(emissions: Array, stay: Array) -> Array:
    """(clips,). A clip ends in the last state."""
    return forward(emissions, stay)[:, -1, -1]


def occupancy(emissions: Array, stay: Array) -> tuple[Array, Array]:
    """Each state's posterior probability (clips, frames, states), and each clip's log likelihood."""
    log_stay, log_leave = _log_transitions(stay)
    alpha = forward(emissions, stay)
    beta = np.full_like(emissions, -np.inf)
    beta[:, -1, -1] = 0
    for frame in range(emissions.shape[1] - 2, -1, -1):
        ahead = beta[:, frame + 1] + emissions[:, frame + 1]
        beta[:, frame] = ahead + log_stay
        beta[:, frame, :-1] = np.logaddexp(beta[:, frame, :-1], ahead[:, 1:] + log_leave)
    total = alpha[:, -1, -1]
    return np.exp(alpha + beta - total[:, None, None]), total


def state_path(stay: Array, frames: int, random: np.random.Generator | None = None) -> tuple[int, ...]:
    """Each frame's state: with the expected durations, or with durations drawn around them."""
    durations = 1 / (1 - stay)
    shares = random.dirichlet(6 * durations) if random else durations / durations.sum()
    states = np.arange(len(stay))
    ends = np.clip(np.rint(np.cumsum(shares) * frames), states + 1, frames - states[::-1])
    ends = np.maximum.accumulate(ends - states) + states  # no state is skipped
    return tuple(np.searchsorted(ends, np.arange(frames), side="right").tolist())


def _log_transitions(stay: Array) -> tuple[Array, Array]:
    return np.log(stay), np.log1p(-stay[:-1])
