"""A torch module that adds what a sentence's actions do to any encoding of the sentence."""

from collections.abc import Mapping

from ....core.extras import require_extra
from ....core.vocabulary import ROLES
from .lookup import STATE_IDS

try:
    import torch
    from torch import Tensor, nn
except ImportError:
    require_extra("training", "CausalFusion")
    raise


class CausalFusion(nn.Module):
    """The encoding attends to the sentence's effects, weighted by probability, and a gate lets them in.

    It starts as the identity, so it can be put into a trained model. Raise `states` if the store has
    attributes of its own.
    """

    def __init__(self, size: int, effect_size: int = 64, states: int = STATE_IDS) -> None:
        super().__init__()
        self.states = nn.Embedding(states, effect_size, padding_idx=0)
        self.roles = nn.Embedding(len(ROLES) + 1, effect_size, padding_idx=0)
        self.query = nn.Linear(size, effect_size)
        self.gate = nn.Linear(size + effect_size, 1)
        self.output = nn.Linear(effect_size, size, bias=False)
        nn.init.zeros_(self.output.weight)

    def forward(self, encoding: Tensor, tensors: Mapping[str, Tensor]) -> Tensor:
        """`encoding` is sentences x size, or sentences x tokens x size; `tensors` is `Lookup.tensors`."""
        states, roles, probabilities, mask = (
            tensors[name].to(encoding.device) for name in ("states", "roles", "probabilities", "mask")
        )
        tokens = encoding if encoding.dim() == 3 else encoding.unsqueeze(1)
        effects = self.states(states) + self.roles(roles)
        scores = self.query(tokens) @ effects.mT / effects.shape[-1] ** 0.5
        weights = scores.masked_fill(~mask[:, None], torch.finfo(scores.dtype).min).softmax(-1)
        known = (weights * probabilities[:, None]).to(effects.dtype) @ effects
        gate = self.gate(torch.cat([tokens, known], -1)).sigmoid()
        return (tokens + gate * self.output(known)).reshape(encoding.shape)
