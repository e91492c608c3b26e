"""The Gibbs sampler beside Stan's NUTS, on the same densities: speed, and agreement of the moments.

CMDSTAN=/path/to/cmdstan python benchmarks/motion_sampler.py
"""

import argparse
import logging
import re
import tempfile
import time
from pathlib import Path

import numpy as np
from cmdstanpy import CmdStanModel
from platformdirs import user_cache_path

from ensue.kb import KnowledgeBase
from ensue.reasoning.motion.composition.ambiguity import scenes_of
from ensue.reasoning.motion.composition.vocabulary import Vocabulary
from ensue.reasoning.motion.models.features import Array
from ensue.reasoning.motion.models.measures import MEASURES
from ensue.reasoning.motion.sampling.density import Density, scene_density
from ensue.reasoning.motion.sampling.gibbs import sample
from ensue.reasoning.motion.sampling.staging import stage_of

SENTENCES = (
    "The person carried the bag toward the chair.",
    "The dog approached the table next to the bike.",
    "The monkey picked up the pizza on the table.",
)
STATISTICS = (
    "travel",
    "other travel",
    "other rise",
    "distance",
    "gap",
    "closing",
    "advance",
    "y",
    "nearness",
)
CHAINS = 4096

# The directions are integrated out, and `basis` is the parameterisation.
STAN = """
data {
  int n; int g;
  array[3] matrix[n, n] precision; array[3] vector[n] shift; array[3] matrix[g, n] pulls;
}
parameters { array[3] vector[n] z; }
model {
  vector[g] squares = rep_vector(1e-12, g);
  for (d in 1:3) {
    target += dot_product(z[d], shift[d] - 0.5 * (precision[d] * z[d]));
    squares += square(pulls[d] * z[d]);
  }
  vector[g] strength = sqrt(squares);
  target += sum(strength + log1m_exp(-2 * strength) - log(strength));
}
"""


def statistics(paths: Array) -> Array:
    return np.stack([MEASURES[name].of(paths) for name in STATISTICS], axis=-1)


def effective_size(draws: Array) -> float:
    """Of (chains, draws): Geyer's initial positive sequence, with the variance between chains."""
    chains, count = draws.shape
    spectrum = np.fft.rfft(draws - draws.mean(axis=1, keepdims=True), 2 * count)
    covariance = np.fft.irfft(np.abs(spectrum) ** 2)[:, :count].mean(axis=0) / count
    correlation = 1 - (covariance[0] - covariance) / (covariance[0] + draws.mean(axis=1).var(ddof=1))
    pairs = correlation[: count // 2 * 2].reshape(-1, 2).sum(axis=1)
    kept = np.minimum.accumulate(pairs[np.logical_and.accumulate(pairs > 0)])
    return chains * count / max(2 * kept.sum() - 1, 1 / np.log10(chains * count))


def bases(density: Density) -> dict[str, Array]:
    """Mao's parameters, a start and then displacements, each in its own scale; and Ensue's own whitening."""
    precision = density.precision[:3]
    frames = precision.shape[1] // density.things
    steps = np.kron(np.eye(density.things), np.tri(frames))
    scales = np.einsum("ij,dik,kj->dj", steps, precision, steps) ** -0.5
    return {"as Mao": steps * scales[:, None], "whitened": np.linalg.inv(np.linalg.cholesky(precision)).mT}


def nuts(model: CmdStanModel, density: Density, basis: Array, draws: int) -> tuple[Array, list[float]]:
    """Statistics (chains, draws, statistics), and the seconds that Stan reports for warm-up and sampling."""
    data = {
        "n": basis.shape[1],
        "g": len(density.pulls),
        "precision": basis.mT @ density.precision[:3] @ basis,
        "shift": (basis.mT @ density.shift[:3, :, None])[..., 0],
        "pulls": density.pulls @ basis,
    }
    fit = model.sample(
        data,
        chains=4,
        parallel_chains=1,
        iter_warmup=300,
        iter_sampling=draws,
        seed=0,
        show_progress=False,
        sig_figs=12,
    )
    coordinates = np.einsum("dij,sdj->sid", basis, fit.stan_variable("z"))
    paths = coordinates.reshape(len(coordinates), density.things, -1, 3)
    reports = "".join(Path(file).read_text() for file in fit.csv_files)
    seconds = [
        sum(map(float, re.findall(rf"(\S+) seconds \({part}\)", reports))) for part in ("Warm-up", "Sampling")
    ]
    return statistics(paths).reshape(4, draws, -1), seconds


def compare(model: CmdStanModel, vocabulary: Vocabulary, sentence: str, draws: int) -> None:
    stage = stage_of(scenes_of(sentence, vocabulary)[0])
    times, found = [], []
    for seed in range(5):
        start = time.perf_counter()
        density = scene_density(stage.atoms, stage.things, stage.events, vocabulary.models)
        paths = sample(density, CHAINS, np.random.default_rng(seed))
        times.append(time.perf_counter() - start)
        found.append(statistics(paths))
    ours, rate = np.concatenate(found), CHAINS / np.median(times)
    right = (paths[:, 0, 0, 0] > paths[:, 2, 0, 0]).mean()
    print(f"{sentence}\n  Ensue: {rate:,.0f} independent samples/s; {right:.0%} start right of the landmark")
    for name, basis in bases(density).items():
        theirs, seconds = nuts(model, density, basis, draws)
        sizes = np.array([effective_size(theirs[..., at]) for at in range(len(STATISTICS))])
        theirs = theirs.reshape(-1, len(STATISTICS))
        gaps = np.abs(ours.mean(axis=0) - theirs.mean(axis=0)) / theirs.std(axis=0)
        ratios, their_rate = ours.std(axis=0) / theirs.std(axis=0), np.median(sizes) / sum(seconds)
        print(
            f"  NUTS, {name}: {their_rate:,.1f} effective samples/s (median statistic), "
            f"Ensue {rate / their_rate:,.0f}x, "
            f"or {rate * seconds[1] / np.median(sizes):,.0f}x without warm-up; "
            f"means within {gaps.max():.2f} sd ({(gaps * np.sqrt(sizes)).max():.1f} standard errors), "
            f"spreads {ratios.min():.2f}-{ratios.max():.2f} of NUTS's",
            flush=True,
        )


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--data", type=Path, help="not needed")
    arguments.add_argument("--draws", type=int, default=500, help="for each of NUTS's four chains")
    draws = arguments.parse_args().draws
    logging.getLogger("cmdstanpy").disabled = True
    source = user_cache_path("ensue", ensure_exists=True) / "motion.stan"
    if not source.exists() or source.read_text() != STAN:
        source.write_text(STAN)
    model = CmdStanModel(stan_file=source, stanc_options={"O1": True})
    with tempfile.TemporaryDirectory() as folder:
        vocabulary = Vocabulary(KnowledgeBase(Path(folder) / "ensue.db"))
        for sentence in SENTENCES:
            compare(model, vocabulary, sentence, draws)


if __name__ == "__main__":
    main()
