"""Whether newly trained towers make `causes` better for actions that they were not trained on."""

from collections.abc import Mapping, Sequence

import numpy as np

from ...knowledge import Knowledge
from ..causes.profiles import Candidate, profiles_of
from ..causes.ranking import read_effects
from ..causes.scoring import scores_among
from ..encoding.towers import Towers

Action = tuple[str, str]

MIN_TESTED = 5

_SHARES = 0.5, 1.0
_SURE = 2.0
"""Standard errors by which a gain must exceed nothing."""
_MAX_RIVALS, _MAX_SENTENCES = 1000, 10


def earned_trust(
    kb: Knowledge, towers: Towers, tested: Mapping[Action, Sequence[str]], others: Sequence[Action]
) -> float:
    """The share of the towers with which `tested` actions surely rank higher for their sentences, or 0.

    The store hides their claims, and they compete with `others` that the towers were trained on, so that
    a mere liking for those counts as the loss that it is. The store's own towers must have no trust yet.
    """
    if not towers.weights:
        return 0.0
    candidates = [Candidate(*action) for action in (*tested, *others[:_MAX_RIVALS])]
    profiles = profiles_of(kb, candidates, pooled=True, hidden=tested)
    asked = [(at, text) for at, texts in enumerate(tested.values()) for text in texts[:_MAX_SENTENCES]]
    owners, queries = np.array([at for at, _ in asked]), read_effects(kb, [text for _, text in asked])[1]

    def reciprocal_ranks(share: float) -> np.ndarray:
        moved = profiles._replace(actions=towers("action", profiles.actions, share))
        said = [query._replace(effect=towers("effect", query.text, share)) for query in queries]
        scores = np.array(list(scores_among(moved, said, np.arange(len(candidates)))))
        ranks = (scores >= scores[np.arange(len(owners)), owners, None]).sum(1)
        return np.bincount(owners, 1 / ranks) / np.bincount(owners)

    plain = reciprocal_ranks(0)
    gains = {share: reciprocal_ranks(share) - plain for share in _SHARES}
    sure = {share: gain.mean() - _SURE * gain.std(ddof=1) / len(gain) ** 0.5 for share, gain in gains.items()}
    best = max(sure, key=sure.__getitem__)
    return best if sure[best] > 0 else 0.0
