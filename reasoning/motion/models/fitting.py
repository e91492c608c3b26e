"""Learning one word from the tracks that it was said of."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from math import log

from .baum_welch import baum_welch, fit_background
from .features import TERMS, Participants, observe
from .measures import MEASURES, enclosing_limits
from .word_model import WordModel

STATES = 3
_ITERATIONS = 25


def learn_word(
    word: str,
    seen: Participants,
    at_large: Participants,
    terms: Sequence[str],
    keys: Sequence[str],
    source: str,
) -> WordModel:
    """The HMM observes `terms`, and the word has limits on the measures in `keys`."""
    background = fit_background({name: observe(name, at_large) for name in terms})
    states = STATES if any(TERMS[name].moving for name in terms) else 1
    steps = baum_welch({name: observe(name, seen) for name in terms}, background, states)
    gaussians, stay, _ = next(islice(steps, _ITERATIONS, None))
    limits = {name: enclosing_limits(name, MEASURES[name].of(seen.paths)) for name in keys}
    bounded = {name: pair for name, pair in limits.items() if pair != (None, None)}
    model = WordModel(word, seen.paths.shape[1], stay, gaussians, background, bounded, 0.0, source)
    true_at_large = model.margin(at_large.paths[:, :, : 1 if model.is_static else None]) >= 0
    return replace(model, rarity=-log(max(true_at_large.mean(), 0.01)))
