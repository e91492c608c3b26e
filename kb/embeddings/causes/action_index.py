"""All of the store's actions and effects, indexed, as a view that follows the store's revision."""

import json
import zlib
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ....language.encoder import Vectors, unit
from ...views import published
from ..encoding.model import model_of
from .descriptions import FILES, described
from .profiles import Candidate, Profiles, profiles_of
from .scoring import DESCRIBED, OBJECT, WEIGHTS, WORDING, Query
from .vector_index import VectorIndex

if TYPE_CHECKING:
    from ...knowledge_base import KnowledgeBase

_LAYOUT = 5
_EVERYDAY_REACH = 1.25
"""Common verbs are found from further away, or their many rare synonyms would fill every shortlist."""
_NEAREST_ACTIONS, _NEAREST_EFFECTS, _ACTIONS_OF_AN_EFFECT = 24, 12, 3
_CHUNK = 2000


class Catalog:
    """Get the current one with `kb.derived(Catalog)`."""

    def __init__(self, kb: "KnowledgeBase") -> None:
        shipped = b"".join(file.read_bytes() for file in FILES)
        model = kb.derived(model_of).towers.to_bytes()
        version = zlib.crc32(b"%d%b%b%b" % (_LAYOUT, model, shipped, WEIGHTS.tobytes()))
        with published(kb.store, "vectors", partial(_build, kb), version) as folder:
            self.actions: list[tuple[str, str, bool]] = json.loads((folder / "actions.json").read_bytes())
            """Verb, noun, and whether it is a sense that holds for all kinds of the noun."""
            if self.actions:
                self.profiles = Profiles(*(_mapped(folder, name) for name in Profiles._fields))
                self._causers = _mapped(folder, "causers")
                self._actions = VectorIndex.read(folder / "actions.faiss")
                self._effects = VectorIndex.read(folder / "effects.faiss")

    def shortlists(self, queries: list[Query], size: int) -> list[NDArray[np.int64]]:
        """For each query, the rows of the actions that are near it or that have an effect near it."""
        texts, states = np.array([q.text for q in queries]), np.array([q.state for q in queries])
        count = min(max(2 * size, _NEAREST_ACTIONS), 2048)
        effects = self._effects.search(states, _NEAREST_EFFECTS)
        causers = np.where(effects[..., None] < 0, -1, self._causers[effects]).reshape(len(queries), -1)
        found = np.hstack([self._actions.search(texts, count), self._actions.search(states, count), causers])
        return [np.unique(rows[rows >= 0]) for rows in found]


def stored_actions(
    kb: "KnowledgeBase", among: Iterable[tuple[str, str]] | None = None
) -> list[tuple[str, str, bool]]:
    """Verb, noun and whether it is a general sense, for the actions with an effect: all, or `among` some."""
    query = """SELECT verb, noun, max(general) FROM facts WHERE relation = 'causes' AND verb != '' {}
        GROUP BY verb, noun ORDER BY verb, noun"""
    execute = kb.store.connection().execute
    if among is None:
        rows = execute(query.format(""))
    else:
        one = query.format("AND verb = ? AND noun = ?")
        rows = (row for action in sorted(among) for row in execute(one, action))
    return [(verb, noun, bool(general)) for verb, noun, general in rows]


def _build(kb: "KnowledgeBase", folder: Path) -> None:
    actions = stored_actions(kb)
    (folder / "actions.json").write_text(json.dumps(actions))
    if not actions:
        return
    profiles = profiles_of(kb, [Candidate(verb, noun) for verb, noun, _ in actions], pooled=False)
    for name, array in (*profiles._asdict().items(), ("causers", _causers(profiles))):
        np.save(folder / name, array)
    shuffled = np.random.default_rng(0).permutation
    states = profiles.effects[shuffled(len(profiles.effects))[:_CHUNK]]
    things = np.resize(profiles.objects[shuffled(len(actions))[:_CHUNK]], states.shape)
    VectorIndex.build(profiles.effects, unit(states + np.roll(states, 1, 0) / 2)).write(
        folder / "effects.faiss"
    )
    samples = np.vstack([states, unit(states + things)])
    # Grouped by their results, since in groups by object a state alone would be near to every group.
    results = mean_results(profiles)
    VectorIndex.build(action_keys(kb, actions, profiles, results), samples, results).write(
        folder / "actions.faiss"
    )


def action_keys(
    kb: "KnowledgeBase", actions: list[tuple[str, str, bool]], profiles: Profiles, results: Vectors
) -> Vectors:
    """One vector for each action, whose product with a sentence is close to the action's score."""
    keys = WEIGHTS[DESCRIBED] * results
    keys += WEIGHTS[WORDING] * profiles.actions + WEIGHTS[OBJECT] / 2 * profiles.objects
    everyday = {row.verb for row in described(kb)}
    keys[[verb in everyday for verb, _, _ in actions]] *= _EVERYDAY_REACH
    return keys


def mean_results(profiles: Profiles) -> Vectors:
    """The mean of each action's descriptions."""
    from scipy.sparse import csr_array

    return unit(csr_array((profiles.shares, profiles.links, profiles.starts)) @ profiles.effects)


def _causers(profiles: Profiles) -> NDArray[np.int64]:
    """For each effect, the few actions of which it is most typical; -1 where there are fewer."""
    owners = np.repeat(np.arange(len(profiles.actions)), np.diff(profiles.starts))
    order = np.lexsort((-profiles.shares, profiles.links))
    effects = profiles.links[order]
    places = np.arange(len(order)) - np.searchsorted(effects, effects)
    kept = places < _ACTIONS_OF_AN_EFFECT
    causers = np.full((len(profiles.effects), _ACTIONS_OF_AN_EFFECT), -1)
    causers[effects[kept], places[kept]] = owners[order][kept]
    return causers


def _mapped(folder: Path, name: str) -> np.ndarray:
    return np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))
